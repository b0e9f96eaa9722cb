/* What turn-sums.c and turn-flushes.c share. */
#pragma once

#include "count/heads-up/runouts/strength-orders.h"
#include "count/vector.h"

typedef CrdU64x4 BySuit;
typedef BySuit ByCard[CRD_N_RANKS];

static const BySuit only_suit[CRD_N_SUITS] = {
    {UINT64_MAX, 0, 0, 0}, {0, UINT64_MAX, 0, 0}, {0, 0, UINT64_MAX, 0}, {0, 0, 0, UINT64_MAX}};

/* The opposing weight by ranks. The plain flushes come after the last rank, and the last pair. */
typedef struct {
    BySuit with[CRD_N_RANKS][CRD_N_RANKS + 1]; /* with each card, by the other card's rank */
    uint64_t of_pair[CRD_N_RANK_PAIRS + 1];
} Marginals;

enum { RUNNING_STEPS = CRD_N_RANKS + 2 };

/* Running sums of the marginals, in one order. */
typedef struct {
    BySuit with[CRD_N_RANKS][RUNNING_STEPS]; /* by number of partners */
    uint64_t all[CRD_N_RANK_PAIRS + 2];      /* by number of pairs */
} Running;

/* The opposing weight up to some place in an order. */
typedef struct {
    uint64_t all;
    ByCard with;
} Passed;

enum { ALL_BEATEN = CRD_N_BOUNDS, N_FIGURES }; /* a combo's deals are as if it beat everything */

typedef struct {
    BySuit terms[CRD_N_BOUNDS][CRD_N_RANKS][CRD_N_RANKS];
    ByCard deal_terms;
    ByCard corrections[CRD_N_CARDS][N_FIGURES]; /* a combo's may be under either of its cards */

    int n_boards;
    int n_with_card[CRD_N_CARDS];
    uint8_t n_with_both[CRD_N_COMBOS];
} Totals;

typedef struct CrdTurnSums {
    ByCard weights[CRD_N_CARDS];
    Marginals on_flop;
    Marginals on_turn;
    Totals totals;

    /* Of the river in hand: */
    CrdBoardOrder order;
    ByCard open;     /* masks out the turn and the river */
    ByCard off_suit; /* and the flush's suit */
    Marginals marginals;
    Running running;
    Running pending; /* the sum of the latest running sums, which were in one order */
} CrdTurnSums;

#define ALL_BY_RANKS(running, order, bound, rank, other)                                           \
    ((running).all[(order)->pair_bounds[bound][rank][other]])
#define WITH_BY_RANKS(running, order, bound, rank, other)                                          \
    ((running).with[rank][(order)->partner_bounds[bound][rank][other]])

/* Takes back what the card's combos with the `partners` were credited by their ranks. */
static inline void refund_card(CrdTurnSums *restrict sums, int bound, CrdRank rank, CrdSuit suit,
                               const ByCard partners)
{
    const CrdRankOrder *order = sums->order.by_ranks;
    BySuit *corrections = sums->totals.corrections[crd_card(rank, suit)][bound];
    CRD_FOR_EACH_RANK (other) {
        const uint64_t without_card = ALL_BY_RANKS(sums->running, order, bound, rank, other) -
                                      WITH_BY_RANKS(sums->running, order, bound, rank, other)[suit];
        corrections[other] -=
            (without_card - WITH_BY_RANKS(sums->running, order, bound, other, rank)) &
            partners[other];
    }
}

/* These two are for the river in hand, which has a flush suit. The first comes before the ranks are
 * summed up. The second corrects and passes the flushes from `start` up to `end` of their order. */
void crd_turn_sums_set_flushes_apart(CrdTurnSums *sums);
void crd_turn_sums_add_flushes(CrdTurnSums *sums, int start, int end, Passed *passed);
