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

/* The functions below are compiled for each `width`, the number of vectors in use. */
#define UNROLLED static inline __attribute__((always_inline))
#define FOR_EACH_VECTOR(v) _Pragma("GCC unroll 3") for (int(v) = 0; (v) < width; (v)++)

typedef CrdLanes ByBoard[CRD_BATCH_VECTORS];

/* A batch under way. */
typedef struct {
    ByBoard live[CRD_N_CARDS]; /* 1, or 0 where the board has the card */
    ByBoard ways;
    ByBoard passed; /* the opposing weight on the rungs so far */
    ByBoard passed_with[CRD_N_CARDS];
    ByBoard wins; /* these three with the seat's own weights */
    ByBoard ties;
    ByBoard deals;
} Tally;

typedef struct {
    const CrdHolding *start;
    const CrdHolding *end;
} Holdings;

static inline Holdings on_rungs(const CrdLadderSide *side, int first, int last)
{
    return (Holdings){&side->holdings[side->rung_ends[first - 1]],
                      &side->holdings[side->rung_ends[last]]};
}

UNROLLED void note_beaten(const Tally *restrict tally, Holdings own, CrdLanes *restrict beaten,
                          int width)
{
    for (const CrdHolding *holding = own.start; holding < own.end; holding++) {
        const CrdLanes *a = tally->passed_with[holding->cards[0]];
        const CrdLanes *b = tally->passed_with[holding->cards[1]];
        FOR_EACH_VECTOR (v) {
            beaten[v] = tally->passed[v] - a[v] - b[v];
        }
        beaten += width;
    }
}

UNROLLED void pass(Tally *restrict tally, Holdings other, const double *weights, int width)
{
    ByBoard passed;
    FOR_EACH_VECTOR (v) {
        passed[v] = tally->passed[v];
    }
    for (const CrdHolding *holding = other.start; holding < other.end; holding++) {
        const size_t a = holding->cards[0];
        const size_t b = holding->cards[1];
        const double weight = weights[holding->combo];
        FOR_EACH_VECTOR (v) {
            const CrdLanes dealt = tally->live[a][v] * tally->live[b][v] * weight;
            passed[v] += dealt;
            tally->passed_with[a][v] += dealt;
            tally->passed_with[b][v] += dealt;
        }
    }
    FOR_EACH_VECTOR (v) {
        tally->passed[v] = passed[v];
    }
}

/* The opponent's same combo is taken out for both its cards, so it is put back once. */
UNROLLED void credit_rung(const CrdClimb *climb, Tally *restrict tally, Holdings own,
                          const double *weights, int width, bool by_board)
{
    const CrdLanes *beaten = climb->space->beaten;
    CrdComboSums *sums = climb->sums;
    for (const CrdHolding *holding = own.start; holding < own.end; holding++) {
        const size_t a = holding->cards[0];
        const size_t b = holding->cards[1];
        const double same = weights[holding->combo];
        const double weight = by_board ? climb->own->weights[holding->combo] : 0;
        CrdLanes wins = {0};
        CrdLanes ties = {0};
        FOR_EACH_VECTOR (v) {
            const CrdLanes live = tally->live[a][v] * tally->live[b][v];
            const CrdLanes tied = (tally->passed[v] - tally->passed_with[a][v]) -
                                  (tally->passed_with[b][v] + beaten[v]) + same;
            const CrdLanes ways = live * tally->ways[v];
            wins = v ? wins + beaten[v] * ways : beaten[v] * ways;
            ties = v ? ties + tied * ways : tied * ways;
            if (by_board) {
                tally->wins[v] += beaten[v] * (live * weight);
                tally->ties[v] += tied * (live * weight);
            }
        }
        sums->wins_and_ties[holding->combo] += __builtin_shufflevector(wins, ties, 0, 4, 2, 6) +
                                               __builtin_shufflevector(wins, ties, 1, 5, 3, 7);
        beaten += width;
    }
}

