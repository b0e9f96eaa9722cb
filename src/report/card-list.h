/* The boards or combos behind a mark, as cards. Each of these fills in the report's listing, and
 * adds the chart of cards when the view asks for it. */
#pragma once

#include "pages/hits/hit-selection.h"

/* Those of the selected bar or cell, or every matching board. Needs the report's board counts. */
void crd_list_selected_boards(CrdReport *report);

/* False, with nothing done, unless a type or a kind of hand is selected. */
bool crd_list_selected_combos(CrdReport *report);

/* Every combo of the deck. */
void crd_list_all_combos(CrdReport *report);

/* The combos that make the selected bar of the Hits page on some board. */
void crd_list_hit_combos(CrdReport *report, CrdHitSet set);
