#include "pages/hands/hand-deals.h"

#include "explain/whole-deals-working.h"
#include "report/hands-table.h"

/* Takes the deals, which may be NULL. */
static void add_up(CrdHandDeals *sums, CrdDealsByCombo *deals)
{
    sums->deals = deals;
    for (int combo = 0; deals && combo < CRD_N_COMBOS; combo++) {
        const CrdType type = crd_combo_type(combo);
        sums->by_type[type] += deals->by_combo[combo];
        sums->by_kind[crd_type_kind(type)] += deals->by_combo[combo];
        sums->total += deals->by_combo[combo];
    }
}

CrdHandsPageCounts *crd_count_hand_deals(const CrdReport *report, CrdMemo *memo, CrdJob *job)
{
    const CrdSeat seat = report->view.question.player;
    CrdScenario unfiltered = report->scenario;
    unfiltered.filter = NULL;
    const CrdCounting any_board = crd_report_counting(report, "hand deals", memo, job);
    const CrdCounting matching = crd_report_counting(report, "matching hand deals", memo, job);

    CrdDealsByCombo *deals = crd_count_deals_by_combo(&unfiltered, seat, &any_board);
    if (!deals)
        return NULL;
    CrdHandsPageCounts *counts = g_new0(CrdHandsPageCounts, 1);
    add_up(&counts->any_board, deals);
    add_up(&counts->matching, report->scenario.filter
                                  ? crd_count_deals_by_combo(&report->scenario, seat, &matching)
                                  : g_atomic_rc_box_acquire(deals));
    if (!counts->matching.deals)
        g_clear_pointer(&counts, crd_hands_counts_free);
    return counts;
}

void crd_hands_counts_free(void *data)
{
    g_autofree CrdHandsPageCounts *counts = data;
    g_clear_pointer(&counts->any_board.deals, g_atomic_rc_box_release);
    g_clear_pointer(&counts->matching.deals, g_atomic_rc_box_release);
}

static CrdShare share_in(const CrdHandDeals *sums, const CrdHolding *holding, GStringChunk *store)
{
    const CrdSum *const by_grouping[] = {[CRD_BY_TYPE] = sums->by_type,
                                         [CRD_BY_KIND] = sums->by_kind,
                                         [CRD_BY_COMBO] = sums->deals->by_combo};
    return crd_sum_share(by_grouping[holding->grouping][holding->index], sums->total,
                         sums->deals->provenance.kind, store);
}

CrdShare crd_holding_deals(const CrdReport *report, const CrdHolding *holding, GStringChunk *store)
{
    const CrdShare share = share_in(&crd_hands_counts(report)->matching, holding, store);
    const double in_range = crd_holding_tally(holding, report->hands)->in_range;
    const double all = report->hands->total.in_range;
    return share.part.kind == CRD_COUNT_ESTIMATE && in_range <= 0 ? crd_share(0, all) : share;
}

CrdWorking *crd_holding_deals_working(const CrdReport *report, const CrdHolding *holding)
{
    const CrdScenario *scenario = &report->scenario;
    const CrdHandDeals *matching = &crd_hands_counts(report)->matching;
    CrdCombo combos[CRD_N_COMBOS];
    const int length = crd_holding_combos(holding, scenario->deck, combos);
    g_autofree CrdSum *by_combo = g_new0(CrdSum, CRD_N_COMBOS);
    for (int i = 0; i < length; i++)
        by_combo[combos[i]] = matching->deals->by_combo[combos[i]];
    const CrdFigure subject = crd_holding_label(holding);
    const CrdDealsQuestion question = {.subject = subject.text,
                                       .scenario = scenario,
                                       .seats = crd_report_seats_dealt(report),
                                       .provenance = matching->deals->provenance,
                                       .seed = report->view.question.precision.seed,
                                       .total = matching->total};
    return crd_deals_by_combo_working(&question, by_combo);
}

CrdTable *crd_holdings_table(const CrdReport *report, const GArray *holdings,
                             CrdHandGrouping grouping)
{
    const CrdHandsPageCounts *counts = crd_hands_counts(report);
    CrdTable *table = crd_hands_table(report->hands, holdings, grouping, true);
    /* Every deal gives the seat a combo of its range, so the two shares of each pair are one. */
    const int first = crd_table_find_column(table, "share");
    for (guint row = 0; counts && row < holdings->len; row++) {
        const CrdHolding *holding = &g_array_index(holdings, CrdHolding, row);
        for (int column = first; column < crd_table_n_columns(table); column++) {
            const CrdHandDeals *sums = column < first + 2 ? &counts->any_board : &counts->matching;
            crd_table_set_share(table, (int)row, column, share_in(sums, holding, table->strings));
        }
    }
    return table;
}

void crd_holdings_table_finish(CrdTable *table, const CrdReport *report, const GArray *holdings)
{
    CRD_TABLE_APPEND_MARGIN(table, "share", "share_given_filter");
    if (!crd_hands_counts(report))
        return;
    g_autofree CrdField *deals = g_new(CrdField, holdings->len);
    for (guint row = 0; row < holdings->len; row++)
        deals[row].number = share_in(&crd_hands_counts(report)->matching,
                                     &g_array_index(holdings, CrdHolding, row), table->strings)
                                .part;
    table->bar_column = crd_table_n_columns(table);
    crd_table_append_column(table, "deals", CRD_COLUMN_COUNT, deals);
}
