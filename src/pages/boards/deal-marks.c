#include "pages/boards/deal-marks.h"

#include "words/filter-words.h"
#include "words/numbers.h"
#include "words/scenario-words.h"

#include <glib/gi18n.h>
#include <math.h>

enum { LARGEST_CHANGES = 14 };

typedef struct {
    CrdTally boards;
    CrdTally deals;
    double before;
    double after;
} Shift;

static Shift shift_of(const CrdReport *report, const CrdCell *cell)
{
    Shift shift = {crd_board_counts_in(crd_boards_counts(report)->boards, cell),
                   crd_board_counts_in(crd_boards_population(report), cell), 0, 0};
    shift.before = shift.boards.matching / crd_boards_counts(report)->boards->total.all;
    if (crd_boards_population(report)->total.all > 0)
        shift.after = shift.deals.matching / crd_boards_population(report)->total.all;
    return shift;
}

void crd_mark_as_deals(CrdChart *chart, CrdMark *mark, const CrdReport *report, const CrdCell *cell)
{
    const Shift shift = shift_of(report, cell);
    const CrdFigure points = crd_format_points(crd_difference(shift.before, shift.after));
    g_autofree char *words = crd_cell_in_words(cell);
    g_autofree char *name = crd_capitalised(words);
    mark->description = crd_chart_print(
        chart, _("%s\nBoards: %s\nDeals: %s\nThe ranges move it by %s"), name,
        crd_format_three_ways(shift.boards.matching, crd_boards_counts(report)->boards->total.all)
            .text,
        crd_format_three_ways(shift.deals.matching, crd_boards_population(report)->total.all).text,
        points.text);
    mark->share = (CrdShare){shift.deals.matching, crd_boards_population(report)->total.all};
    mark->base = shift.before;
    mark->value = shift.after;
    mark->figure = crd_chart_keep(chart, crd_format_first(shift.after, 1).text);
    mark->after = shift.before > 0 ? crd_chart_keep(chart, points.text) : NULL;
    if (chart->kind == CRD_CHART_KIND_BARS) {
        mark->before = shift.before > 0
                           ? crd_chart_print(chart, "%s →", crd_format_first(shift.before, 1).text)
                           : NULL;
        mark->extra = crd_chart_keep(chart, crd_format_second(shift.after, 1).text);
    } else if (shift.boards.matching == 0 && shift.deals.all > 0) {
        /* The filter has emptied it, which sets it apart from a cell that no board can reach. */
        mark->base = shift.deals.all / crd_boards_population(report)->total.all;
        mark->description = crd_chart_print(
            chart, _("%s\nWithout the filter: %s"), mark->description,
            crd_format_three_ways(shift.deals.all, crd_boards_population(report)->total.all).text);
    }
}

void crd_add_deals_legend(CrdChart *chart)
{
    if (chart->kind == CRD_CHART_KIND_BARS)
        crd_chart_add_legend(chart, CRD_SWATCH_BASE, CRD_TONE_NEUTRAL, _("share of boards"));
    crd_chart_add_legend(chart, CRD_SWATCH_BAR, CRD_TONE_ACCENT,
                         _("share of deals, with the ranges counted"));
}

typedef struct {
    CrdDimension dimension;
    int value;
    CrdCell cell;
    double change;
} Change;

static int by_size(const Change *a, const Change *b)
{
    return (fabs(a->change) < fabs(b->change)) - (fabs(a->change) > fabs(b->change));
}

/* An array of Change, largest first. */
static GArray *list_changes(const CrdReport *report)
{
    GArray *changes = g_array_new(FALSE, FALSE, sizeof(Change));
    for (int dimension = 0; dimension < CRD_N_DIMENSIONS; dimension++) {
        for (int value = 0; value < crd_dimension_info(dimension)->n_values; value++) {
            Change change = {.dimension = dimension, .value = value};
            change.cell.values[dimension] = 1U << value;
            const Shift shift = shift_of(report, &change.cell);
            change.change = shift.after - shift.before;
            if (shift.before > 0)
                g_array_append_val(changes, change);
        }
    }
    g_array_sort(changes, (GCompareFunc)by_size);
    return changes;
}

static CrdTable *tabulate(const CrdReport *report, const CrdChart *chart)
{
    CrdTable *table = crd_table_new();
    crd_table_add_column(table, "dimension", CRD_COLUMN_KEY);
    crd_table_add_column(table, "value", CRD_COLUMN_KEY);
    crd_table_add_column(table, "count", CRD_COLUMN_COUNT);
    crd_table_add_column(table, "share", CRD_COLUMN_SHARE);
    crd_table_add_column(table, "share_without_ranges", CRD_COLUMN_SHARE);
    g_autoptr(GArray) changes = list_changes(report);
    for (guint i = 0; i < changes->len; i++) {
        const Change *change = &g_array_index(changes, Change, i);
        const Shift shift = shift_of(report, &change->cell);
        crd_table_add_text(table, crd_dimension_info(change->dimension)->name);
        crd_table_add_text(table,
                           crd_dimension_info(change->dimension)->values[change->value].name);
        crd_table_add_count(table, shift.deals.matching);
        crd_table_add_share(table, shift.deals.matching, crd_boards_population(report)->total.all);
        crd_table_add_share(table, shift.before, 1);
    }
    return table;
}

CrdChart *crd_changes_chart_new(const CrdReport *report)
{
    CrdChart *chart =
        crd_chart_new(CRD_CHART_CHANGES, CRD_CHART_KIND_BARS, _("What the ranges change most"));
    chart->tabulate = tabulate;
    chart->measure = CRD_MEASURE_SHARE;
    chart->excerpt_of = chart->id;
    chart->empty = _("No board matches the filter.");
    crd_chart_add_legend(chart, CRD_SWATCH_BAR, CRD_TONE_MORE, _("likelier with the ranges"));
    crd_chart_add_legend(chart, CRD_SWATCH_BAR, CRD_TONE_LESS, _("rarer"));
    crd_chart_add_legend(chart, CRD_SWATCH_NONE, CRD_TONE_NEUTRAL,
                         _("Bars are differences, in percentage points (pt)."));

    g_autoptr(GArray) changes = list_changes(report);
    const guint n_shown = report->present ? changes->len : MIN(changes->len, LARGEST_CHANGES);
    for (guint i = 0; i < n_shown; i++) {
        const Change *change = &g_array_index(changes, Change, i);
        const CrdDimensionInfo *info = crd_dimension_info(change->dimension);
        CrdMark *mark = crd_chart_add_mark(
            chart, crd_chart_print(chart, "%s=%s", info->name, info->values[change->value].name));
        crd_mark_as_deals(chart, mark, report, &change->cell);
        mark->label = crd_chart_print(chart, "%s: %s", _(info->title),
                                      crd_value_label(change->dimension, change->value));
        mark->tone = change->change > 0 ? CRD_TONE_MORE : CRD_TONE_LESS;
        mark->base = 0;
        mark->value = fabs(change->change) < CRD_LEAST_SHARE_CHANGE ? 0 : fabs(change->change);
    }
    return chart;
}
