/* Each live seat's equity as the board came: before the flop, and then street by street. */
#include "notation/scenario-names.h"
#include "pages/equity/equity-charts.h"
#include "pages/equity/equity-table.h"
#include "words/scenario-words.h"

#include <glib/gi18n.h>

static const char *round_name(int round)
{
    return round == 0 ? "preflop" : crd_street_name(crd_round_cards(round));
}

static const char *round_title(int round)
{
    return round == 0 ? _("Preflop") : crd_street_title(crd_round_cards(round));
}

static CrdTable *tabulate(const CrdReport *report, const CrdChart *chart)
{
    const CrdEquityPageCounts *counts = crd_equity_counts(report);
    CrdTable *table = crd_table_new();
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_KEY, "street", "player");
    crd_table_add_standing_columns(table);
    for (int round = 0; round < counts->n_rounds; round++) {
        const CrdTableEquity *then = counts->rounds[round];
        for (unsigned rest = then ? crd_scenario_live_seats(&report->scenario) : 0; rest;
             rest &= rest - 1) {
            crd_table_add_text(table, round_name(round));
            crd_table_add_text(table, crd_seat_number(crd_lowest_bit(rest)));
            crd_table_add_standing(table, &then->seats[crd_lowest_bit(rest)],
                                   then->provenance.kind);
        }
    }
    CRD_TABLE_APPEND_MARGIN(table, "equity");
    return table;
}

static void add_cell(CrdChart *chart, const CrdReport *report, CrdSeat seat, int round)
{
    const CrdTableEquity *then = crd_equity_counts(report)->rounds[round];
    CrdMark *mark = crd_chart_add_mark(
        chart, crd_figure("%s,%s", round_name(round), crd_seat_number(seat)).text);
    mark->label = crd_chart_keep(chart, crd_seat_title(&report->scenario, seat).text);
    mark->name = crd_chart_print(chart, "%s · %s", mark->label, round_title(round));
    mark->subject = (CrdSubject){CRD_SUBJECT_RESULT, .showdown = {seat, CRD_RESULT_WIN}};
    mark->tone = crd_seat_tone(seat);
    mark->row = (int)seat;
    mark->column = round;
    if (!then)
        crd_mark_await_figure(mark);
    else if (crd_mark_describe_standing(mark, &then->seats[seat], then->provenance.kind))
        mark->figure = crd_datum(crd_format_brief_percent, mark->share);
}

CrdChart *crd_streets_chart_new(const CrdReport *report)
{
    const CrdEquityPageCounts *counts = crd_equity_counts(report);
    CrdChart *chart =
        crd_chart_new(CRD_CHART_STREETS, CRD_CHART_KIND_MATRIX, _("Equity street by street, in %"));
    chart->tabulate = tabulate;
    chart->measure = CRD_MEASURE_EQUITY;
    chart->note = report->scenario.filter ? _("given the filter") : NULL;
    chart->n_columns = counts->n_rounds;
    crd_chart_add_words(chart, _("Each street knows only the cards dealt so far."));
    for (int round = 0; round < CRD_N_ROUNDS; round++)
        crd_chart_add_title(chart, chart->column_titles, round_title(round));
    for (unsigned rest = crd_scenario_live_seats(&report->scenario); rest; rest &= rest - 1) {
        for (int round = 0; round < counts->n_rounds; round++)
            add_cell(chart, report, crd_lowest_bit(rest), round);
    }
    return chart;
}
