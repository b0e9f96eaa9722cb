/* What a player's holdings make on the matching boards. */
#pragma once

#include "core/outcome.h"
#include "core/scenario.h"
#include "count/job.h"

/* Deals by outcome, so that any bar, or any union of bars, is a sum. A deal weighs as its combo
 * does. */
typedef struct {
    int n_outcomes; /* distinct; some may have no deals */
    CrdOutcome *outcomes;
    double *by_outcome;
    double *by_combo; /* n_outcomes for each of the CRD_N_COMBOS combos */
    double total;
} CrdHitCounts;

/* The filter applies on the scenario's street. `to` is that street or a later one, up to which the
 * rest is dealt as a set. The other player's picked cards are out of the deck, and their range is
 * not counted. NULL when the job is stopped. */
CrdHitCounts *crd_count_hits(const CrdScenario *scenario, CrdSeat seat, CrdStreet to, CrdJob *job);

/* Counts are immutable, in atomic boxes, and may be shared between threads. */
void crd_hit_counts_unref(CrdHitCounts *counts);

static inline const double *crd_hits_of_combo(const CrdHitCounts *counts, CrdCombo combo)
{
    return &counts->by_combo[(size_t)combo * counts->n_outcomes];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdHitCounts, crd_hit_counts_unref)
