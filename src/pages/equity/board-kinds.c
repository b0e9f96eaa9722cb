#include "pages/equity/board-kinds.h"

#include "notation/filter-edit.h"
#include "pages/boards/boards-table.h"
#include "pages/equity/equity-charts.h"
#include "pages/equity/equity-table.h"
#include "words/filter-words.h"
#include "words/scenario-words.h"

#include <glib/gi18n.h>

/* Of CrdBreakdownRow; empty if nothing was counted. */
static GArray *rows_by(const CrdReport *report, const CrdDimensionList *by)
{
    const CrdEquityByBoard *counts = crd_equity_counts(report)->by_board;
    if (counts)
        return crd_boards_break_down(counts->boards, report->scenario.deck, by);
    g_autoptr(CrdBoardCounts) none =
        crd_board_counts_new(crd_board_catalog_get(report->scenario.deck, report->scenario.street));
    return crd_boards_break_down(none, report->scenario.deck, by);
}

static CrdSeatSums sums_of(const CrdEquityByBoard *counts, const CrdBreakdownRow *row)
{
    return row->tally.matching > 0 ? crd_board_equity_in(counts->equity, &row->cell)
                                   : (CrdSeatSums){0};
}

static void add_figures(CrdTable *table, const CrdReport *report, const CrdBreakdownRow *row)
{
    const CrdEquityByBoard *counts = crd_equity_counts(report)->by_board;
    const CrdSeatSums sums = sums_of(counts, row);
    const CrdCountKind kind = counts ? counts->equity->provenance.kind : CRD_COUNT_WHOLE;
    const CrdStanding standing = crd_seat_sums_standing(&sums, kind, table->strings);
    crd_table_add_standing(table, &standing, kind);
}

CrdTable *crd_kinds_equity_table(const CrdReport *report, const CrdDimensionList *by)
{
    CrdTable *table = crd_table_new();
    for (int i = 0; i < by->length; i++)
        CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_KEY, crd_dimension_info(by->dimensions[i])->name);
    crd_table_add_standing_columns(table);
    g_autoptr(GArray) rows = rows_by(report, by);
    for (guint number = 0; number < rows->len; number++) {
        const CrdBreakdownRow *row = &g_array_index(rows, CrdBreakdownRow, number);
        for (int i = 0; i < by->length; i++)
            crd_table_add_text(table,
                               crd_dimension_info(by->dimensions[i])->values[row->values[i]].name);
        add_figures(table, report, row);
    }
    CRD_TABLE_APPEND_MARGIN(table, "equity");
    return table;
}

CrdTable *crd_shown_kinds_table(const CrdReport *report)
{
    CrdTable *table = crd_table_new();
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_KEY, "dimension", "value");
    crd_table_add_standing_columns(table);
    for (CrdDimensionSet rest = crd_equity_dimensions_shown(&report->view); rest;
         rest &= rest - 1) {
        const CrdDimensionInfo *info = crd_dimension_info(crd_lowest_bit(rest));
        g_autoptr(GArray) rows = rows_by(report, &(CrdDimensionList){1, {crd_lowest_bit(rest)}});
        for (guint number = 0; number < rows->len; number++) {
            const CrdBreakdownRow *row = &g_array_index(rows, CrdBreakdownRow, number);
            crd_table_add_text(table, info->name);
            crd_table_add_text(table, info->values[row->values[0]].name);
            add_figures(table, report, row);
        }
    }
    CRD_TABLE_APPEND_MARGIN(table, "equity");
    return table;
}

static void describe(CrdChart *chart, CrdMark *mark, const CrdReport *report,
                     const CrdBreakdownRow *row)
{
    const CrdEquityByBoard *counts = crd_equity_counts(report)->by_board;
    const CrdCountKind kind = counts->equity->provenance.kind;
    const CrdSeatSums sums = sums_of(counts, row);
    const CrdStanding standing = crd_board_equity_standing(counts->equity, &sums, chart->strings);
    if (!crd_mark_describe_standing(mark, &standing,
                                    row->tally.matching > 0 ? kind : CRD_COUNT_WHOLE)) {
        mark->figure = crd_text_datum("–");
        return;
    }
    const CrdShare deals = crd_sum_share(sums.lanes[CRD_LANE_DEALS],
                                         counts->total.lanes[CRD_LANE_DEALS], kind, chart->strings);
    crd_mark_add_detail(mark, N_("Share of the deals"), crd_datum(crd_format_percent, deals));
    mark->figure = crd_datum(crd_format_percent, mark->share);
    mark->bar.value = crd_share_quotient(mark->share).value;
    const CrdCount average = crd_share_quotient(report->caption.share);
    const CrdCount gap = crd_count_difference(average, crd_share_quotient(mark->share), NULL);
    if (gap.kind != CRD_COUNT_ESTIMATE)
        mark->after = crd_datum(crd_format_points, crd_share_of_one(gap));
    mark->bar.marker = average.value;
    mark->bar.has_marker = true;
}

