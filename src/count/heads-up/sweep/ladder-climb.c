#include "count/heads-up/sweep/ladder-climb.h"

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

/* The functions below are compiled for each Pass, which is constant where they are used. */
#define FOR_EACH_VECTOR(v) _Pragma("GCC unroll 4") for (int(v) = 0; (v) < pass.width; (v)++)

typedef struct {
    int width; /* in vectors */
    bool by_combo;
    bool by_board;
} Pass;

enum { N_LANE_SETS = 1 << CRD_LANES };
typedef CrdLanes ByBoard[CRD_BATCH_VECTORS];

/* A batch under way. */
typedef struct {
    CrdLanes ones[N_LANE_SETS]; /* in the lanes of each set, and 0 in the others */
    CrdLanes ways[CRD_BATCH_VECTORS][N_LANE_SETS]; /* the same with the boards' ways */
    ByBoard passed;                                /* the opposing weight on the rungs so far */
    ByBoard passed_with[CRD_N_CARDS];
    ByBoard wins; /* these three with the ways and the seat's own weights */
    ByBoard ties;
    ByBoard deals;
} Tally;

typedef struct {
    const CrdStanding *start;
    const CrdStanding *end;
} Standings;

static inline Standings on_rung(const CrdLadder *ladder, const CrdRung *rung, int seat)
{
    return (Standings){&ladder->standings[seat][rung[-1].ends[seat]],
                       &ladder->standings[seat][rung->ends[seat]]};
}

static inline size_t in_vector(uint32_t lanes, size_t vector)
{
    return lanes >> (vector * CRD_LANES) & (N_LANE_SETS - 1);
}

CRD_SPECIALISED void note_beaten(const Tally *restrict tally, Standings own,
                                 CrdLanes *restrict beaten, size_t first, Pass pass)
{
    for (const CrdStanding *each = own.start; each < own.end; each++) {
        const CrdLanes *a = &tally->passed_with[each->holding.cards[0]][first];
        const CrdLanes *b = &tally->passed_with[each->holding.cards[1]][first];
        FOR_EACH_VECTOR (v) {
            beaten[v] = tally->passed[first + v] - a[v] - b[v];
        }
        beaten += pass.width;
    }
}

CRD_SPECIALISED void go_past(Tally *restrict tally, Standings other, const double *weights,
                             size_t first, Pass pass)
{
    ByBoard passed;
    FOR_EACH_VECTOR (v) {
        passed[v] = tally->passed[first + v];
    }
    for (const CrdStanding *each = other.start; each < other.end; each++) {
        CrdLanes *a = &tally->passed_with[each->holding.cards[0]][first];
        CrdLanes *b = &tally->passed_with[each->holding.cards[1]][first];
        const double weight = weights[each->holding.combo];
        const uint32_t lanes = each->lanes;
        FOR_EACH_VECTOR (v) {
            const CrdLanes dealt = tally->ones[in_vector(lanes, first + v)] * weight;
            passed[v] += dealt;
            a[v] += dealt;
            b[v] += dealt;
        }
    }
    FOR_EACH_VECTOR (v) {
        tally->passed[first + v] = passed[v];
    }
}

/* The opponent's same combo is taken out for both its cards, so it is put back once. */
CRD_SPECIALISED void credit_rung(const CrdClimb *climb, Tally *restrict tally, Standings own,
                                 const double *weights, size_t first, Pass pass)
{
    const CrdLanes *beaten = climb->space->beaten;
    CrdComboSums *sums = climb->sums;
    const CrdRange *range = climb->own;
    ByBoard board_wins;
    ByBoard board_ties;
    FOR_EACH_VECTOR (v) {
        board_wins[v] = tally->wins[first + v];
        board_ties[v] = tally->ties[first + v];
    }
    for (const CrdStanding *each = own.start; each < own.end; each++) {
        const CrdCombo combo = each->holding.combo;
        const CrdLanes *a = &tally->passed_with[each->holding.cards[0]][first];
        const CrdLanes *b = &tally->passed_with[each->holding.cards[1]][first];
        const double same = weights[combo];
        const double weight = pass.by_board ? range->weights[combo] : 0;
        CrdLanes wins = {0};
        CrdLanes ties = {0};
        FOR_EACH_VECTOR (v) {
            const CrdLanes ways = tally->ways[first + v][in_vector(each->lanes, first + v)];
            const CrdLanes won = beaten[v] * ways;
            const CrdLanes tied =
                ((tally->passed[first + v] - a[v]) - (b[v] + beaten[v]) + same) * ways;
            wins = v ? wins + won : won;
            ties = v ? ties + tied : tied;
            if (pass.by_board) {
                board_wins[v] += won * weight;
                board_ties[v] += tied * weight;
            }
        }
        if (pass.by_combo)
            sums->wins_and_ties[combo] += __builtin_shufflevector(wins, ties, 0, 4, 2, 6) +
                                          __builtin_shufflevector(wins, ties, 1, 5, 3, 7);
        beaten += pass.width;
    }
    FOR_EACH_VECTOR (v) {
        tally->wins[first + v] = board_wins[v];
        tally->ties[first + v] = board_ties[v];
    }
}

