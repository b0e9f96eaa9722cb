/* Paints the range of the player in view. */
#pragma once

#include "app/model/model.h"
#include "question/holding.h"

typedef struct {
    double weight;
    double stroke_weight; /* what the present stroke leaves: the weight, or 0 when it erases */
} CrdBrush;

typedef struct {
    bool and_better; /* also the higher pairs, or the higher kickers */
    bool continues;  /* the same stroke as the last dab, and so the same undo step */
} CrdDab;

/* Paints a type or a combo. A stroke that starts on something already at the
 * brush's weight erases instead. */
bool crd_brush_paint(CrdBrush *brush, CrdModel *model, CrdHolding holding, CrdDab dab,
                     GError **error);
