/* What the general count gives, and an estimate that needs no more than numbers of deals. */
#pragma once

#include "core/outcome.h"
#include "count/general/lineup.h"
#include "count/general/pot-shares.h"
#include "count/standing.h"

typedef struct {
    CrdSum lanes[CRD_N_LANES];
} CrdSeatSums;

/* The outcomes of the seat in view, in the order in which they came up. */
typedef struct {
    int length;
    CrdOutcome outcomes[CRD_MOST_OUTCOMES];
    CrdSum deals[CRD_MOST_OUTCOMES];
    double by_combo[CRD_MOST_OUTCOMES][CRD_N_COMBOS];
    uint16_t places[CRD_N_OUTCOME_KEYS]; /* from 1, by an outcome's fields */
} CrdOutcomeSums;

typedef struct {
    CrdSum by_winners[CRD_N_SEAT_SETS]; /* the empty set where there is no showdown */
    CrdSeatSums by_combo[CRD_N_COMBOS]; /* of the seat in view */
    /* Only the one that the question's breakdown names: */
    CrdSeatSums by_card[CRD_N_CARDS];
    int n_textures;
    CrdDealTally *by_texture;
    CrdOutcomeSums *by_outcome;
    int n_rows;
    CrdSeatSums *by_row;
} CrdDealSums;

/* All 0. */
CrdDealSums *crd_deal_sums_new(const CrdDealQuestion *question);
void crd_deal_sums_free(CrdDealSums *sums);
void crd_deal_sums_add(CrdDealSums *sums, const CrdDealSums *more);

/* For an estimate, the sums are of deals that were drawn independently. `store` keeps any digits.
 */
CrdStanding crd_seat_sums_standing(const CrdSeatSums *sums, CrdCountKind kind, GStringChunk *store);

/* Gives it a place, if it has none yet. */
int crd_outcome_sums_place(CrdOutcomeSums *sums, CrdOutcome outcome);

static inline void crd_seat_sums_add(CrdSeatSums *sums, const CrdSeatSums *more, CrdSum times)
{
    for (int lane = 0; lane < CRD_N_LANES; lane++) {
        if (more->lanes[lane] != 0)
            sums->lanes[lane] += more->lanes[lane] * times;
    }
}

/* For the counters' doubles. */
static inline void crd_seat_sums_add_lanes(CrdSeatSums *sums, const CrdF64x4 *more, CrdSum times)
{
    for (int lane = 0; lane < CRD_N_LANES; lane++) {
        if ((*more)[lane] != 0)
            sums->lanes[lane] += (*more)[lane] * times;
    }
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdDealSums, crd_deal_sums_free)
