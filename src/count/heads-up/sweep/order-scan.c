#include "count/heads-up/sweep/order-scan.h"

enum { N_LANE_SETS = 1 << CRD_LANES };
typedef CrdF64x4 ByBoard[CRD_BATCH_VECTORS];

/* A batch under way. */
typedef struct {
    CrdF64x4 ones[N_LANE_SETS]; /* in the lanes of each set, and 0 in the others */
    ByBoard passed;             /* the opposing units on the levels so far */
    ByBoard passed_with[CRD_N_CARDS];
    ByBoard wins;
    ByBoard ties;
    ByBoard deals;
} Tally;

/* The vectors to work on. The functions below are compiled for each constant `width`. */
typedef struct {
    size_t first;
    int width;
} Vectors;

typedef struct {
    const CrdStanding *start;
    const CrdStanding *end;
} Standings;

static inline Standings on_level(const CrdHandOrder *order, const CrdLevel *level, CrdSeat side)
{
    return (Standings){&order->standings[side][level[-1].ends[side]],
                       &order->standings[side][level->ends[side]]};
}

static inline const CrdF64x4 *ones_in(const Tally *tally, uint32_t lanes, size_t vector)
{
    return &tally->ones[lanes >> (vector * CRD_LANES) & (N_LANE_SETS - 1)];
}

CRD_SPECIALISED void note_beaten(const Tally *restrict tally, Standings own,
                                 CrdF64x4 *restrict beaten, Vectors in)
{
    for (const CrdStanding *each = own.start; each < own.end; each++, beaten += in.width) {
        const CrdF64x4 *a = &tally->passed_with[each->holding.cards[0]][in.first];
        const CrdF64x4 *b = &tally->passed_with[each->holding.cards[1]][in.first];
        CRD_FOR_EACH_VECTOR (v, in.width)
            beaten[v] = tally->passed[in.first + v] - a[v] - b[v];
    }
}

CRD_SPECIALISED void go_past(Tally *restrict tally, Standings other, const CrdWeightTier *tier,
                             Vectors in)
{
    ByBoard passed;
    CRD_FOR_EACH_VECTOR (v, in.width)
        passed[v] = tally->passed[in.first + v];
    for (const CrdStanding *each = other.start; each < other.end; each++) {
        CrdF64x4 *a = &tally->passed_with[each->holding.cards[0]][in.first];
        CrdF64x4 *b = &tally->passed_with[each->holding.cards[1]][in.first];
        const double units = tier->units[each->holding.combo];
        const uint32_t lanes = each->lanes;
        CRD_FOR_EACH_VECTOR (v, in.width) {
            const CrdF64x4 dealt = *ones_in(tally, lanes, in.first + v) * units;
            passed[v] += dealt;
            a[v] += dealt;
            b[v] += dealt;
        }
    }
    CRD_FOR_EACH_VECTOR (v, in.width)
        tally->passed[in.first + v] = passed[v];
}

/* What a hand has passed since it was noted, it ties with. The opponent's same combo is taken out
 * for both its cards, so it is put back once. */
CRD_SPECIALISED void scan_level(CrdScan *scan, Tally *restrict tally, const CrdLevel *level,
                                const CrdWeightTier *tier, Vectors in)
{
    const Standings own = on_level(&scan->order, level, CRD_YOU);
    note_beaten(tally, own, scan->beaten, in);
    go_past(tally, on_level(&scan->order, level, CRD_OPPONENT), tier, in);

    const CrdF64x4 *beaten = scan->beaten;
    ByBoard wins;
    ByBoard ties;
    CRD_FOR_EACH_VECTOR (v, in.width) {
        wins[v] = tally->wins[in.first + v];
        ties[v] = tally->ties[in.first + v];
    }
    for (const CrdStanding *each = own.start; each < own.end; each++, beaten += in.width) {
        const CrdF64x4 *a = &tally->passed_with[each->holding.cards[0]][in.first];
        const CrdF64x4 *b = &tally->passed_with[each->holding.cards[1]][in.first];
        const double same = tier->units[each->holding.combo];
        const double own_weight = scan->own->weights[each->holding.combo];
        CRD_FOR_EACH_VECTOR (v, in.width) {
            const CrdF64x4 weight = *ones_in(tally, each->lanes, in.first + v) * own_weight;
            wins[v] += beaten[v] * weight;
            ties[v] += ((tally->passed[in.first + v] - a[v]) - (b[v] + beaten[v]) + same) * weight;
        }
    }
    CRD_FOR_EACH_VECTOR (v, in.width) {
        tally->wins[in.first + v] = wins[v];
        tally->ties[in.first + v] = ties[v];
    }
}

