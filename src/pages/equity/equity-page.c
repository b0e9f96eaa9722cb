/* The Equity page: which charts it shows, where they stand, and its working. */
#include "explain/equity-working.h"
#include "pages/equity/equity-charts.h"
#include "pages/equity/equity-table.h"
#include "report/card-list.h"
#include "report/working-chart.h"
#include "words/no-deal.h"
#include "words/scenario-words.h"

#include <glib/gi18n.h>

static void compose_without_deals(CrdReport *report)
{
    const CrdScenario *scenario = &report->scenario;
    g_autofree char *cause = crd_explain_no_deal(scenario, (1U << scenario->n_seats) - 1,
                                                 CRD_BOARD_CARDS, &report->provenance);
    report->fault = cause ? crd_report_print(report, "%s", cause) : NULL;
    const bool is_table =
        (report->present ? report->present : report)->scenario.n_seats > CRD_MIN_SEATS;
    CrdChart *chart = crd_chart_new(is_table ? CRD_CHART_SEATS : CRD_CHART_SHOWDOWN,
                                    CRD_CHART_KIND_BARS, _("Nothing to count"));
    chart->by = report->by;
    chart->empty = cause ? report->fault : _("No board matches the filter.");
    crd_report_add_chart(report, chart, (CrdPlace){0, 0, 1});
}

enum { MOST_IN_SHORT_LIST = 7 };
static const CrdPlace first_column = {0, 0, 1.1};
static const CrdPlace second_column = {0, 1, 1};

static void add_if(bool wanted, CrdReport *report, CrdChart *(*make)(const CrdReport *),
                   CrdPlace place)
{
    if (wanted)
        crd_report_add_chart(report, make(report), place);
}

static void remark_on_wins(CrdChart *chart, const CrdReport *report)
{
    const CrdEquityPageCounts *counts = crd_equity_counts(report);
    const CrdStanding *own = &counts->table->seats[counts->lead];
    const CrdSeatPhrase now = {_("Now you win %s"), _("Now the opponent wins %s"),
                               _("Now %s wins %s")};
    const CrdFigure wins = crd_format_percent((CrdShare){own->wins, own->deals});
    /* TRANSLATORS: the first %s is “Now you win 36.23%”. */
    chart->remark =
        crd_chart_print(chart, _("%s, and %s are ties."),
                        crd_seat_phrase(&report->scenario, counts->lead, now, wins.text).text,
                        crd_format_percent((CrdShare){own->ties, own->deals}).text);
}

/* The page has four charts at most. Beside a known hand, whose curve is a flat line, the fifth is
 * the curves. Between two ranges it is the bars, whose figures then stand under the streets. */
bool crd_equity_gives_way(const CrdReport *report, const char *chart)
{
    const CrdReport *present = report->present ? report->present : report;
    if (present->scenario.n_seats > CRD_MIN_SEATS || !report->offers_working)
        return false;
    const bool knows_a_hand = crd_has_one_holding(&present->scenario, CRD_YOU) ||
                              crd_has_one_holding(&present->scenario, CRD_OPPONENT);
    return g_str_equal(chart, knows_a_hand ? CRD_CHART_CURVES : CRD_CHART_SHOWDOWN) &&
           crd_equity_has_streets(present) && crd_equity_has_next_card(present) &&
           crd_equity_counts(present)->table->heads_up && !report->view.layout.table_only &&
           !crd_report_asks_for(report, chart);
}

static void compose_heads_up(CrdReport *report)
{
    const bool has_bars = !crd_equity_gives_way(report, CRD_CHART_SHOWDOWN);
    crd_report_add_chart(report, crd_heat_chart_new(report), first_column);
    add_if(has_bars, report, crd_showdown_chart_new, second_column);
    add_if(crd_report_asks_for(report, CRD_CHART_SEATS), report, crd_seats_chart_new,
           second_column);
    add_if(crd_equity_has_streets(report), report, crd_streets_chart_new, second_column);
    if (!has_bars && !report->view.concealment.on)
        remark_on_wins(crd_report_chart(report, report->charts->len - 1), report);
    add_if(crd_equity_counts(report)->table->heads_up &&
               !crd_equity_gives_way(report, CRD_CHART_CURVES),
           report, crd_curves_chart_new, second_column);
    add_if(crd_equity_has_next_card(report), report, crd_next_card_chart_new, second_column);
}

