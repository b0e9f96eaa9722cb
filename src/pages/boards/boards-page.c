/* The Boards page: its headline, and where its charts stand. */
#include "count/boards/board-list.h"
#include "count/deals/deal-count.h"
#include "explain/working-text.h"
#include "pages/boards/boards-charts.h"
#include "pages/boards/boards-table.h"
#include "pages/boards/deal-marks.h"
#include "pages/boards/sample-page.h"
#include "pages/boards/sample-tables.h"
#include "report/card-list.h"
#include "report/working-chart.h"
#include "words/filter-words.h"
#include "words/numbers.h"
#include "words/scenario-words.h"

#include <glib/gi18n.h>

enum { HISTOGRAMS_IN_STRIP = 3, BOARDS_IN_PAGE = 48 };

static CrdSample *draw_sample(const CrdReport *report, CrdDrawing drawing, CrdMemo *memo,
                              CrdJob *job)
{
    const CrdSampleView *asked = &crd_boards_options(&report->view)->sample;
    const CrdMemoKey key = {"sampler", &report->scenario, drawing};
    CrdSampler *sampler =
        CRD_MEMO_GET(memo, key, crd_sampler_new(&report->scenario, drawing), crd_sampler_free);
    return crd_sampler_take(sampler, asked->seed, asked->size, job);
}

static void count(CrdReport *report, CrdMemo *memo, CrdJob *job)
{
    const CrdScenario *scenario = &report->scenario;
    const CrdScenario plain = crd_scenario_without_ranges(scenario);
    const CrdMemoKey boards = {"boards", &plain, 0};
    const CrdMemoKey deals = {"deals", scenario, 0};
    CrdBoardsPageCounts *counts = report->counts = g_new0(CrdBoardsPageCounts, 1);
    counts->boards = CRD_MEMO_COUNTS(memo, boards, crd_count_boards(scenario, job));
    if (counts->boards && crd_boards_options(&report->view)->with_ranges &&
        crd_scenario_has_ranges(scenario))
        counts->deals = CRD_MEMO_COUNTS(memo, deals, crd_count_deals(scenario, job));
    if (crd_view_shows_sample(&report->view) && !report->present && !crd_job_stopped(job))
        counts->sample =
            draw_sample(report, counts->deals ? CRD_DRAW_BY_DEALS : CRD_DRAW_UNIFORMLY, memo, job);
}

static void free_counts(void *data)
{
    g_autofree CrdBoardsPageCounts *counts = data;
    g_clear_pointer(&counts->boards, g_atomic_rc_box_release);
    g_clear_pointer(&counts->deals, g_atomic_rc_box_release);
    g_clear_pointer(&counts->sample, crd_sample_unref);
}

static void compose_headline(CrdReport *report)
{
    const CrdScenario *scenario = &report->scenario;
    g_autofree char *boards = crd_boards_in_words(scenario);
    g_autofree char *known = crd_scenario_in_words(scenario, boards);
    g_autoptr(GString) question = g_string_new(known);
    for (int seat = 0; seat < scenario->n_seats && crd_boards_counts(report)->deals; seat++)
        crd_append_range_words(question, scenario, seat);
    if (!crd_boards_counts(report)->deals && crd_scenario_has_ranges(scenario))
        g_string_append_printf(question, " · %s", _("The ranges are not counted here"));

    const CrdTally plain = crd_boards_counts(report)->boards->total;
    const CrdTally total = crd_boards_population(report)->total;
    const CrdShare share = crd_share(total.matching, total.all);
    const CrdFigure all = crd_format_count(share.whole);
    const CrdFigure chance = crd_format_chance(share);
    /* With no filter every share is the whole, so only the counts can differ. */
    report->caption = crd_caption_new(
        report, question->str, scenario->filter ? CRD_MEASURE_SHARE : CRD_MEASURE_COUNT, share);
    if (!crd_boards_counts(report)->deals && !scenario->filter)
        report->caption.headline = crd_street_noun(scenario->street, total.all);
    else if (!crd_boards_counts(report)->deals)
        /* TRANSLATORS: follows a count: “[6] of 22,100 flops · 0.03%”. */
        report->caption.headline =
            crd_report_print(report, _("of %s · %s"),
                             crd_street_count(scenario->street, total.all).text, chance.text);
    else if (total.all <= 0)
        report->caption.headline = _("deals: no board fits with a holding from each range");
    else if (scenario->filter)
        report->caption.headline = crd_report_print(
            report,
            ngettext("of %s deal · %s · without the ranges, %s",
                     "of %s deals · %s · without the ranges, %s", crd_plural(total.all)),
            all.text, chance.text, crd_format_first(crd_share(plain.matching, plain.all)).text);
    else
        report->caption.headline =
            /* TRANSLATORS: follows a count: “[900] deals on 22,100 flops”. */
            crd_report_print(report,
                             ngettext("deal on %s", "deals on %s", crd_plural(total.matching)),
                             crd_street_count(scenario->street, plain.all).text);
}