CRD_SPECIALISED void scan_tier(CrdScan *scan, Tally *restrict tally, const CrdWeightTier *tier,
                               int width)
{
    ByBoard deals;
    CRD_FOR_EACH_VECTOR (v, width) {
        tally->passed[v] = tally->wins[v] = tally->ties[v] = deals[v] = (CrdF64x4){0};
        for (int card = 0; card < CRD_N_CARDS; card++)
            tally->passed_with[card][v] = (CrdF64x4){0};
    }
    const CrdHandOrder *order = &scan->order;
    for (const CrdLevel *level = order->levels + 1; level < order->levels + order->n_levels;
         level++) {
        if (width == 1 || level->vector == CRD_EVERY_VECTOR)
            scan_level(scan, tally, level, tier, (Vectors){0, width});
        else
            scan_level(scan, tally, level, tier, (Vectors){level->vector, 1});
    }
    /* At the top, all the opposing weight has been passed. */
    for (int i = 0; i < order->n_holdings; i++) {
        const CrdHolding holding = order->holdings[i];
        const CrdF64x4 *a = tally->passed_with[holding.cards[0]];
        const CrdF64x4 *b = tally->passed_with[holding.cards[1]];
        const uint32_t lanes =
            ~(uint32_t)(order->with_card[holding.cards[0]] | order->with_card[holding.cards[1]]);
        CRD_FOR_EACH_VECTOR (v, width)
            deals[v] += (tally->passed[v] - a[v] - b[v] + tier->units[holding.combo]) *
                        *ones_in(tally, lanes, v) * scan->own->weights[holding.combo];
    }
    CRD_FOR_EACH_VECTOR (v, width)
        tally->deals[v] = deals[v];
}

static void scan_body(CrdScan *scan, int n_boards, CrdShowdown *by_board)
{
    Tally tally;
#pragma GCC unroll 16
    for (int set = 0; set < N_LANE_SETS; set++)
        tally.ones[set] = (CrdF64x4){set & 1, set >> 1 & 1, set >> 2 & 1, set >> 3};
    for (guint k = 0; k < scan->opposing->len; k++) {
        const CrdWeightTier *tier = &g_array_index(scan->opposing, CrdWeightTier, k);
        if (n_boards <= CRD_LANES)
            scan_tier(scan, &tally, tier, 1);
        else if (n_boards <= 2 * CRD_LANES)
            scan_tier(scan, &tally, tier, 2);
        else if (n_boards <= 3 * CRD_LANES)
            scan_tier(scan, &tally, tier, 3);
        else
            scan_tier(scan, &tally, tier, CRD_BATCH_VECTORS);
        for (int i = 0; i < n_boards; i++) {
            const int v = i / CRD_LANES;
            const int lane = i % CRD_LANES;
            const CrdShowdown units = {tally.wins[v][lane], tally.ties[v][lane],
                                       tally.deals[v][lane]};
            crd_showdown_add(&by_board[i], crd_showdown_times(units, tier->unit));
        }
    }
}

CRD_EXPORT_KERNEL(crd_scan_boards, scan_body, (CrdScan * scan, int n_boards, CrdShowdown *by_board),
                  (scan, n_boards, by_board))
