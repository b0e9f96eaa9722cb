/* A table of marginals has an entry for each way to give every slot of a row a suit or leave it
 * open: a digit in base five for each slot, 0 for open and otherwise one more than the suit. */
#pragma once

#include "count/boards/runout-walk.h"
#include "count/heads-up/duel.h"
#include "count/vector.h"

enum {
    CRD_MARGINAL_BASE = CRD_N_SUITS + 1,
    CRD_BOARD_MARGINALS = 5 * 5 * 5 * 5 * 5,

    /* A matchup is two holes in a row of slots: one's high and low rank, then the other's. */
    CRD_MATCHUP_SLOTS = 2 * CRD_HOLE_CARDS,
    CRD_MATCHUP_SUITINGS = 4 * 4 * 4 * 4,
    CRD_MATCHUP_MARGINALS = 5 * 5 * 5 * 5,
};

typedef struct {
    CrdHole own;
    CrdHole other;
    CrdRank ranks[CRD_MATCHUP_SLOTS];
} CrdMatchup;

_Static_assert(CRD_MOST_WAYS_IN_GROUP <= UINT16_MAX && CRD_MOST_WAYS_IN_ALL <= INT32_MAX,
               "a lane holds the ways of a group, and a wider one those of all boards");

static inline int crd_marginal_stride(int slot)
{
    static const int strides[CRD_BOARD_CARDS] = {1, 5, 25, 125, 625};
    return strides[slot];
}

/* `slots` has a bit for each slot that is not open, and `suiting` lists the suits of only those. */
static inline int crd_marginal_place(unsigned slots, unsigned suiting)
{
    int place = 0;
    for (; slots; slots &= slots - 1, suiting >>= 2)
        place += crd_marginal_stride(crd_lowest_bit(slots)) * (int)(1 + (suiting & 3));
    return place;
}

/* Turns a matchup's table from the boards that have the cards to those that miss them, for the
 * suits from `first_suit` on. Its entries may be of any type that subtracts. */
#define CRD_MARGINALS_TURN_TO_MISSES(table, first_suit)                                            \
    do {                                                                                           \
        for (int step = 1; step < CRD_MATCHUP_MARGINALS; step *= CRD_MARGINAL_BASE)                \
            for (int start = 0; start < CRD_MATCHUP_MARGINALS; start += CRD_MARGINAL_BASE * step)  \
                for (int digit = 1 + (first_suit); digit < CRD_MARGINAL_BASE; digit++)             \
                    for (int open = start; open < start + step; open++)                            \
                        (table)[open + digit * step] =                                             \
                            (table)[open] - (table)[open + digit * step];                          \
    } while (0)

static inline CrdCard crd_matchup_card(const CrdMatchup *matchup, CrdSuiting suiting, int slot)
{
    return crd_card(matchup->ranks[slot], crd_suiting_suit(suiting, slot));
}