CRD_SPECIALISED void climb_rung(const CrdClimb *climb, Tally *restrict tally, const CrdRung *rung,
                                const double *weights, size_t first, Pass pass)
{
    const Standings own = on_rung(climb->ladder, rung, climb->seat);
    note_beaten(tally, own, climb->space->beaten, first, pass);
    go_past(tally, on_rung(climb->ladder, rung, !climb->seat), weights, first, pass);
    credit_rung(climb, tally, own, weights, first, pass);
}

CRD_SPECIALISED void credit_deals(const CrdClimb *climb, Tally *restrict tally,
                                  const double *weights, Pass pass)
{
    const CrdLadder *ladder = climb->ladder;
    const CrdLadderHolding *holding = ladder->holdings[climb->seat];
    CrdComboSums *sums = climb->sums;
    const CrdRange *range = climb->own;
    ByBoard board_deals;
    FOR_EACH_VECTOR (v) {
        board_deals[v] = tally->deals[v];
    }
    for (const CrdLadderHolding *end = holding + ladder->n_holdings[climb->seat]; holding < end;
         holding++) {
        const CrdCard a = holding->cards[0];
        const CrdCard b = holding->cards[1];
        const uint32_t lanes = ~(uint32_t)(ladder->with_card[a] | ladder->with_card[b]);
        const double same = weights[holding->combo];
        const double weight = pass.by_board ? range->weights[holding->combo] : 0;
        CrdLanes deals = {0};
        FOR_EACH_VECTOR (v) {
            const CrdLanes met =
                (tally->passed[v] - tally->passed_with[a][v] - tally->passed_with[b][v] + same) *
                tally->ways[v][in_vector(lanes, v)];
            deals = v ? deals + met : met;
            if (pass.by_board)
                board_deals[v] += met * weight;
        }
        if (pass.by_combo)
            sums->deals[holding->combo] += deals;
    }
    FOR_EACH_VECTOR (v) {
        tally->deals[v] = board_deals[v];
    }
}

CRD_SPECIALISED void climb_band(const CrdClimb *climb, Tally *tally, const double *weights,
                                Pass pass)
{
    FOR_EACH_VECTOR (v) {
        tally->passed[v] = (CrdLanes){0};
        for (int card = 0; card < CRD_N_CARDS; card++)
            tally->passed_with[card][v] = (CrdLanes){0};
    }
    const CrdRung *rungs = climb->ladder->rungs;
    for (const CrdRung *rung = rungs + 1; rung < rungs + climb->ladder->n_rungs; rung++) {
        if (pass.width == 1 || rung->vector == CRD_EVERY_VECTOR)
            climb_rung(climb, tally, rung, weights, 0, pass);
        else
            climb_rung(climb, tally, rung, weights, rung->vector,
                       (Pass){1, pass.by_combo, pass.by_board});
    }
    credit_deals(climb, tally, weights, pass);
}

CRD_SPECIALISED void climb_at_width(const CrdClimb *climb, Tally *tally, int width)
{
    for (int band = 0; band < climb->opposing->n_bands; band++) {
        const double *weights = climb->opposing->bands[band].weights;
        if (!climb->own)
            climb_band(climb, tally, weights, (Pass){width, .by_combo = true});
        else if (!climb->sums)
            climb_band(climb, tally, weights, (Pass){width, .by_board = true});
        else
            climb_band(climb, tally, weights, (Pass){width, .by_combo = true, .by_board = true});
    }
}

static void climb_body(const CrdClimb *climb, const CrdBoardBatch *batch)
{
    Tally tally;
#pragma GCC unroll 16
    for (int set = 0; set < N_LANE_SETS; set++)
        tally.ones[set] = (CrdLanes){set & 1, set >> 1 & 1, set >> 2 & 1, set >> 3};
    for (size_t v = 0; v < CRD_BATCH_VECTORS; v++) {
        const double *ways = &batch->ways[v * CRD_LANES];
        tally.wins[v] = tally.ties[v] = tally.deals[v] = (CrdLanes){0};
        for (int set = 0; set < N_LANE_SETS; set++)
            tally.ways[v][set] = tally.ones[set] * (CrdLanes){ways[0], ways[1], ways[2], ways[3]};
    }

    if (batch->n_boards <= CRD_LANES)
        climb_at_width(climb, &tally, 1);
    else if (batch->n_boards <= 2 * CRD_LANES)
        climb_at_width(climb, &tally, 2);
    else if (batch->n_boards <= 3 * CRD_LANES)
        climb_at_width(climb, &tally, 3);
    else
        climb_at_width(climb, &tally, CRD_BATCH_VECTORS);

    for (int i = 0; climb->own && i < batch->n_boards; i++) {
        const int v = i / CRD_LANES;
        const int lane = i % CRD_LANES;
        const double ways = batch->ways[i];
        climb->by_board[i] = (CrdShowdown){tally.wins[v][lane] / ways, tally.ties[v][lane] / ways,
                                           tally.deals[v][lane] / ways};
    }
}

CRD_DEFINE_KERNEL(climb_batch, climb_body, (const CrdClimb *climb, const CrdBoardBatch *batch),
                  (climb, batch))

void crd_ladder_climb(const CrdClimb *climb, const CrdBoardBatch *batch)
{
    climb_batch(climb, batch);
}
