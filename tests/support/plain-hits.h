/* The count of hits, made by dealing every holding beside every board. */
#pragma once

#include "core/scenario.h"
#include "count/boards/board-count.h"
#include "plain-outcome.h"

enum { PLAIN_MOST_OUTCOMES = 512 };

typedef struct {
    int n_outcomes; /* only those with deals */
    CrdOutcome outcomes[PLAIN_MOST_OUTCOMES];
    double deals[PLAIN_MOST_OUTCOMES][CRD_N_COMBOS];
} PlainHits;

/* Free the result with g_free. */
PlainHits *plain_count_hits(const CrdScenario *scenario, CrdSeat seat, CrdStreet to);

/* The outcome's place in the counts, or n_outcomes if it has no deals. */
int plain_hits_find(const PlainHits *hits, CrdOutcome outcome);

/* Adds each deal to the value that its board has on the scenario's street. It matches if it passes
 * one of the bars. */
void plain_count_hits_by_board(const CrdScenario *scenario, CrdSeat seat, CrdStreet to,
                               CrdDimension dimension, CrdHitBars bars,
                               CrdTally by_value[static CRD_MOST_VALUES]);
