#include "pages/boards/deal-marks.h"

#include "words/filter-words.h"

#include <glib/gi18n.h>
#include <math.h>

enum { LARGEST_CHANGES = 14 };

typedef struct {
    CrdShare boards;
    CrdShare deals;
    CrdShare unfiltered; /* of the deals */
    double before;
    double after;
} Shift;

static Shift shift_of(const CrdReport *report, const CrdCell *cell, GStringChunk *store)
{
    const CrdBoardsPageCounts *counts = crd_boards_counts(report);
    const CrdTally boards = crd_board_counts_in(counts->boards, cell);
    const CrdDealTally deals = crd_boards_tally_in(report, cell);
    const double all = (double)counts->total.all;
    return (Shift){crd_share(boards.matching, counts->boards->total.all),
                   crd_boards_share(report, deals.matching, counts->total.all, store),
                   crd_boards_share(report, deals.all, counts->total.all, store),
                   boards.matching / counts->boards->total.all,
                   all > 0 ? (double)deals.matching / all : 0};
}

static CrdDatum move_of(const Shift *shift)
{
    const CrdCount after = shift->deals.part.kind == CRD_COUNT_ESTIMATE
                               ? crd_share_quotient(shift->deals)
                               : crd_count_weighted(shift->after);
    return crd_datum(crd_format_points, crd_share_of_one(crd_count_difference(
                                            crd_count_weighted(shift->before), after, NULL)));
}

void crd_mark_as_deals(const CrdChart *chart, CrdMark *mark, const CrdReport *report)
{
    const Shift shift = shift_of(report, &mark->subject.boards.cell, chart->strings);
    const bool drawn = shift.deals.part.kind == CRD_COUNT_ESTIMATE;
    /* With no such board there is no such deal, which an estimate knows too. */
    const bool estimated = drawn && shift.before > 0;
    const CrdShare after = estimated ? shift.deals : crd_fraction(shift.after);
    const CrdDatum move = move_of(&shift);
    mark->share = drawn && !estimated ? shift.boards : shift.deals;
    crd_mark_add_share(mark, N_("Boards"), shift.boards);
    if (drawn == estimated) {
        crd_mark_add_share(mark, N_("Deals"), shift.deals);
        crd_mark_add_detail(mark, NULL,
                            crd_datum_in(_("The ranges move it by %s"), move.format, move.share));
    }
    mark->bar.base = shift.before;
    mark->bar.value = shift.after;
    mark->figure =
        crd_datum(chart->excerpt_of ? crd_format_first : crd_format_first_briefly, after);
    if (shift.before > 0)
        mark->before = crd_datum_in("%s →", crd_format_first, crd_fraction(shift.before));
    /* An estimate's margin takes the room of the move, except where the moves are ranked. */
    if (shift.before > 0)
        mark->after =
            estimated && !chart->excerpt_of ? crd_datum(crd_format_first_margin, after) : move;
    if (chart->kind == CRD_CHART_KIND_BARS) {
        mark->extra = crd_datum(crd_format_second, after);
    } else if (shift.before == 0 && shift.unfiltered.part.value > 0) {
        /* The filter has emptied it, which sets it apart from a cell that no board can reach. */
        mark->bar.base = crd_share_quotient(shift.unfiltered).value;
        crd_mark_add_share(mark, N_("Without the filter"), shift.unfiltered);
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
static GArray *list_changes(const CrdReport *report, GStringChunk *store)
{
    GArray *changes = g_array_new(FALSE, FALSE, sizeof(Change));
    for (int dimension = 0; dimension < CRD_N_DIMENSIONS; dimension++) {
        /* The last ones largely repeat others, so they take part only while they are shown. */
        if (dimension >= CRD_DIM_LOW &&
            !(crd_boards_options(&report->view)->histograms >> dimension & 1))
            continue;
        for (int value = 0; value < crd_dimension_info(dimension)->n_values; value++) {
            Change change = {.dimension = dimension, .value = value};
            change.cell.values[dimension] = 1U << value;
            const Shift shift = shift_of(report, &change.cell, store);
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
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_KEY, "dimension", "value");
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_COUNT, "count");
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_SHARE, "share", "share_without_ranges");
    g_autoptr(GArray) changes = list_changes(report, table->strings);
    for (guint i = 0; i < changes->len; i++) {
        const Change *change = &g_array_index(changes, Change, i);
        const Shift shift = shift_of(report, &change->cell, table->strings);
        crd_table_add_text(table, crd_dimension_info(change->dimension)->name);
        crd_table_add_text(table,
                           crd_dimension_info(change->dimension)->values[change->value].name);
        crd_table_add_count(table, shift.deals.part);
        crd_table_add_share(table, shift.deals);
        crd_table_add_share(table, shift.boards);
    }
    CRD_TABLE_APPEND_MARGIN(table, "share");
    return table;
}

CrdChart *crd_changes_chart_new(const CrdReport *report)
{
    CrdChart *chart =
        crd_chart_new(CRD_CHART_CHANGES, CRD_CHART_KIND_BARS, _("What the ranges change most"));
    chart->tabulate = tabulate;
    chart->measure = CRD_MEASURE_SHARE;
    chart->bar_unit = CRD_BARS_OF_POINTS;
    chart->excerpt_of = chart->id;
    chart->empty = _("No board matches the filter.");
    crd_chart_add_legend(chart, CRD_SWATCH_BAR, CRD_TONE_MORE, _("likelier with the ranges"));
    crd_chart_add_legend(chart, CRD_SWATCH_BAR, CRD_TONE_LESS, _("rarer"));
    crd_chart_add_words(chart, _("Bars are differences, in percentage points (pt)."));

    g_autoptr(GArray) changes = list_changes(report, chart->strings);
    const guint n_shown = report->present ? changes->len : MIN(changes->len, LARGEST_CHANGES);
    for (guint i = 0; i < n_shown; i++) {
        const Change *change = &g_array_index(changes, Change, i);
        const CrdDimensionInfo *info = crd_dimension_info(change->dimension);
        CrdMark *mark = crd_chart_add_mark(
            chart, crd_chart_print(chart, "%s=%s", info->name, info->values[change->value].name));
        mark->subject = (CrdSubject){CRD_SUBJECT_BOARDS, .boards.cell = change->cell};
        crd_mark_as_deals(chart, mark, report);
        mark->label = crd_chart_print(chart, "%s: %s", _(info->title),
                                      crd_value_label(change->dimension, change->value));
        mark->tone = change->change > 0 ? CRD_TONE_MORE : CRD_TONE_LESS;
        mark->bar.base = 0;
        mark->bar.value = fabs(change->change) < CRD_LEAST_SHARE_CHANGE ? 0 : fabs(change->change);
    }
    return chart;
}
