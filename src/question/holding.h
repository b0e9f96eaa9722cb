/* Starting hands broken down by type, kind or combo. */
#pragma once

#include "count/boards/hand-count.h"
#include "words/numbers.h"

typedef enum { CRD_BY_TYPE, CRD_BY_KIND, CRD_BY_COMBO } CrdHandGrouping;

/* One type, kind or combo. */
typedef struct {
    CrdHandGrouping grouping;
    int index;
} CrdHolding;

bool crd_read_hand_grouping(const char *text, CrdHandGrouping *grouping, GError **error);
const char *crd_hand_grouping_name(CrdHandGrouping grouping);

/* An array of CrdHolding: those of the deck, in the grid's reading order. */
GArray *crd_list_holdings(CrdHandGrouping grouping, CrdDeck deck);
/* NULL stands for all hands. Returns how many it wrote. */
int crd_holding_combos(const CrdHolding *holding, CrdDeck deck,
                       CrdCombo combos[static CRD_N_COMBOS]);
CrdName crd_holding_name(const CrdHolding *holding);
CrdFigure crd_holding_label(const CrdHolding *holding);
const CrdHandTally *crd_holding_tally(const CrdHolding *holding, const CrdHandCounts *counts);
