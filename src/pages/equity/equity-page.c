/* The Equity page: which charts it shows, where they stand, and its working. */
#include "explain/equity-working.h"
#include "pages/equity/board-kinds.h"
#include "pages/equity/equity-charts.h"
#include "pages/equity/equity-table.h"
#include "pages/equity/flop-list.h"
#include "report/card-list.h"
#include "report/pot/pot-chart.h"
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

enum { MOST_IN_SHORT_LIST = 6 };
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
 * the curves. Between two ranges it is the bars, whose figures then stand under the streets.
 * Compared charts are taller, so a finished comparison never has room for the curves. */
bool crd_equity_gives_way(const CrdReport *report, const char *chart)
{
    const CrdReport *present = report->present ? report->present : report;
    if (present->scenario.n_seats > CRD_MIN_SEATS || !report->offers_working ||
        crd_equity_view_shown(&report->view) != CRD_EQUITY_BY_HAND)
        return false;
    const bool knows_a_hand = crd_has_one_holding(&present->scenario, CRD_YOU) ||
                              crd_has_one_holding(&present->scenario, CRD_OPPONENT);
    const bool is_spare =
        g_str_equal(chart, knows_a_hand ? CRD_CHART_CURVES : CRD_CHART_SHOWDOWN) ||
        (report->pinned && g_str_equal(chart, CRD_CHART_CURVES));
    return is_spare && crd_equity_has_streets(present) && crd_equity_has_next_card(present) &&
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
    /* Two long lists of seats fill a column. */
    const bool is_full = has_heat && crd_count_bits(crd_scenario_live_seats(&present->scenario)) >
                                         MOST_IN_SHORT_LIST;
    const bool has_cards = crd_equity_has_next_card(report);
    add_if(has_cards && is_full, report, crd_next_card_chart_new, first_column);
    add_if(has_heat, report, crd_seats_chart_new, second_column);
    add_if(crd_equity_has_streets(report), report, crd_streets_chart_new, second_column);
    add_if(crd_report_asks_for(report, CRD_CHART_SHOWDOWN), report, crd_showdown_chart_new,
           second_column);
    add_if(has_cards && !is_full, report, crd_next_card_chart_new, second_column);
}

/* The page's own table, while it shows kinds of board. No command names it. */
static const char shown_kinds[] = "kinds";

static void compose_by_board(CrdReport *report)
{
    report->notice = crd_remark_on_waiting_rules(report);
    if (crd_equity_view_shown(&report->view) == CRD_EQUITY_BY_BOARD) {
        report->by = shown_kinds;
        crd_equity_compose_kinds(report);
    } else {
        report->by = "flop";
        crd_report_add_chart(report, crd_flops_chart_new(report), (CrdPlace){0, 0, 1.9});
        crd_report_add_chart(report, crd_flop_spread_chart_new(report), second_column);
    }
}

/* The rows take longer than the headline, so it is they that can be stopped or counted exactly. */
static void follow_provenance_of_rows(CrdReport *report)
{
    const CrdEquityByBoard *rows = crd_equity_counts(report)->by_board;
    if (!rows)
        return;
    const CrdProvenance *provenance = &rows->equity->provenance;
    if (provenance->kind == CRD_COUNT_ESTIMATE || provenance->verdict != CRD_VERDICT_ANSWERED)
        report->provenance = *provenance;
    report->offers_working &= provenance->verdict == CRD_VERDICT_ANSWERED;
}

static void compose(CrdReport *report)
{
    crd_equity_compose_caption(report);
    report->by = "player";
    const CrdTableEquity *table = crd_equity_counts(report)->table;
    const CrdReport *present = report->present ? report->present : report;
    report->offers_working = table->seats[table->seat].deals.value > 0;
    follow_provenance_of_rows(report);
    if (!report->offers_working)
        compose_without_deals(report);
    else if (crd_equity_view_shown(&report->view) != CRD_EQUITY_BY_HAND)
        compose_by_board(report);
    else if (present->scenario.n_seats == CRD_MIN_SEATS)
        compose_heads_up(report);
    else
        compose_table(report, present);
    crd_report_add_call_odds(report, crd_equity_counts(report)->lead, report->caption.share,
                             first_column);
}

