/* The edits of the scenario and the view that several parts make. One that fails changes nothing.
 */
#pragma once

#include "app/model/model.h"

bool crd_edit_filter(CrdModel *model, const char *text, const void *author, GError **error);
/* Both set the range of the player in view. */
bool crd_edit_range(CrdModel *model, const char *text, const void *author, GPtrArray *notices,
                    GError **error);
void crd_edit_take_range(CrdModel *model, CrdWrittenRange *range);

/* Of an action whose target is a chart and a key. */
CrdMarkId crd_mark_of_target(GVariant *target);
/* What the mark stands for in the report on show. */
CrdSubject crd_view_subject(CrdModel *model, const CrdMarkId *mark);
void crd_view_select_mark(CrdModel *model, const CrdMarkId *mark, bool selected);

void crd_view_show_seat(CrdModel *model, CrdSeat seat);
void crd_view_show_page(CrdModel *model, CrdPage page);
void crd_view_show_solo(CrdModel *model, const char *chart);
/* Leaves a chart that fills the window, or else drops the selection. False if there is neither. */
bool crd_view_go_back(CrdModel *model);
