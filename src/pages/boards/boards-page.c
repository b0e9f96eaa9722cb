/* The Boards page: its headline, and where its charts stand. */
#include "count/boards/board-list.h"
#include "explain/whole-deals-working.h"
#include "explain/working-text.h"
#include "pages/boards/boards-charts.h"
#include "pages/boards/boards-headline.h"
#include "pages/boards/boards-table.h"
#include "pages/boards/deal-marks.h"
#include "pages/boards/sample-page.h"
#include "pages/boards/sample-tables.h"
#include "report/card-list.h"
#include "report/working-chart.h"
#include "words/filter-words.h"
#include "words/numbers.h"

#include <glib/gi18n.h>

enum { HISTOGRAMS_IN_STRIP = 3, BOARDS_IN_PAGE = 48 };

static CrdWorking *working_of(const CrdReport *report, const CrdCell *cell)
{
    const CrdBoardsPageCounts *counts = crd_boards_counts(report);
    if (!counts->table)
        return crd_boards_working(&report->scenario, crd_boards_population(report),
                                  counts->heads_up != NULL, cell);
    g_autofree char *subject = crd_boards_subject(&report->scenario, cell);
    const CrdDealsQuestion question = {.subject = subject,
                                       .scenario = &report->scenario,
                                       .seats = crd_boards_deals_counted(report).seats,
                                       .streets = 1U << report->scenario.street,
                                       .provenance = counts->table->provenance,
                                       .seed = report->view.question.precision.seed,
                                       .total = counts->total.all};
    return crd_deals_by_texture_working(&question, counts->table, cell);
}

/* Those of the selected bar or cell, or every matching board. */
static void list_boards(CrdReport *report, CrdCell cell, bool has_cell)
{
    const CrdTally tally = crd_board_counts_in(crd_boards_counts(report)->boards, &cell);

    /* A bar that the filter empties still has its grey boards to show. */
    CrdScenario scenario = report->scenario;
    const bool unfiltered = has_cell && tally.matching == 0 && scenario.filter;
    int total = (int)tally.matching;
    if (unfiltered) {
        /* The filter's streets may have counted each of them several times. */
        scenario.filter = NULL;
        g_autoptr(CrdBoardCounts) all = crd_count_boards(&scenario, NULL);
        total = (int)crd_board_counts_in(all, &cell).all;
    }
    report->listing = (CrdListing){_("Show Boards"), .total = total, .page_size = BOARDS_IN_PAGE};
    /* The ends of the list are freaks such as four aces, so the example comes from inside. A
     * headline of deals leaves no room for one. */
    if (!crd_boards_counts_deals(report))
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
    if (crd_boards_counts_deals(report))
        chart->remark = _("The list leaves the ranges out, so some of it may be in no deal.");
    CrdStagedCards boards[BOARDS_IN_PAGE];
    const int length =
        crd_list_boards(&scenario, &cell, report->listing.first, boards, BOARDS_IN_PAGE);
    for (int i = 0; i < length; i++)
        crd_list_add_cards(chart, boards[i], true);
}

static void add_histograms(CrdReport *report, CrdDimensionSet dimensions, int first_strip)
{
    /* Four histograms sit better as two and two. */
    const int in_strip = crd_count_bits(dimensions) == 4 ? 2 : HISTOGRAMS_IN_STRIP;
    for (int i = 0; dimensions; dimensions &= dimensions - 1, i++)
        crd_report_add_chart(report, crd_histogram_new(report, crd_lowest_bit(dimensions)),
                             (CrdPlace){first_strip + i / in_strip, i % in_strip, 1});
}

static void count(CrdReport *report, CrdMemo *memo, CrdJob *job)
{
    crd_boards_count(report, memo, job);
    if (!crd_job_stopped(job))
        crd_sample_count(report, memo, job);
}

static void compose(CrdReport *report)
{
    const CrdBoardsPageCounts *counts = crd_boards_counts(report);
    const CrdView *view = &report->view;
    CrdDimension solo = CRD_DIM_PAIRING;
    const CrdDimensionSet shown = crd_dimension_find(view->layout.solo.text, &solo)
                                      ? 1U << solo
                                      : crd_boards_options(view)->histograms;
    const bool three_way = crd_boards_options(view)->three_way || !shown ||
                           crd_report_shows_alone(report, CRD_CHART_THREE_WAY);
    const CrdDimensionList by = crd_dimension_list_of(shown | (three_way ? CRD_THREE_WAY : 0));
    g_autofree char *keys = crd_write_dimension_list(&by);
    report->by = crd_report_print(report, "%s", keys);
    if (!crd_boards_compose_headline(report))
        return;

    /* Where it takes three strips, the tall histograms share the last. */
    const CrdDimensionSet tall = 1U << CRD_DIM_HIGH | 1U << CRD_DIM_LOW | 1U << CRD_DIM_HAND;
    const CrdDimensionSet apart = crd_count_bits(shown) > 2 * HISTOGRAMS_IN_STRIP ? tall : 0;
    add_histograms(report, shown & ~apart, 0);
    add_histograms(report, shown & apart, 2);

    /* Neighbours keep their rows level. */
    for (guint i = 0; i < report->charts->len; i++) {
        for (guint j = 0; j < report->charts->len; j++) {
            CrdChart *chart = crd_report_chart(report, i);
            const CrdChart *other = crd_report_chart(report, j);
            if (other->place.strip == chart->place.strip)
                chart->n_rows = MAX(chart->n_rows, crd_chart_n_marks(other));
        }
    }

    if (counts->sample)
        crd_sample_compose(report);
    else if (three_way)
        crd_report_add_chart(report, crd_three_way_new(report),
                             (CrdPlace){CRD_STRIP_AFTER_HISTOGRAMS, 0, 1});

    if ((crd_boards_counts_deals(report) || report->present) &&
        crd_report_shows_alone(report, CRD_CHART_CHANGES))
        crd_report_add_chart(report, crd_changes_chart_new(report), (CrdPlace){.width = 1});
}

static void explain(CrdReport *report, const CrdSubject *selected)
{
    if (crd_boards_counts(report)->sample || report->fault)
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
    CrdTable *table = crd_boards_table(report, &by);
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
    CRD_TABLE_APPEND_MARGIN(table, "share");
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
    .free_counts = crd_boards_counts_free,
    .compose = compose,
    .explain = explain,
    .spare_chart = crd_boards_chart_named,
    .show_by = show_by,
    .tabulate = tabulate,
    .flags = {{"sample", N_("Deal this many random boards, beside the exact shares"), "N",
               crd_boards_read_sample},
              {"seed", N_("The seed of a sample or an estimate (1)"), "S", crd_boards_read_seed},
              {"repeat", N_("Deal this many such samples, and show how their shares spread"), "R",
               crd_boards_read_repeat},
              {"exact-shares", N_("Whether a sample has the exact shares beside it"), "show|hide",
               crd_boards_read_exact_shares}},
    .check_command = crd_boards_check_command,
};
