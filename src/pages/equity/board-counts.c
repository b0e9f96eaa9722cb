#include "pages/equity/board-counts.h"

#include "count/hits/flop-hits.h"
#include "pages/equity/equity-options.h"

static const double longest_wait_for_figures = 0.5; /* seconds */

CrdSeatSet crd_top_pair_seats(const CrdReport *report)
{
    return crd_scenario_live_seats(&(report->present ? report->present : report)->scenario);
}

static GBytes *count_top_pair(const CrdScenario *scenario, CrdSeat seat,
                              const CrdBoardEquity *equity)
{
    const CrdHitBars bars =
        crd_hit_bars_or_better(crd_hit_bar_find(CRD_HITS_MADE, "top-pair"), scenario->deck);
    const CrdFlopHitsQuestion question = {scenario, seat, equity->rows, equity->n_rows, &bars, 1};
    return g_bytes_new_take(crd_count_flop_hits(&question), equity->n_rows * sizeof(CrdTally));
}

static void count_top_pairs(CrdEquityByBoard *counts, const CrdReport *report, CrdCounting counting)
{
    for (unsigned rest = crd_top_pair_seats(report) & crd_scenario_live_seats(&report->scenario);
         rest && !crd_job_stopped(counting.job); rest &= rest - 1) {
        const CrdSeat seat = crd_lowest_bit(rest);
        const CrdMemoKey key = {crd_flop_column_names[CRD_FLOP_COLUMN_TOP_PAIR + (int)seat],
                                &report->scenario, 0};
        counts->top_pairs[seat] = g_bytes_ref(
            CRD_MEMO_GET(counting.memo, key,
                         count_top_pair(&report->scenario, seat, counts->equity), g_bytes_unref));
    }
}

CrdEquityByBoard *crd_equity_by_board_new(const CrdReport *report, CrdSeat seat,
                                          const CrdProvenance *headline, CrdCounting counting)
{
    const CrdScenario *scenario = &report->scenario;
    const bool by_flop = crd_equity_view_shown(&report->view) == CRD_EQUITY_BY_FLOP;
    counting.name = by_flop || scenario->street == CRD_FLOP ? "equity by flop" : "equity by board";
    /* A command's table has a row for each combination, and a page a chart for each dimension. */
    const CrdBoardEquityQuestion question = {
        scenario, seat, by_flop, crd_equity_dimensions_shown(&report->view),
        report->view.layout.table_only && crd_equity_options(&report->view)->has_rows};
    CrdBoardEquity *equity = crd_count_board_equity(&question, &counting);
    if (!equity)
        return NULL;

    CrdEquityByBoard *counts = g_new0(CrdEquityByBoard, 1);
    counts->equity = equity;
    counts->total = crd_board_equity_in(equity, &(CrdCell){0});
    const double seconds =
        equity->provenance.exact_seconds + (headline->provisional ? headline->exact_seconds : 0);
    counts->awaits_figures =
        by_flop && equity->provenance.provisional && seconds < longest_wait_for_figures;
    if (!by_flop) {
        const CrdScenario cards = crd_scenario_without_ranges(scenario);
        const CrdMemoKey key = {"boards of equity", &cards, 0};
        counts->boards =
            CRD_MEMO_COUNTS(counting.memo, key, crd_count_boards(&cards, counting.job));
    } else if (!counts->awaits_figures &&
               !(report->view.layout.table_only && crd_equity_options(&report->view)->has_rows)) {
        count_top_pairs(counts, report, counting);
    }
    return counts;
}

void crd_equity_by_board_free(CrdEquityByBoard *counts)
{
    crd_board_equity_unref(counts->equity);
    g_clear_pointer(&counts->boards, g_atomic_rc_box_release);
    for (int seat = 0; seat < CRD_MAX_SEATS; seat++)
        g_bytes_unref(counts->top_pairs[seat]);
    g_free(counts);
}

CrdShare crd_top_pair_share(const CrdEquityByBoard *counts, CrdSeat seat, int row)
{
    if (!counts->top_pairs[seat])
        return (CrdShare){0};
    const CrdTally *tallies = g_bytes_get_data(counts->top_pairs[seat], NULL);
    return crd_share(tallies[row].matching, tallies[row].all);
}
