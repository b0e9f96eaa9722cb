/* What turn-ledger.c and ledger-flushes.c share. */
#pragma once

#include "count/heads-up/runouts/turn-ledger.h"
#include "platform/cpu.h"

typedef uint64_t BySuit __attribute__((vector_size(CRD_VECTOR_BYTES), aligned(CRD_VECTOR_BYTES)));
typedef BySuit ByCard[CRD_N_RANKS];

#define FOR_EACH_RANK(rank)                                                                        \
    _Pragma("GCC unroll 13") for (int(rank) = 0; (rank) < CRD_N_RANKS; (rank)++)
#define SUM_OF_SUITS(v) ((v)[0] + (v)[1] + (v)[2] + (v)[3])

static const BySuit only_suit[CRD_N_SUITS] = {
    {UINT64_MAX, 0, 0, 0}, {0, UINT64_MAX, 0, 0}, {0, 0, UINT64_MAX, 0}, {0, 0, 0, UINT64_MAX}};

/* The opposing weight by ranks. The plain flushes come after the last rank, and the last pair. */
typedef struct {
    BySuit with[CRD_N_RANKS][CRD_N_RANKS + 1]; /* with each card, by the other card's rank */
    uint64_t of_pair[CRD_N_RANK_PAIRS + 1];
} Margins;

enum { CLIMB_STEPS = CRD_N_RANKS + 2 };

/* Running sums of the margins, in one order. */
typedef struct {
    BySuit with[CRD_N_RANKS][CLIMB_STEPS]; /* by number of partners */
    uint64_t all[CRD_N_RANK_PAIRS + 2];    /* by number of pairs */
} Climb;

/* The opposing weight up to some place in an order. */
typedef struct {
    uint64_t all;
    ByCard with;
} Passed;

enum { ALL_BEATEN = CRD_N_BOUNDS, N_FIGURES }; /* a combo's deals are as if it beat everything */

typedef struct {
    BySuit shares[CRD_N_BOUNDS][CRD_N_RANKS][CRD_N_RANKS];
    ByCard deal_shares;
    ByCard amendments[CRD_N_CARDS][N_FIGURES]; /* a combo's may be under either of its cards */

    int n_boards;
    int n_with_card[CRD_N_CARDS];
    uint8_t n_with_both[CRD_N_COMBOS];
} Accounts;

struct CrdTurnLedger {
    ByCard weights[CRD_N_CARDS];
    Margins on_flop;
    Margins on_turn;
    Accounts accounts;

    /* Of the river in hand: */
    CrdBoardOrder order;
    ByCard open;     /* masks out the turn and the river */
    ByCard off_suit; /* and the flush's suit */
    Margins margins;
    Climb climb;
    Climb uncredited; /* the sum of the latest climbs, which were in one order */
};

static inline int pair_of(int a, int b)
{
    return crd_rank_pair(MAX(a, b), MIN(a, b));
}

#define ALL_BY_RANKS(climb, order, bound, rank, other)                                             \
    ((climb).all[(order)->pair_bounds[bound][rank][other]])
#define WITH_BY_RANKS(climb, order, bound, rank, other)                                            \
    ((climb).with[rank][(order)->partner_bounds[bound][rank][other]])

/* Takes back what the card's combos with the `partners` were credited by their ranks. */
static inline void refund_card(CrdTurnLedger *restrict ledger, int bound, CrdRank rank,
                               CrdSuit suit, const ByCard partners)
{
    const CrdRankOrder *order = ledger->order.by_ranks;
    BySuit *amendments = ledger->accounts.amendments[crd_card(rank, suit)][bound];
    FOR_EACH_RANK (other) {
        const uint64_t without_card = ALL_BY_RANKS(ledger->climb, order, bound, rank, other) -
                                      WITH_BY_RANKS(ledger->climb, order, bound, rank, other)[suit];
        amendments[other] -=
            (without_card - WITH_BY_RANKS(ledger->climb, order, bound, other, rank)) &
            partners[other];
    }
}

/* These two are for the river in hand, which has a flush suit. The first comes before its ranks are
 * climbed. The second amends the flushes from `start` up to `end` of their order, and passes them.
 */
void crd_ledger_set_flushes_apart(CrdTurnLedger *ledger);
void crd_ledger_climb_flushes(CrdTurnLedger *ledger, int start, int end, Passed *passed);