static void compose_table(CrdReport *report, const CrdReport *present)
{
    /* Where every hand is known, the map would be one cell. */
    const bool has_heat =
        !crd_has_one_holding(&present->scenario, crd_equity_counts(report)->mapped) ||
        crd_report_asks_for(report, CRD_CHART_HEAT);
    add_if(has_heat, report, crd_heat_chart_new, first_column);
    add_if(!has_heat, report, crd_seats_chart_new, first_column);
    /* Two long lists of seats do not fit in one column. */
    const bool has_streets = crd_equity_has_streets(report);
    const bool is_long =
        crd_count_bits(crd_scenario_live_seats(&present->scenario)) > MOST_IN_SHORT_LIST;
    add_if(has_streets && is_long && has_heat, report, crd_streets_chart_new, first_column);
    add_if(has_heat, report, crd_seats_chart_new, second_column);
    add_if(has_streets && !(is_long && has_heat), report, crd_streets_chart_new, second_column);
    add_if(crd_report_asks_for(report, CRD_CHART_SHOWDOWN), report, crd_showdown_chart_new,
           second_column);
    add_if(crd_equity_has_next_card(report), report, crd_next_card_chart_new, second_column);
}

static void compose(CrdReport *report)
{
    crd_equity_compose_caption(report);
    report->by = "player";
    const CrdTableEquity *table = crd_equity_counts(report)->table;
    const CrdReport *present = report->present ? report->present : report;
    report->offers_working = table->seats[table->seat].deals.value > 0;
    if (!report->offers_working)
        compose_without_deals(report);
    else if (present->scenario.n_seats == CRD_MIN_SEATS)
        compose_heads_up(report);
    else
        compose_table(report, present);
}

/* Of the selected holding, card or seat, or else of the headline. */
static CrdWorking *working_of(const CrdReport *report, const CrdSubject *selected)
{
    const CrdScenario *scenario = &report->scenario;
    const CrdEquityPageCounts *counts = crd_equity_counts(report);
    CrdEquityFigures figures = {scenario, counts->table, report->view.question.precision};
    if (selected->kind == CRD_SUBJECT_HOLDING && counts->holdings) {
        const CrdSeatPhrase with = {_("your equity with %s"), _("the opponent’s equity with %s"),
                                    _("%s’s equity with %s")};
        const CrdStanding standing =
            crd_holding_standing(counts->holdings, counts->mapped, &selected->holding);
        figures.counts = counts->holdings;
        return crd_standing_working(&figures,
                                    crd_seat_phrase(scenario, counts->mapped, with,
                                                    crd_holding_name(&selected->holding).text)
                                        .text,
                                    &standing);
    }
    if (selected->kind == CRD_SUBJECT_CARD && counts->has_cards) {
        const CrdSeatPhrase after = {_("your equity after %s"), _("the opponent’s equity after %s"),
                                     _("%s’s equity after %s")};
        return crd_standing_working(
            &figures,
            crd_seat_phrase(scenario, counts->lead, after, crd_card_symbol(selected->card).text)
                .text,
            &counts->table->by_card[selected->card]);
    }
    const bool is_seat =
        selected->kind == CRD_SUBJECT_SEAT && crd_seat_is_live(scenario, selected->seat);
    return crd_equity_working(&figures, is_seat ? selected->seat : counts->lead);
}

static void explain(CrdReport *report, const CrdSubject *selected)
{
    if (!report->offers_working)
        return;
    if (crd_report_wants_working(report))
        crd_report_add_working(report, working_of(report, selected), CRD_WORKING_WIDE,
                               (CrdPlace){1, 0, 1});
    if (selected->kind == CRD_SUBJECT_HOLDING)
        crd_list_holding(report, &selected->holding);
}

static bool show_by(CrdView *view, const CrdScenario *scenario, const char *by, GError **error)
{
    CrdEquityOptions *options = crd_equity_edit(view);
    if (!crd_read_equity_rows(by, &options->rows, error))
        return false;
    options->has_rows = true;
    if (!view->question.names_player)
        view->question.player = CRD_YOU;
    if (options->rows != CRD_ROWS_SEATS)
        view->layout.solo =
            crd_chart_id(options->rows == CRD_ROWS_CARDS ? CRD_CHART_NEXT_CARD : CRD_CHART_HEAT);
    return true;
}

static CrdTable *tabulate(const CrdReport *report, const char *by)
{
    const CrdEquityPageCounts *counts = crd_equity_counts(report);
    CrdEquityRows rows = CRD_ROWS_SEATS;
    crd_read_equity_rows(by, &rows, NULL);
    return crd_equity_table(&report->scenario, counts->table, rows, counts->lead);
}

static bool check_command(const CrdCommand *command, GError **error)
{
    const CrdQuestion *question = &command->view->question;
    return !question->names_player || crd_seat_is_live(command->scenario, question->player) ||
           crd_fail(error, _("--player: seat %d has folded, so it has no equity"),
                    (int)question->player + 1);
}

const CrdPageInfo crd_equity_page = {
    .name = "equity",
    .title = N_("Equity"),
    .summary = N_("Two to ten players to showdown, --by player, type, combo or card"),
    .has_player = true,
    .is_showdown = true,
    .count = crd_equity_count,
    .free_counts = crd_equity_free_counts,
    .compose = compose,
    .explain = explain,
    .show_by = show_by,
    .tabulate = tabulate,
    .check_command = check_command,
};
