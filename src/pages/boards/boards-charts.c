#include "pages/boards/boards-charts.h"

#include "notation/filter-edit.h"
#include "pages/boards/boards-table.h"
#include "pages/boards/deal-marks.h"
#include "words/filter-words.h"
#include "words/numbers.h"
#include "words/phrase.h"
#include "words/scenario-words.h"

#include <glib/gi18n.h>
#include <string.h>

static const char *describe(CrdChart *chart, const CrdReport *report, const CrdBreakdownRow *row)
{
    const CrdTally total = crd_boards_counts(report)->boards->total;
    g_autofree char *words = crd_cell_in_words(&row->cell);
    g_autofree char *name = crd_capitalised(words);
    const CrdFigure of_all = crd_format_three_ways(row->tally.all, total.all);
    CrdPhrase text;
    text.length = 0;
    if (report->scenario.filter)
        CRD_PHRASE_ADD(
            &text,
            CRD_OFTEN(
                _("%s\nMatching the filter: %s\nAmong the matches: %s\nWithout the filter: %s")),
            name, crd_format_three_ways(row->tally.matching, total.all).text,
            crd_format_three_ways(row->tally.matching, total.matching).text, of_all.text);
    else
        CRD_PHRASE_ADD(&text, "%s\n%s", name, of_all.text);
    return crd_chart_keep(chart, text.text);
}

static CrdMark *add_mark(CrdChart *chart, const CrdReport *report, const CrdDimensionList *by,
                         const CrdBreakdownRow *row)
{
    g_autoptr(GString) key = g_string_new(NULL);
    for (int i = 0; i < by->length; i++)
        g_string_append(g_string_append(key, i > 0 ? "," : ""),
                        crd_dimension_info(by->dimensions[i])->values[row->values[i]].name);

    CrdMark *mark = crd_chart_add_mark(chart, key->str);
    if (crd_boards_counts(report)->deals) {
        crd_mark_as_deals(chart, mark, report, &row->cell);
        return mark;
    }

    /* The chance stands beside “a of b”, so it is a ÷ b; without a filter b is the headline. */
    const CrdTally tally = row->tally;
    const bool filtered = report->scenario.filter != NULL;
    const double whole = filtered ? tally.all : crd_boards_counts(report)->boards->total.all;
    if (whole > 0)
        mark->extra = crd_chart_keep(chart, crd_format_chance(tally.matching, whole).text);
    mark->share = (CrdShare){tally.matching, crd_boards_counts(report)->boards->total.all};
    mark->base = tally.all;
    mark->value = tally.matching;
    mark->figure = crd_chart_keep(chart, crd_format_count(tally.matching).text);
    mark->description = describe(chart, report, row);
    if (filtered && tally.all > 0 && chart->kind == CRD_CHART_KIND_BARS)
        mark->after = crd_chart_print(chart, _("of %s"), crd_format_count(tally.all).text);
    return mark;
}

static void add_legend(CrdChart *chart, const CrdReport *report)
{
    chart->measure = CRD_MEASURE_SHARE;
    chart->measured = crd_boards_counts(report)->deals ? N_("Shares are of all deals.")
                                                       : N_("Shares are of all boards.");
    if (crd_boards_counts(report)->deals) {
        crd_add_deals_legend(chart);
    } else if (report->scenario.filter) {
        crd_chart_add_legend(chart, CRD_SWATCH_BAR, CRD_TONE_ACCENT, _("matches the filter"));
        if (chart->kind == CRD_CHART_KIND_BARS)
            crd_chart_add_legend(chart, CRD_SWATCH_BASE, CRD_TONE_NEUTRAL, _("all boards"));
    } else {
        crd_chart_add_legend(
            chart, CRD_SWATCH_BAR, CRD_TONE_ACCENT,
            crd_street_noun(report->scenario.street, crd_boards_counts(report)->boards->total.all));
    }
}

CrdChart *crd_histogram_new(const CrdReport *report, CrdDimension dimension)
{
    const CrdDimensionInfo *info = crd_dimension_info(dimension);
    CrdChart *chart = crd_chart_new(info->name, CRD_CHART_KIND_BARS, _(info->title));
    chart->by = info->name;
    add_legend(chart, report);

    const CrdDimensionList by = {1, {dimension}};
    const CrdValueSet chosen = crd_filter_chosen_values(&report->scenario, dimension);
    /* A zero at the low end is worth seeing: five cards cannot all differ in suit. */
    const int last_value = crd_highest_bit(
        crd_board_catalog_values(crd_boards_counts(report)->boards->catalog, dimension));
    g_autoptr(GArray) rows =
        crd_boards_break_down(crd_boards_counts(report)->boards, report->scenario.deck, &by);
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
        shown[i] =
            crd_board_catalog_values(crd_boards_counts(report)->boards->catalog, by.dimensions[i]);
        for (CrdValueSet rest = shown[i]; rest; rest &= rest - 1)
            crd_chart_add_title(chart, titles[i],
                                crd_value_label(by.dimensions[i], crd_lowest_bit(rest)));
    }

    g_autoptr(GArray) rows =
        crd_boards_break_down(crd_boards_counts(report)->boards, report->scenario.deck, &by);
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
            mark->chosen = report->scenario.filter && mark->value > 0;
        }
    }
    return chart;
}

bool crd_mark_cell(const CrdMarkId *mark, CrdCell *cell)
{
    /* A bar among those of other dimensions names its own: "high=A". */
    const char *equals = strchr(mark->key, '=');
    g_autofree char *own = equals ? g_strndup(mark->key, equals - mark->key) : NULL;
    g_auto(GStrv) names = g_strsplit(equals ? equals + 1 : mark->key, ",", -1);
    CrdDimensionList by = crd_dimension_list_of(CRD_THREE_WAY);
    const bool three_way = !own && g_str_equal(mark->chart.text, CRD_CHART_THREE_WAY);
    if (!three_way && !crd_read_dimension_list(own ? own : mark->chart.text, &by, NULL))
        return false;
    if ((int)g_strv_length(names) != by.length)
        return false;

    CrdCell found = {0};
    for (int i = 0; i < by.length; i++) {
        int value = 0;
        if (!crd_dimension_find_value(by.dimensions[i], names[i], &value))
            return false;
        found.values[by.dimensions[i]] = 1U << value;
    }
    *cell = found;
    return true;
}