static CrdWorking *working_of(const CrdReport *report, const CrdCell *cell)
{
    return crd_boards_working(&report->scenario, crd_boards_population(report),
                              crd_boards_counts(report)->deals != NULL, cell);
}

/* Those of the selected bar or cell, or every matching board. */
static void list_boards(CrdReport *report, CrdCell cell, bool has_cell)
{
    const CrdTally tally = crd_board_counts_in(crd_boards_counts(report)->boards, &cell);

    /* A bar that the filter empties still has its grey boards to show. */
    CrdScenario scenario = report->scenario;
    const bool unfiltered = has_cell && tally.matching == 0 && scenario.filter;
    if (unfiltered)
        scenario.filter = NULL;
    const int total = (int)(unfiltered ? tally.all : tally.matching);
    report->listing = (CrdListing){_("Show Boards"), .total = total, .page_size = BOARDS_IN_PAGE};
    /* The ends of the list are freaks such as four aces, so the example comes from inside. A
     * headline of deals leaves no room for one. */
    if (!crd_boards_counts(report)->deals)
        crd_list_boards(&scenario, &cell, total * 3 / 8, &report->listing.example, 1);
    if (!crd_report_lists_cards(report))
        return;

    g_autofree char *words = crd_cell_in_words(&cell);
    const char *matching = scenario.filter ? _("Matching boards with %s") : _("Boards with %s");
    g_autofree char *title =
        has_cell ? g_strdup_printf(unfiltered ? _("Boards with %s, none of which match the filter")
                                              : matching,
                                   words)
                 : g_strdup(_("The boards"));
    CrdChart *chart = crd_report_add_list(report, title, "board");
    CrdCardSet boards[BOARDS_IN_PAGE];
    const int length =
        crd_list_boards(&scenario, &cell, report->listing.first, boards, BOARDS_IN_PAGE);
    for (int i = 0; i < length; i++)
        crd_list_add_cards(chart, boards[i], true);
}

static void compose(CrdReport *report)
{
    const CrdBoardsPageCounts *counts = crd_boards_counts(report);
    const CrdView *view = &report->view;
    compose_headline(report);

    CrdDimension solo = CRD_DIM_PAIRING;
    const CrdDimensionSet shown = crd_dimension_find(view->layout.solo.text, &solo)
                                      ? 1U << solo
                                      : crd_boards_options(view)->histograms;
    /* Four histograms sit better as two and two. */
    const int in_strip = crd_count_bits(shown) == 4 ? 2 : HISTOGRAMS_IN_STRIP;
    int n_shown = 0;
    for (CrdDimensionSet rest = shown; rest; rest &= rest - 1, n_shown++)
        crd_report_add_chart(report, crd_histogram_new(report, crd_lowest_bit(rest)),
                             (CrdPlace){n_shown / in_strip, n_shown % in_strip, 1});

    /* Neighbours keep their rows level. */
    for (guint i = 0; i < report->charts->len; i++) {
        for (guint j = 0; j < report->charts->len; j++) {
            CrdChart *chart = crd_report_chart(report, i);
            const CrdChart *other = crd_report_chart(report, j);
            if (other->place.strip == chart->place.strip)
                chart->n_rows = MAX(chart->n_rows, crd_chart_n_marks(other));
        }
    }

    const bool three_way = crd_boards_options(view)->three_way || !shown ||
                           crd_report_shows_alone(report, CRD_CHART_THREE_WAY);
    if (counts->sample)
        crd_sample_compose(report);
    else if (three_way)
        crd_report_add_chart(report, crd_three_way_new(report),
                             (CrdPlace){CRD_STRIP_AFTER_HISTOGRAMS, 0, 1});

    if ((counts->deals || report->present) && crd_report_shows_alone(report, CRD_CHART_CHANGES))
        crd_report_add_chart(report, crd_changes_chart_new(report), (CrdPlace){.width = 1});

    const CrdDimensionList by = crd_dimension_list_of(shown | (three_way ? CRD_THREE_WAY : 0));
    g_autofree char *keys = crd_write_dimension_list(&by);
    report->by = crd_report_print(report, "%s", keys);
}

