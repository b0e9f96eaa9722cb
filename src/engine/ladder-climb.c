#include "ladder-climb.h"

#include <math.h>

/* A sum of 1,326 weights takes 11 of a double's 53 bits. The least weight of a band keeps 32. */
enum { WEIGHT_BITS = 42, BAND_BITS = 10 };

static int exponent_of(double weight)
{
    int exponent = 0;
    frexp(weight, &exponent);
    return exponent;
}

CrdBandedRange crd_banded_range_of(const CrdRange *range)
{
    CrdBandedRange banded = {0};
    CrdRange rest = *range;
    while (!crd_range_is_empty(&rest)) {
        double most = 0;
        for (int combo = 0; combo < CRD_N_COMBOS; combo++)
            most = MAX(most, rest.weights[combo]);
        const int shift = WEIGHT_BITS - exponent_of(most);
        const double least = ldexp(1, exponent_of(most) - BAND_BITS);

        banded.bands = g_renew(CrdRange, banded.bands, banded.n_bands + 1);
        CrdRange *band = &banded.bands[banded.n_bands++];
        *band = (CrdRange){0};
        for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
            if (rest.weights[combo] >= least) {
                band->weights[combo] = ldexp(round(ldexp(rest.weights[combo], shift)), -shift);
                rest.weights[combo] = 0;
            }
        }
    }
    return banded;
}

void crd_banded_range_clear(CrdBandedRange *banded)
{
    g_clear_pointer(&banded->bands, g_free);
}

/* The opposing weight passed so far. */
typedef struct {
    CrdLanes all;
    CrdLanes with_card[CRD_N_CARDS];
} Passed;

/* For each holding, finds the opposing weight below it and beside it that shares no card with it.
 * The same combo is taken out for both its cards, so it is put back once. */
static inline void pass_rungs(const CrdClimb *climb, const double *weights,
                              const CrdLanes *restrict live, Passed *restrict passed)
{
    const CrdLadderSide *own = &climb->ladder->sides[climb->seat];
    const CrdLadderSide *other = &climb->ladder->sides[!climb->seat];
    CrdLanes *restrict beaten = climb->space->beaten;
    CrdLanes *restrict tied = climb->space->tied;
    CrdLanes *with_card = passed->with_card;
    CrdLanes all = {0};
    for (int rung = 1; rung < climb->ladder->n_rungs; rung++) {
        const int start = own->rung_ends[rung - 1];
        const int end = own->rung_ends[rung];
        for (int i = start; i < end; i++) {
            const CrdCard *cards = own->holdings[i].cards;
            beaten[i] = all - with_card[cards[0]] - with_card[cards[1]];
        }
        for (int i = other->rung_ends[rung - 1]; i < other->rung_ends[rung]; i++) {
            const CrdHolding holding = other->holdings[i];
            const CrdLanes weight =
                live[holding.cards[0]] * live[holding.cards[1]] * weights[holding.combo];
            all += weight;
            with_card[holding.cards[0]] += weight;
            with_card[holding.cards[1]] += weight;
        }
        for (int i = start; i < end; i++) {
            const CrdCard *cards = own->holdings[i].cards;
            tied[i] = all - with_card[cards[0]] - with_card[cards[1]] - beaten[i];
        }
    }
    passed->all = all;
}

static inline void credit(const CrdClimb *climb, const double *weights, const CrdLanes *live,
                          const Passed *passed, const CrdBoardBatch *batch)
{
    const CrdLadderSide *own = &climb->ladder->sides[climb->seat];
    const int n_holdings = own->rung_ends[climb->ladder->n_rungs - 1];
    const CrdClimbSpace *space = climb->space;
    const CrdRange *own_range = climb->own;
    CrdLanes *restrict by_combo = climb->by_combo;
    const CrdLanes ways = {batch->ways[0], batch->ways[1], batch->ways[2], batch->ways[3]};
    CrdLanes all_wins = {0};
    CrdLanes all_ties = {0};
    CrdLanes all_deals = {0};
    for (int i = 0; i < n_holdings; i++) {
        const CrdHolding holding = own->holdings[i];
        const CrdLanes dealt = live[holding.cards[0]] * live[holding.cards[1]];
        const double same = weights[holding.combo];
        CrdLanes wins = space->beaten[i];
        CrdLanes ties = space->tied[i] + same;
        CrdLanes deals = passed->all - passed->with_card[holding.cards[0]] -
                         passed->with_card[holding.cards[1]] + same;
        if (own_range) {
            const CrdLanes weight = dealt * own_range->weights[holding.combo];
            all_wins += wins * weight;
            all_ties += ties * weight;
            all_deals += deals * weight;
        }
        wins *= dealt * ways;
        ties *= dealt * ways;
        deals *= dealt * ways;
        /* Adds up the lanes of all three at once. */
        const CrdLanes front = __builtin_shufflevector(wins, ties, 0, 4, 2, 6) +
                               __builtin_shufflevector(wins, ties, 1, 5, 3, 7);
        const CrdLanes back = deals + __builtin_shufflevector(deals, deals, 1, 0, 3, 2);
        by_combo[holding.combo] += __builtin_shufflevector(front, back, 0, 1, 6, 7) +
                                   __builtin_shufflevector(front, back, 2, 3, 4, 5);
    }
    for (int lane = 0; own_range && lane < batch->n_boards; lane++)
        crd_showdown_add(&climb->by_board[lane],
                         (CrdShowdown){all_wins[lane], all_ties[lane], all_deals[lane]});
}

static void climb_body(const CrdClimb *climb, const CrdBoardBatch *batch)
{
    CrdLanes live[CRD_N_CARDS]; /* 0 where the board has the card */
    for (int card = 0; card < CRD_N_CARDS; card++)
        live[card] = (CrdLanes){1, 1, 1, 1};
    for (int lane = 0; lane < batch->n_boards; lane++) {
        for (CrdCardSet rest = batch->boards[lane]; rest;)
            live[crd_cards_pop(&rest)][lane] = 0;
    }
    for (int band = 0; band < climb->opposing->n_bands; band++) {
        const double *weights = climb->opposing->bands[band].weights;
        Passed passed;
#pragma GCC unroll 52
        for (int card = 0; card < CRD_N_CARDS; card++)
            passed.with_card[card] = (CrdLanes){0};
        pass_rungs(climb, weights, live, &passed);
        credit(climb, weights, live, &passed, batch);
    }
}

CRD_DEFINE_KERNEL(climb_batch, climb_body, (const CrdClimb *climb, const CrdBoardBatch *batch),
                  (climb, batch))

void crd_ladder_climb(const CrdClimb *climb, const CrdBoardBatch *batch)
{
    climb_batch(climb, batch);
}
