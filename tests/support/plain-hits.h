/* The count of hits, made by dealing every holding beside every board. */
#pragma once

#include "core/scenario.h"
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