static void explain(CrdReport *report, const CrdSubject *selected)
{
    if (crd_boards_counts(report)->sample)
        return;
    const bool has_cell = selected->kind == CRD_SUBJECT_BOARDS;
    const CrdCell cell = has_cell ? selected->boards.cell : (CrdCell){0};
    if (crd_report_wants_working(report))
        crd_report_add_working(report, working_of(report, &cell), CRD_WORKING_WIDE,
                               (CrdPlace){CRD_STRIP_AFTER_HISTOGRAMS + 1, 0, 1});
    if (selected->kind == CRD_SUBJECT_HOLDING)
        crd_list_holding(report, &selected->holding);
    else
        list_boards(report, cell, has_cell);
}

static bool show_by(CrdView *view, const CrdScenario *scenario, const char *text, GError **error)
{
    CrdDimensionList by;
    if (!crd_read_dimension_list(text, &by, error))
        return false;
    CrdBoardsOptions *options = crd_boards_edit(view);
    options->histograms = crd_dimension_list_set(&by);
    options->three_way = (options->histograms & CRD_THREE_WAY) == CRD_THREE_WAY;
    if (by.length == 1)
        view->layout.solo = crd_chart_id(crd_dimension_info(by.dimensions[0])->name);
    return true;
}

static CrdTable *tabulate(const CrdReport *report, const char *text)
{
    const CrdBoardsPageCounts *counts = crd_boards_counts(report);
    CrdDimensionList by;
    crd_read_dimension_list(text, &by, NULL);
    if (counts->sample)
        return crd_sample_table(report, &by);
    CrdTable *table = crd_boards_table(counts->boards, counts->deals, report->scenario.deck, &by);
    if (report->view.layout.working_column) {
        g_autoptr(GArray) rows = crd_boards_break_down(counts->boards, report->scenario.deck, &by);
        g_autoptr(GPtrArray) expressions = g_ptr_array_new_with_free_func(g_free);
        for (guint i = 0; i < rows->len; i++) {
            const CrdBreakdownRow *row = &g_array_index(rows, CrdBreakdownRow, i);
            g_ptr_array_add(expressions,
                            row->tally.matching > 0
                                ? crd_working_into_expression(working_of(report, &row->cell))
                                : g_strdup("0"));
        }
        crd_table_append_texts(table, "working", expressions);
    }
    return table;
}

const CrdPageInfo crd_boards_page = {
    .name = "boards",
    .title = N_("Boards"),
    .summary = N_("Boards, --by any of %s"),
    .has_working = true,
    .options = &crd_boards_options_info,
    .example_filter = "straighty and flushy and paired",
    .example_mark = {{CRD_CHART_THREE_WAY}, "one-pair,3,3"},
    .count = count,
    .free_counts = free_counts,
    .compose = compose,
    .explain = explain,
    .spare_chart = crd_boards_chart_named,
    .show_by = show_by,
    .tabulate = tabulate,
    .flags = {{"sample", N_("Deal this many random boards, beside the exact shares"), "N",
               crd_boards_read_sample},
              {"seed", N_("The seed of a sample or an estimate (1)"), "S", crd_boards_read_seed}},
    .check_command = crd_boards_check_command,
};
