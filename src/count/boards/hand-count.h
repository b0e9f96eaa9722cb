/* One player's starting hands: which are left, and how the board filter shifts their chances. */
#pragma once

#include "count/boards/boards-missing.h"

typedef struct {
    double combos;      /* in a fresh deck */
    double fresh_range; /* the weight of those, before the known cards take any */
    double live;        /* left after the known cards */
    double in_range;    /* the weight of the live ones */
    /* The last two again, each combo counted once for every matching board that it fits. */
    double live_deals;
    double range_deals;
} CrdHandTally;

/* Whether the range is less than all of these combos, whatever cards are known. */
static inline bool crd_range_is_narrowed(const CrdHandTally *tally)
{
    return tally->fresh_range < tally->combos;
}

typedef struct {
    bool knows_boards; /* otherwise the deals are all 0 */
    CrdHandTally total;
    CrdHandTally by_kind[CRD_N_KINDS];
    CrdHandTally by_type[CRD_N_TYPES];
    CrdHandTally by_combo[CRD_N_COMBOS];
} CrdHandCounts;

CrdHandCounts *crd_tally_hands(const CrdScenario *scenario, CrdSeat seat,
                               const CrdBoardsMissing *missing);

/* The same without a look at the boards, so the deals stay 0. */
CrdHandCounts *crd_count_live_hands(const CrdScenario *scenario, CrdSeat seat);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdHandCounts, g_atomic_rc_box_release)
