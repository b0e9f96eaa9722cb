/* The Boards page: its headline, and where its charts stand. */
#include "pages/boards/boards-page.h"

#include "count/deals/deal-count.h"
#include "explain/working-text.h"
#include "pages/boards/boards-charts.h"
#include "pages/boards/boards-table.h"
#include "pages/boards/deal-marks.h"
#include "pages/boards/sample-page.h"
#include "pages/boards/sample-tables.h"
#include "report/card-list.h"
#include "report/working-chart.h"
#include "words/numbers.h"
#include "words/scenario-words.h"

#include <glib/gi18n.h>

enum { HISTOGRAMS_IN_BAND = 3 };

static bool count(CrdReport *report, CrdMemo *memo, CrdJob *job)
{
    const CrdScenario *scenario = &report->scenario;
    const CrdScenario plain = crd_scenario_without_ranges(scenario);
    const CrdMemoKey boards = {"boards", &plain, 0};
    const CrdMemoKey deals = {"deals", scenario, 0};
    report->boards = CRD_MEMO_COUNTS(memo, boards, crd_count_boards(scenario, job));
    if (report->boards && report->view.with_ranges && crd_scenario_has_ranges(scenario))
        report->deals = CRD_MEMO_COUNTS(memo, deals, crd_count_deals(scenario, job));
    crd_sample_count(report, memo, job);
    return !crd_job_stopped(job);
}

static void compose_headline(CrdReport *report)
{
    const CrdScenario *scenario = &report->scenario;
    g_autofree char *boards = crd_boards_in_words(scenario);
    g_autofree char *known = crd_scenario_in_words(scenario, boards);
    g_autoptr(GString) question = g_string_new(known);
    for (int seat = 0; seat < CRD_MAX_SEATS && report->deals; seat++)
        crd_append_range_words(question, scenario, seat);
    if (!report->deals && crd_scenario_has_ranges(scenario))
        g_string_append_printf(question, " · %s", _("The ranges are not counted here"));
    report->question = crd_report_print(report, "%s", question->str);

    const CrdTally plain = report->boards->total;
    const CrdTally total = report->deals ? report->deals->total : plain;
    const CrdFigure all = crd_format_count(total.all);
    const CrdFigure chance = crd_format_chance(total.matching, total.all);
    report->figure = crd_report_print(report, "%s", crd_format_count(total.matching).text);
    /* With no filter every share is the whole, so only the counts can differ. */
    report->measure = scenario->filter ? CRD_MEASURE_SHARE : CRD_MEASURE_COUNT;
    report->share = (CrdShare){total.matching, total.all};
    if (!report->deals && !scenario->filter)
        report->headline = crd_street_noun(scenario->street, total.all);
    else if (!report->deals)
        /* TRANSLATORS: follows a count: “[6] of 22,100 flops · 0.03%”. */
        report->headline =
            crd_report_print(report, _("of %s · %s"),
                             crd_street_count(scenario->street, total.all).text, chance.text);
    else if (total.all <= 0)
        report->headline = _("deals: no board fits with a holding from each range");
    else if (scenario->filter)
        report->headline = crd_report_print(
            report,
            ngettext("of %s deal · %s · without the ranges, %s",
                     "of %s deals · %s · without the ranges, %s", crd_plural(total.all)),
            all.text, chance.text, crd_format_first(plain.matching, plain.all).text);
    else
        report->headline =
            /* TRANSLATORS: follows a count: “[900] deals on 22,100 flops”. */
            crd_report_print(report,
                             ngettext("deal on %s", "deals on %s", crd_plural(total.matching)),
                             crd_street_count(scenario->street, plain.all).text);
}

static CrdWorking *working_of(const CrdReport *report, const CrdCell *cell)
{
    return crd_boards_working(&report->scenario, report->deals ? report->deals : report->boards,
                              report->deals != NULL, cell);
}

static void add_working(CrdReport *report)
{
    CrdCell cell = {0};
    crd_mark_cell(&report->view.selected, &cell);
    crd_report_add_working(report, working_of(report, &cell), CRD_WORKING_WIDE,
                           (CrdPlace){CRD_BAND_AFTER_HISTOGRAMS + 1, 0, 1});
}

static void compose(CrdReport *report)
{
    const CrdView *view = &report->view;
    compose_headline(report);

    CrdDimension solo = CRD_DIM_PAIRING;
    const CrdDimensionSet shown =
        crd_dimension_find(view->solo.text, &solo) ? 1U << solo : view->histograms;
    /* Four histograms sit better as two and two. */
    const int in_band = crd_count_bits(shown) == 4 ? 2 : HISTOGRAMS_IN_BAND;
    int n_shown = 0;
    for (CrdDimensionSet rest = shown; rest; rest &= rest - 1, n_shown++)
        crd_report_add_chart(report, crd_histogram_new(report, crd_lowest_bit(rest)),
                             (CrdPlace){n_shown / in_band, n_shown % in_band, 1});

    /* Neighbours keep their rows level. */
    for (guint i = 0; i < report->charts->len; i++) {
        for (guint j = 0; j < report->charts->len; j++) {
            CrdChart *chart = crd_report_chart(report, i);
            const CrdChart *other = crd_report_chart(report, j);
            if (other->place.band == chart->place.band)
                chart->n_rows = MAX(chart->n_rows, crd_chart_n_marks(other));
        }
    }

    const bool three_way =
        view->three_way || !shown || crd_report_shows_alone(report, CRD_CHART_THREE_WAY);
    if (report->sample)
        crd_sample_compose(report);
    else if (three_way)
        crd_report_add_chart(report, crd_three_way_new(report),
                             (CrdPlace){CRD_BAND_AFTER_HISTOGRAMS, 0, 1});

    if ((report->deals || report->present) && crd_report_shows_alone(report, CRD_CHART_CHANGES))
        crd_report_add_chart(report, crd_changes_chart_new(report), (CrdPlace){.width = 1});

    if (crd_report_wants_working(report) && !report->sample)
        add_working(report);

    const CrdDimensionList by = crd_dimension_list_of(shown | (three_way ? CRD_THREE_WAY : 0));
    g_autofree char *keys = crd_write_dimension_list(&by);
    report->by = crd_report_print(report, "%s", keys);

    if (!report->sample && !report->present && !crd_list_selected_combos(report))
        crd_list_selected_boards(report);
}

static bool show_by(CrdView *view, const char *text, GError **error)
{
    CrdDimensionList by;
    if (!crd_read_dimension_list(text, &by, error))
        return false;
    view->histograms = crd_dimension_list_set(&by);
    view->three_way = (view->histograms & CRD_THREE_WAY) == CRD_THREE_WAY;
    if (by.length == 1)
        view->solo = crd_chart_id(crd_dimension_info(by.dimensions[0])->name);
    return true;
}

static CrdTable *tabulate(const CrdReport *report, const char *text)
{
    CrdDimensionList by;
    crd_read_dimension_list(text, &by, NULL);
    if (report->sample)
        return crd_sample_table(report, &by);
    CrdTable *table = crd_boards_table(report->boards, report->deals, report->scenario.deck, &by);
    if (report->view.working_column) {
        g_autoptr(GArray) rows = crd_boards_break_down(report->boards, report->scenario.deck, &by);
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
    .has_working = true,
    .count = count,
    .compose = compose,
    .show_by = show_by,
    .tabulate = tabulate,
};