static void fold(CrdReport *report)
{
    if (crd_equity_gives_way(report, CRD_CHART_CURVES))
        g_ptr_array_remove(report->charts, (void *)crd_report_find_chart(report, CRD_CHART_CURVES));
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
    if (selected->kind == CRD_SUBJECT_CARD && counts->cards) {
        const CrdSeatPhrase after = {_("your equity after %s"), _("the opponent’s equity after %s"),
                                     _("%s’s equity after %s")};
        figures.counts = counts->cards;
        return crd_standing_working(
            &figures,
            crd_seat_phrase(scenario, counts->lead, after, crd_card_symbol(selected->card).text)
                .text,
            &counts->cards->by_card[selected->card]);
    }
    const bool is_seat =
        selected->kind == CRD_SUBJECT_SEAT && crd_seat_is_live(scenario, selected->seat);
    return crd_equity_working(&figures, is_seat ? selected->seat : counts->lead);
}

static void explain(CrdReport *report, const CrdSubject *selected)
{
    if (crd_pot_explain(report, selected) || !report->offers_working)
        return;
    if (crd_report_wants_working(report))
        crd_report_add_working(report, working_of(report, selected), CRD_WORKING_WIDE,
                               (CrdPlace){1, 0, 1});
    if (selected->kind == CRD_SUBJECT_HOLDING)
        crd_list_holding(report, &selected->holding);
}

/* Empty for keys that take several charts. */
static const char *chart_of(const CrdEquityKeys *keys)
{
    if (keys->view == CRD_EQUITY_BY_FLOP)
        return CRD_CHART_FLOPS;
    if (keys->dimensions.length == 1)
        return crd_dimension_info(keys->dimensions.dimensions[0])->name;
    if (keys->rows == CRD_ROWS_SEATS)
        return "";
    return keys->rows == CRD_ROWS_CARDS ? CRD_CHART_NEXT_CARD : CRD_CHART_HEAT;
}

static bool show_by(CrdView *view, const CrdScenario *scenario, const char *by, GError **error)
{
    CrdEquityKeys keys;
    if (!crd_read_equity_keys(by, &keys, error))
        return false;
    CrdEquityOptions *options = crd_equity_edit(view);
    options->has_rows = true;
    options->rows = keys.rows;
    options->view = keys.view;
    if (keys.view == CRD_EQUITY_BY_BOARD)
        options->dimensions = crd_dimension_list_set(&keys.dimensions);
    if (!view->question.names_player)
        view->question.player = CRD_YOU;
    view->layout.solo = crd_chart_id(chart_of(&keys));
    return true;
}

static CrdTable *tabulate(const CrdReport *report, const char *by)
{
    const CrdEquityPageCounts *counts = crd_equity_counts(report);
    if (g_str_equal(by, shown_kinds))
        return crd_shown_kinds_table(report);
    CrdEquityKeys keys = {0};
    crd_read_equity_keys(by, &keys, NULL);
    if (keys.view == CRD_EQUITY_BY_BOARD)
        return crd_kinds_equity_table(report, &keys.dimensions);
    if (keys.view == CRD_EQUITY_BY_FLOP)
        return crd_equity_options(&report->view)->has_rows ? crd_flop_classes_table(report)
                                                           : crd_flop_list_table(report, NULL);
    const bool by_card = keys.rows == CRD_ROWS_CARDS && (counts->cards || counts->awaits_cards);
    return crd_equity_table(&report->scenario, by_card ? counts->cards : counts->table, keys.rows,
                            counts->lead);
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
    .summary = N_("Two to ten players to showdown, --by player, type, combo, card, flop or the "
                  "dimensions of boards"),
    .has_player = true,
    .is_showdown = true,
    .options = &crd_equity_options_info,
    .count = crd_equity_count,
    .free_counts = crd_equity_free_counts,
    .compose = compose,
    .explain = explain,
    .fold = fold,
    .press = crd_equity_press,
    .deselect = crd_equity_list_all_flops,
    .show_by = show_by,
    .tabulate = tabulate,
    .check_command = check_command,
};
