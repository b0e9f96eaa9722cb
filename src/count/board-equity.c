#include "count/board-equity.h"

#include "count/estimate/deals-estimate.h"
#include "count/heads-up/pair-equity.h"
#include "count/heads-up/sweep/row-sweep.h"
#include "count/method.h"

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

CrdBoardEquity *crd_count_board_equity(const CrdBoardEquityQuestion *question,
                                       const CrdCounting *counting)
{
    static const CrdInquiryKind kind = {sweep_seconds, sweep, from_sums, NULL,
                                        (GDestroyNotify)crd_board_equity_unref};
    const CrdScenario *scenario = question->scenario;
    g_assert(crd_scenario_can_be_counted(scenario) &&
             crd_seats_have(crd_scenario_live_seats(scenario), question->seat));
    g_autoptr(CrdBoardRows) rows =
        crd_board_rows_new(scenario, question->by_flop ? CRD_FLOP : scenario->street);
    const CrdDealQuestion deals = {
        scenario, (1U << scenario->n_seats) - 1,        1U << question->seat, CRD_RIVER,
        true,     .breakdown = CRD_BREAKDOWN_BOARD_ROW, .rows = rows};
    const CrdInquiry inquiry = {&kind, deals, .counting = counting,
                                .variant = (uint64_t)rows->street << 32};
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
