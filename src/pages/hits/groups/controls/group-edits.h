/* The edits of keeps and groups that the controls make; no GTK. A `place` is among the groups that
 * the seat in view has in the present round. One that fails changes nothing. */
#pragma once

#include "app/model/rules-draft.h"

/* "you make top-pair+ or you make flush-draw" */
char *crd_write_bars_event(CrdHitBars bars, CrdDeck deck);

/* The selected bars of Hits, if they are of the known board; else none. */
CrdHitBars crd_bars_on_known_board(CrdModel *model);
void crd_drop_selected_bars(CrdModel *model);

/* Narrows the range to those bars. */
bool crd_keep_selected_bars(CrdModel *model, GError **error);

/* A group of those bars, or an empty one. It goes before one that takes all the rest. Returns its
 * place, or −1. */
int crd_add_group(CrdModel *model, GError **error);
bool crd_add_usual_groups(CrdModel *model, GError **error);
/* Changes places with its neighbour. */
void crd_move_group(CrdModel *model, int place, int step);

enum { CRD_NEW_PART = -1 };

/* Blank text is every combo. The group does not get a second part with the same event. */
bool crd_set_group_part(CrdModel *model, int place, int part, const char *text, GError **error);
/* Adds it as a part, or takes that part out. */
bool crd_toggle_group_bar(CrdModel *model, int place, int bar, GError **error);

/* The seat holds only that group, or with −1 all of its range. */
void crd_single_out_group(CrdModel *model, CrdSeat seat, int place);
