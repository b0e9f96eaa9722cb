#include "pages/boards/boards-charts.h"

#include "notation/filter-edit.h"
#include "pages/boards/boards-table.h"
#include "pages/boards/deal-marks.h"
#include "words/filter-words.h"
#include "words/numbers.h"
#include "words/scenario-words.h"

#include <glib/gi18n.h>

static void mark_as_boards(CrdChart *chart, CrdMark *mark, const CrdReport *report, CrdTally tally)
{
    const CrdTally total = crd_boards_counts(report)->boards->total;
    const CrdShare unfiltered = crd_share(tally.all, total.all);
    const bool filtered = report->scenario.filter != NULL;
    mark->share = crd_share(tally.matching, total.all);
    chart->bar_unit = CRD_BARS_OF_COUNTS;
    mark->bar.base = tally.all;
    mark->bar.value = tally.matching;
    mark->figure = crd_datum(crd_format_part, mark->share);
    if (filtered) {
        crd_mark_add_share(mark, N_("Matching the filter"), mark->share);
        crd_mark_add_share(mark, N_("Among the matches"),
                           crd_share(tally.matching, total.matching));
    }
    crd_mark_add_share(mark, filtered ? N_("Without the filter") : NULL, unfiltered);

    /* The chance stands beside “a of b”, so it is a ÷ b; without a filter b is the headline. */
    const double whole = filtered ? tally.all : total.all;
    if (whole <= 0 || chart->kind != CRD_CHART_KIND_BARS)
        return;
    mark->extra = crd_datum(crd_format_chance, crd_share(tally.matching, whole));
    if (filtered)
        mark->after = crd_datum_in(_("of %s"), crd_format_part, unfiltered);
}

static CrdMark *add_mark(CrdChart *chart, const CrdReport *report, const CrdDimensionList *by,
                         const CrdBreakdownRow *row)
{
    g_autoptr(GString) key = g_string_new(NULL);
    for (int i = 0; i < by->length; i++)
        g_string_append(g_string_append(key, i > 0 ? "," : ""),
                        crd_dimension_info(by->dimensions[i])->values[row->values[i]].name);

    CrdMark *mark = crd_chart_add_mark(chart, key->str);
    mark->subject = (CrdSubject){CRD_SUBJECT_BOARDS, .boards = {row->cell, by->length == 1,
                                                                by->dimensions[0], row->values[0]}};
    if (crd_boards_counts(report)->sample)
        return mark;
    if (crd_boards_counts_deals(report))
        crd_mark_as_deals(chart, mark, report);
    else
        mark_as_boards(chart, mark, report, row->tally);
    return mark;
}

static void add_legend(CrdChart *chart, const CrdReport *report)
{
    const CrdBoardsPageCounts *counts = crd_boards_counts(report);
    chart->measure = CRD_MEASURE_SHARE;
    chart->measured = crd_boards_counts_deals(report) ? N_("Shares are of all deals.")
                                                      : N_("Shares are of all boards.");
    if (crd_boards_counts_deals(report)) {
        crd_add_deals_legend(chart);
    } else if (report->scenario.filter) {
        crd_chart_add_legend(chart, CRD_SWATCH_BAR, CRD_TONE_ACCENT, _("matches the filter"));
        if (chart->kind == CRD_CHART_KIND_BARS)
            crd_chart_add_legend(chart, CRD_SWATCH_BASE, CRD_TONE_NEUTRAL, _("all boards"));
    } else {
        crd_chart_add_legend(chart, CRD_SWATCH_BAR, CRD_TONE_ACCENT,
                             crd_boards_noun(&report->scenario, counts->boards->total.all));
    }
}

CrdChart *crd_histogram_new(const CrdReport *report, CrdDimension dimension)
{
    const CrdBoardsPageCounts *counts = crd_boards_counts(report);
    const CrdDimensionInfo *info = crd_dimension_info(dimension);
    CrdChart *chart = crd_chart_new(info->name, CRD_CHART_KIND_BARS, _(info->title));
    chart->by = info->name;
    add_legend(chart, report);

    const CrdDimensionList by = {1, {dimension}};
    const CrdValueSet chosen = crd_filter_chosen_values(&report->scenario, dimension);
    /* A zero at the low end is worth seeing: five cards cannot all differ in suit. */
    const int last_value =
        crd_highest_bit(crd_board_catalog_values(counts->boards->catalog, dimension));
    g_autoptr(GArray) rows = crd_boards_break_down(counts->boards, report->scenario.deck, &by);
    for (guint i = 0; i < rows->len; i++) {
        const CrdBreakdownRow *row = &g_array_index(rows, CrdBreakdownRow, i);
        if (row->values[0] > last_value)
            break;
        CrdMark *mark = add_mark(chart, report, &by, row);
        mark->label = crd_value_label(dimension, row->values[0]);
        mark->chosen = (chosen >> row->values[0] & 1) != 0;
    }
    return chart;
}

CrdChart *crd_three_way_new(const CrdReport *report)
{
    const CrdBoardsPageCounts *counts = crd_boards_counts(report);
    CrdChart *chart = crd_chart_new(CRD_CHART_THREE_WAY, CRD_CHART_KIND_PANELS,
                                    report->scenario.filter ? _("The matches, by all three")
                                                            : _("All three together"));
    const CrdDimensionList by = crd_dimension_list_of(CRD_THREE_WAY);
    g_autofree char *keys = crd_write_dimension_list(&by);
    chart->by = crd_chart_keep(chart, keys);
    chart->note = _("rows: most of one suit · columns: most in a straight");
    add_legend(chart, report);

    GPtrArray *const titles[] = {chart->panel_titles, chart->row_titles, chart->column_titles};
    CrdValueSet shown[G_N_ELEMENTS(titles)];
    for (size_t i = 0; i < G_N_ELEMENTS(titles); i++) {
        shown[i] = crd_board_catalog_values(counts->boards->catalog, by.dimensions[i]);
        for (CrdValueSet rest = shown[i]; rest; rest &= rest - 1)
            crd_chart_add_title(chart, titles[i],
                                crd_value_label(by.dimensions[i], crd_lowest_bit(rest)));
    }

    g_autoptr(GArray) rows = crd_boards_break_down(counts->boards, report->scenario.deck, &by);
    for (guint number = 0; number < rows->len; number++) {
        const CrdBreakdownRow *row = &g_array_index(rows, CrdBreakdownRow, number);
        int places[G_N_ELEMENTS(titles)];
        bool visible = true;
        for (size_t i = 0; i < G_N_ELEMENTS(titles); i++) {
            visible = visible && (shown[i] >> row->values[i] & 1);
            places[i] = crd_count_bits(shown[i] & ((1U << row->values[i]) - 1));
        }
        if (visible) {
            CrdMark *mark = add_mark(chart, report, &by, row);
            mark->panel = places[0];
            mark->row = places[1];
            mark->column = places[2];
            mark->chosen = report->scenario.filter && mark->bar.value > 0;
        }
    }
    return chart;
}

CrdChart *crd_boards_chart_named(const CrdReport *report, const char *id)
{
    CrdDimension dimension;
    if (crd_dimension_find(id, &dimension))
        return crd_histogram_new(report, dimension);
    if (g_str_equal(id, CRD_CHART_CHANGES))
        return crd_changes_chart_new(report);
    return g_str_equal(id, CRD_CHART_THREE_WAY) ? crd_three_way_new(report) : NULL;
}
