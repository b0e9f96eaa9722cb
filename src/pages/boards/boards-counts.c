#include "pages/boards/boards-counts.h"

#include "count/deals/deal-count.h"

bool crd_boards_ask_for_deals(const CrdScenario *scenario, const CrdView *view)
{
    return crd_scenario_folded_seats(scenario) ||
           (crd_boards_options(view)->with_ranges && crd_scenario_has_ranges(scenario));
}

static bool is_heads_up(const CrdScenario *scenario)
{
    return scenario->n_seats == CRD_MIN_SEATS && !crd_scenario_folded_seats(scenario);
}

bool crd_sample_follows_ranges(const CrdScenario *scenario, const CrdView *view)
{
    return crd_boards_ask_for_deals(scenario, view) && is_heads_up(scenario);
}

void crd_boards_count(CrdReport *report, CrdMemo *memo, CrdJob *job)
{
    const CrdScenario *scenario = &report->scenario;
    const CrdScenario plain = crd_scenario_without_ranges(scenario);
    const CrdMemoKey boards = {"boards", &plain, 0};
    const CrdMemoKey deals = {"deals", scenario, 0};
    const CrdCounting counting = crd_report_counting(report, "board deals", memo, job);
    const bool samples = crd_view_shows_sample(&report->view) && !report->present;
    const bool estimates = counting.precision.method == CRD_METHOD_ESTIMATE && !samples;

    CrdBoardsPageCounts *counts = report->counts = g_new0(CrdBoardsPageCounts, 1);
    counts->boards = CRD_MEMO_COUNTS(memo, boards, crd_count_boards(scenario, job));
    if (counts->boards && crd_boards_ask_for_deals(scenario, &report->view)) {
        if (is_heads_up(scenario) && !estimates)
            counts->heads_up = CRD_MEMO_COUNTS(memo, deals, crd_count_deals(scenario, job));
        else if (!samples)
            counts->table = crd_count_deals_by_texture(scenario, &counting);
    }
    if (crd_job_stopped(job))
        return;
    counts->total = crd_boards_tally_in(report, &(CrdCell){0});
}

void crd_boards_counts_free(void *data)
{
    g_autofree CrdBoardsPageCounts *counts = data;
    g_clear_pointer(&counts->boards, g_atomic_rc_box_release);
    g_clear_pointer(&counts->heads_up, g_atomic_rc_box_release);
    g_clear_pointer(&counts->table, g_atomic_rc_box_release);
    g_clear_pointer(&counts->sample, crd_sample_unref);
    g_clear_pointer(&counts->repeats, g_array_unref);
}

CrdDealTally crd_boards_tally_in(const CrdReport *report, const CrdCell *cell)
{
    const CrdDealsByTexture *table = crd_boards_counts(report)->table;
    if (!table) {
        const CrdTally tally = crd_board_counts_in(crd_boards_population(report), cell);
        return (CrdDealTally){tally.all, tally.matching};
    }
    CrdDealTally sum = {0};
    for (int i = 0; i < table->catalog->n_textures; i++) {
        if (crd_cell_contains(cell, &table->catalog->textures[i])) {
            sum.all += table->by_texture[i].all;
            sum.matching += table->by_texture[i].matching;
        }
    }
    return sum;
}

CrdShare crd_boards_share(const CrdReport *report, CrdSum part, CrdSum whole, GStringChunk *store)
{
    const CrdDealsByTexture *table = crd_boards_counts(report)->table;
    return table ? crd_sum_share(part, whole, table->provenance.kind, store)
                 : crd_share((double)part, (double)whole);
}

CrdDealsCounted crd_boards_deals_counted(const CrdReport *report)
{
    const CrdScenario *scenario = &report->scenario;
    CrdSeatSet seats = crd_scenario_folded_seats(scenario);
    for (int seat = 0; seat < scenario->n_seats; seat++)
        seats |= (scenario->players[seat].range != NULL) << seat;
    return (CrdDealsCounted){crd_boards_counts(report)->table->provenance,
                             crd_boards_counts(report)->total.all, seats, (int)scenario->street};
}