/* A kind that only the filter rules out keeps its row, so that no row moves at a click. */
static CrdChart *chart_new(const CrdReport *report, CrdDimension dimension)
{
    const CrdDimensionInfo *info = crd_dimension_info(dimension);
    CrdChart *chart = crd_chart_new(info->name, CRD_CHART_KIND_BARS, _(info->title));
    chart->by = info->name;
    chart->measure = CRD_MEASURE_EQUITY;
    const CrdSeat seat = crd_equity_counts(report)->lead;
    const CrdSeatPhrase whose = {_("your equity"), _("the opponent’s equity"), _("%s’s equity")};
    crd_chart_add_legend(chart, CRD_SWATCH_BAR, crd_seat_tone(seat),
                         crd_seat_phrase(&report->scenario, seat, whose, NULL).text);
    crd_chart_add_legend(chart, CRD_SWATCH_MARKER, CRD_TONE_SAMPLE, _("the average"));
    const CrdScenario street = CRD_SCENARIO_OF(report->scenario.deck, report->scenario.street);
    /* TRANSLATORS: %s is “flops”, “turn boards” or “river boards”. */
    crd_chart_add_words(chart, crd_figure(_("kinds of %s"), crd_boards_noun(&street, 2)).text);

    const CrdValueSet chosen = crd_filter_chosen_values(&report->scenario, dimension);
    g_autoptr(GArray) rows = rows_by(report, &(CrdDimensionList){1, {dimension}});
    for (guint number = 0; number < rows->len; number++) {
        const CrdBreakdownRow *row = &g_array_index(rows, CrdBreakdownRow, number);
        const int value = row->values[0];
        if (row->tally.all == 0)
            continue;
        CrdMark *mark = crd_chart_add_mark(chart, info->values[value].name);
        mark->subject =
            (CrdSubject){CRD_SUBJECT_BOARDS, .boards = {row->cell, true, dimension, value}};
        mark->label = crd_value_label(dimension, value);
        mark->chosen = (chosen >> value & 1) != 0;
        mark->tone = crd_seat_tone(seat);
        mark->bar.base = 1;
        describe(chart, mark, report, row);
    }
    return chart;
}

/* In their order, with the break where it leaves the columns most nearly even. */
static void add_in_two_columns(CrdReport *report, GPtrArray *charts)
{
    enum { TITLE_ROWS = 2 };
    int rest = 0;
    for (guint i = 0; i < charts->len; i++)
        rest += crd_chart_n_marks(charts->pdata[i]) + TITLE_ROWS;
    int first = 0;
    int column = 0;
    for (guint i = 0; i < charts->len; i++) {
        const int rows = crd_chart_n_marks(charts->pdata[i]) + TITLE_ROWS;
        if (i > 0 && first + rows > rest)
            column = 1;
        first += rows;
        rest -= rows;
        crd_report_add_chart(report, charts->pdata[i], (CrdPlace){0, column, 1});
    }
}

void crd_equity_compose_kinds(CrdReport *report)
{
    g_autoptr(GPtrArray) charts = g_ptr_array_new();
    for (CrdDimensionSet rest = crd_equity_dimensions_shown(&report->view); rest; rest &= rest - 1)
        g_ptr_array_add(charts, chart_new(report, crd_lowest_bit(rest)));
    add_in_two_columns(report, charts);

    CrdChart *last = charts->pdata[charts->len - 1];
    for (guint i = 0; i < charts->len; i++) {
        if (crd_report_shows_alone(report, ((CrdChart *)charts->pdata[i])->id))
            last = charts->pdata[i];
    }
    last->needs_legend = true;
    if (crd_equity_counts(report)->by_board)
        last->remark = crd_remark_on_average(
            last, report, _("Weighted by their deals, the kinds average %s, as in the headline."),
            _("Weighted by their deals, the kinds average %s."));
}
