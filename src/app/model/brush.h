/* Paints the range of the player in view, or one of its groups. */
#pragma once

#include "app/model/model.h"
#include "question/holding.h"

#include <gio/gio.h>

typedef struct {
    double weight;
    double stroke_weight; /* what the present stroke leaves: the weight, or 0 when it erases */
} CrdBrush;

typedef struct {
    bool and_better; /* also the higher pairs, or the higher kickers */
    bool continues;  /* the same stroke as the last dab, and so the same undo step */
    int group;       /* as crd_group_being_filled() gives it */
} CrdDab;

enum { CRD_NO_GROUP = -1 };

/* The place of the group that the brush and the bars of Hits fill, or CRD_NO_GROUP. It is the state
 * of the window's action "fill-group". */
int crd_group_being_filled(GActionGroup *window);
/* What the brush changes: that group's painted combos, or the written range. May be NULL. */
const CrdWrittenRange *crd_brush_ground(const CrdScenario *scenario, CrdSeat seat, int group);

/* Paints a type or a combo. A stroke that starts on something already at the
 * brush's weight erases instead. */
bool crd_brush_paint(CrdBrush *brush, CrdModel *model, CrdHolding holding, CrdDab dab,
                     GError **error);
