#include "count/board-equity.h"

#include "count/estimate/deals-estimate.h"
#include "count/heads-up/pair-equity.h"
#include "count/heads-up/sweep/row-sweep.h"
#include "count/method.h"

#include <math.h>

static void equity_clear(CrdBoardEquity *equity)
{
    g_free(equity->rows);
    g_free(equity->sums);
}

void crd_board_equity_unref(CrdBoardEquity *equity)
{
    g_atomic_rc_box_release_full(equity, (GDestroyNotify)equity_clear);
}

static CrdProvenance *from_sums(const CrdInquiry *inquiry, const CrdDealSums *sums,
                                CrdCountKind kind)
{
    const GArray *rows = inquiry->question.rows->rows;
    CrdBoardEquity *equity = g_atomic_rc_box_new0(CrdBoardEquity);
    equity->provenance.kind = kind;
    equity->n_rows = (int)rows->len;
    equity->rows = g_memdup2(rows->data, rows->len * sizeof(CrdBoardRow));
    equity->sums = sums ? g_memdup2(sums->by_row, rows->len * sizeof(CrdSeatSums))
                        : g_new0(CrdSeatSums, rows->len);
    return &equity->provenance;
}

/* The seat in view is its first side. With a known flop the general count is as quick. */
static bool find_pair(const CrdInquiry *inquiry, CrdLivePair *pair)
{
    const CrdScenario *scenario = inquiry->question.scenario;
    return crd_count_bits(scenario->board.cards) < CRD_FLOP &&
           crd_live_pair_find(pair, scenario, crd_lowest_bit(inquiry->question.in_view), true);
}

static double sweep_seconds(const CrdInquiry *inquiry)
{
    /* With no suits alike; each renaming saves its share. */
    const double most_seconds = 3;
    CrdLivePair pair;
    return find_pair(inquiry, &pair) ? most_seconds / inquiry->question.rows->symmetry.n_renamings
                                     : -1;
}

static CrdProvenance *sweep(const CrdInquiry *inquiry)
{
    CrdLivePair pair;
    if (!find_pair(inquiry, &pair))
        g_assert_not_reached();
    g_autoptr(CrdDealSums) sums = crd_deal_sums_new(&inquiry->question);
    if (!crd_sweep_board_rows(&pair.scenario, inquiry->question.rows, pair.ways, sums->by_row,
                              inquiry->counting->job))
        return NULL;
    return from_sums(inquiry, sums, crd_live_pair_kind(&pair));
}

/* A row that no deal has reached has no figure. */
static double margin_of(const CrdSeatSums *sums)
{
    return crd_seat_sums_standing(sums, CRD_COUNT_ESTIMATE, NULL).pots.margin;
}

/* Of the cells that the rows fall into by their values in all those dimensions. */
static double widest_cell(const GArray *rows, const CrdSeatSums *by_row, CrdDimensionSet dimensions)
{
    g_autoptr(GHashTable) cells =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, g_free);
    for (guint row = 0; row < rows->len; row++) {
        CrdTexture texture = g_array_index(rows, CrdBoardRow, row).texture;
        for (int dimension = 0; dimension < CRD_N_DIMENSIONS; dimension++)
            texture.values[dimension] *= dimensions >> dimension & 1;
        g_autoptr(GBytes) key = g_bytes_new(&texture, sizeof texture);
        if (!g_hash_table_contains(cells, key))
            g_hash_table_insert(cells, g_bytes_ref(key), g_new0(CrdSeatSums, 1));
        crd_seat_sums_add(g_hash_table_lookup(cells, key), &by_row[row], 1);
    }
    double widest = 0;
    g_autoptr(GList) all = g_hash_table_get_values(cells);
    for (const GList *cell = all; cell; cell = cell->next)
        widest = fmax(widest, margin_of(cell->data));
    return widest;
}

static double widest_shown(const CrdSeatSums *by_row, const void *data)
{
    const CrdInquiry *inquiry = data;
    const CrdBoardEquityQuestion *question = inquiry->data;
    const GArray *rows = inquiry->question.rows->rows;
    double widest = 0;
    if (question->by_flop) {
        for (guint row = 0; row < rows->len; row++)
            widest = fmax(widest, margin_of(&by_row[row]));
        return widest;
    }
    if (question->crossed)
        return widest_cell(rows, by_row, question->shown);
    for (CrdDimensionSet rest = question->shown; rest; rest &= rest - 1)
        widest = fmax(widest, widest_cell(rows, by_row, 1U << crd_lowest_bit(rest)));
    return widest;
}

static CrdProvenance *estimate(const CrdInquiry *inquiry, const CrdDealer *dealer,
                               CrdEstimateRun *run)
{
    g_autoptr(CrdDealSums) sums =
        crd_estimate_rows(dealer, &(CrdRowMargin){widest_shown, inquiry}, run);
    return sums ? from_sums(inquiry, sums, CRD_COUNT_ESTIMATE) : NULL;
}

CrdBoardEquity *crd_count_board_equity(const CrdBoardEquityQuestion *question,
                                       const CrdCounting *counting)
{
    static const CrdInquiryKind kind = {sweep_seconds, sweep, from_sums, estimate,
                                        (GDestroyNotify)crd_board_equity_unref};
    const CrdScenario *scenario = question->scenario;
    g_assert(crd_scenario_can_be_counted(scenario) &&
             crd_seats_have(crd_scenario_live_seats(scenario), question->seat));
    g_autoptr(CrdBoardRows) rows =
        crd_board_rows_new(scenario, question->by_flop ? CRD_FLOP : scenario->street);
    const CrdDealQuestion deals = {
        scenario, (1U << scenario->n_seats) - 1,        1U << question->seat, CRD_RIVER,
        true,     .breakdown = CRD_BREAKDOWN_BOARD_ROW, .rows = rows};
    const int held = question->by_flop ? -1 : (int)(question->shown << 1 | question->crossed);
    const CrdInquiry inquiry = {
        &kind, deals, held, counting, (void *)question, .variant = (uint64_t)rows->street << 32};
    return (void *)crd_inquiry_answer(&inquiry);
}

CrdSeatSums crd_board_equity_in(const CrdBoardEquity *equity, const CrdCell *cell)
{
    CrdSeatSums sums = {0};
    for (int row = 0; row < equity->n_rows; row++) {
        if (crd_cell_contains(cell, &equity->rows[row].texture))
            crd_seat_sums_add(&sums, &equity->sums[row], 1);
    }
    return sums;
}

CrdStanding crd_board_equity_standing(const CrdBoardEquity *equity, const CrdSeatSums *sums,
                                      GStringChunk *store)
{
    return crd_seat_sums_standing(sums, equity->provenance.kind, store);
}