UNROLLED void credit_deals(const CrdClimb *climb, Tally *restrict tally, Holdings own,
                           const double *weights, int width, bool by_board)
{
    CrdComboSums *sums = climb->sums;
    for (const CrdHolding *holding = own.start; holding < own.end; holding++) {
        const size_t a = holding->cards[0];
        const size_t b = holding->cards[1];
        const double same = weights[holding->combo];
        const double weight = by_board ? climb->own->weights[holding->combo] : 0;
        CrdLanes deals = sums->deals[holding->combo];
        FOR_EACH_VECTOR (v) {
            const CrdLanes met =
                (tally->passed[v] - tally->passed_with[a][v] - tally->passed_with[b][v] + same) *
                (tally->live[a][v] * tally->live[b][v]);
            deals += met * tally->ways[v];
            if (by_board)
                tally->deals[v] += met * weight;
        }
        sums->deals[holding->combo] = deals;
    }
}

UNROLLED void climb_band(const CrdClimb *climb, Tally *tally, const double *weights, int width,
                         bool by_board)
{
    const CrdLadderSide *own = &climb->ladder->sides[climb->seat];
    const CrdLadderSide *other = &climb->ladder->sides[!climb->seat];
    const int top = climb->ladder->n_rungs - 1;
    FOR_EACH_VECTOR (v) {
        tally->passed[v] = (CrdLanes){0};
        for (int card = 0; card < CRD_N_CARDS; card++)
            tally->passed_with[card][v] = (CrdLanes){0};
    }
    for (int rung = 1; rung <= top; rung++) {
        note_beaten(tally, on_rungs(own, rung, rung), climb->space->beaten, width);
        pass(tally, on_rungs(other, rung, rung), weights, width);
        credit_rung(climb, tally, on_rungs(own, rung, rung), weights, width, by_board);
    }
    credit_deals(climb, tally, on_rungs(own, 1, top), weights, width, by_board);
}

UNROLLED void climb_at_width(const CrdClimb *climb, const CrdBoardBatch *batch, int width)
{
    Tally tally;
    FOR_EACH_VECTOR (v) {
        tally.ways[v] = tally.wins[v] = tally.ties[v] = tally.deals[v] = (CrdLanes){0};
        for (int card = 0; card < CRD_N_CARDS; card++)
            tally.live[card][v] = (CrdLanes){1, 1, 1, 1};
    }
    for (int i = 0; i < batch->n_boards; i++) {
        tally.ways[i / CRD_LANES][i % CRD_LANES] = batch->ways[i];
        for (CrdCardSet rest = batch->boards[i]; rest;)
            tally.live[crd_cards_pop(&rest)][i / CRD_LANES][i % CRD_LANES] = 0;
    }
    for (int band = 0; band < climb->opposing->n_bands; band++) {
        const double *weights = climb->opposing->bands[band].weights;
        if (climb->own)
            climb_band(climb, &tally, weights, width, true);
        else
            climb_band(climb, &tally, weights, width, false);
    }
    for (int i = 0; climb->own && i < batch->n_boards; i++) {
        const int v = i / CRD_LANES;
        const int lane = i % CRD_LANES;
        climb->by_board[i] =
            (CrdShowdown){tally.wins[v][lane], tally.ties[v][lane], tally.deals[v][lane]};
    }
}

static void climb_body(const CrdClimb *climb, const CrdBoardBatch *batch)
{
    if (batch->n_boards <= CRD_LANES)
        climb_at_width(climb, batch, 1);
    else if (batch->n_boards <= 2 * CRD_LANES)
        climb_at_width(climb, batch, 2);
    else
        climb_at_width(climb, batch, CRD_BATCH_VECTORS);
}

CRD_DEFINE_KERNEL(climb_batch, climb_body, (const CrdClimb *climb, const CrdBoardBatch *batch),
                  (climb, batch))

void crd_ladder_climb(const CrdClimb *climb, const CrdBoardBatch *batch)
{
    climb_batch(climb, batch);
}
