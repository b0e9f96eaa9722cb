/* The Equity page: its count, its headline, and where its charts stand. */
#include "pages/equity/clash.h"
#include "pages/equity/equity-charts.h"
#include "pages/equity/equity-table.h"
#include "report/card-list.h"
#include "report/working-chart.h"
#include "words/scenario-words.h"

#include <glib/gi18n.h>

static bool shows_next_card(const CrdReport *report)
{
    const int n_known = crd_count_bits(report->scenario.board.cards);
    return n_known == CRD_FLOP || n_known == CRD_TURN ||
           crd_report_shows_alone(report, CRD_CHART_NEXT_CARD);
}

static CrdEquityCache *cache_in(CrdMemo *memo)
{
    static const CrdScenario any = CRD_SCENARIO_INIT;
    const CrdMemoKey key = {"equity cache", &any, 0};
    return crd_memo_lasts(memo)
               ? CRD_MEMO_GET(memo, key, crd_equity_cache_new(), crd_equity_cache_free)
               : NULL;
}

static void count(CrdReport *report, CrdMemo *memo, CrdJob *job)
{
    const bool by_card = shows_next_card(report);
    const CrdMemoKey key = {"equity", &report->scenario, by_card};
    report->counts = CRD_MEMO_COUNTS(
        memo, key, crd_count_equity(&report->scenario, by_card, cache_in(memo), job));
}

static void compose_headline(CrdReport *report)
{
    const CrdScenario *scenario = &report->scenario;
    const CrdPlayer *you = &scenario->players[CRD_YOU];
    g_autofree char *boards = crd_boards_in_words(scenario);
    g_autofree char *subject = scenario->filter
                                   ? g_strdup_printf("%s · %s", _("To showdown"), boards)
                                   : g_strdup(_("To showdown"));
    g_autofree char *known = crd_scenario_in_words(scenario, subject);
    g_autoptr(GString) question = g_string_new(known);
    if (!you->range && !you->cards)
        g_string_append_printf(question, " · %s", _("You hold any two cards"));
    for (int seat = 0; seat < scenario->n_seats; seat++)
        crd_append_range_words(question, scenario, seat);
    if (!scenario->players[CRD_OPPONENT].range)
        g_string_append_printf(question, " · %s", _("The opponent holds any two cards"));

    const CrdShowdown yours = crd_equity_counts(report)->total[CRD_YOU];
    const CrdShowdown theirs = crd_equity_counts(report)->total[CRD_OPPONENT];
    report->caption = crd_caption_new(report, question->str, CRD_MEASURE_EQUITY,
                                      crd_share(crd_showdown_points(yours), yours.deals));
    report->caption.headline =
        yours.deals > 0
            ? crd_report_print(
                  report,
                  ngettext("is your equity, against %s, over %s deal",
                           "is your equity, against %s, over %s deals", crd_plural(yours.deals)),
                  crd_format_percent(crd_share(crd_showdown_points(theirs), theirs.deals)).text,
                  crd_format_number(yours.deals).text)
            : _("There is no deal");
}

static void compose_without_deals(CrdReport *report)
{
    g_autofree char *clash = crd_explain_clash(&report->scenario);
    report->fault = clash ? crd_report_print(report, "%s", clash) : NULL;
    CrdChart *chart = crd_chart_new(CRD_CHART_SHOWDOWN, CRD_CHART_KIND_BARS, _("Nothing to count"));
    chart->by = report->by;
    chart->empty = clash ? report->fault : _("No board matches the filter.");
    crd_report_add_chart(report, chart, (CrdPlace){0, 0, 1});
}

/* Of the selected holding or card, or else of the headline. */
static CrdWorking *working_of(CrdReport *report, const CrdSubject *selected)
{
    const CrdEquityCounts *counts = crd_equity_counts(report);
    const CrdSeat seat = crd_equity_mapped_seat(report);
    if (selected->kind == CRD_SUBJECT_HOLDING)
        return crd_showdown_working(crd_figure(seat == CRD_YOU ? _("your equity with %s")
                                                               : _("the opponent’s equity with %s"),
                                               crd_holding_name(&selected->holding).text)
                                        .text,
                                    crd_showdown_of_type(counts, seat, selected->holding.index));
    if (selected->kind == CRD_SUBJECT_CARD && shows_next_card(report))
        return crd_showdown_working(
            crd_figure(_("your equity after %s"), crd_card_symbol(selected->card).text).text,
            counts->by_card[selected->card]);
    return crd_equity_working(&report->scenario, counts);
}

static void compose(CrdReport *report)
{
    const CrdPlace beside = {0, 1, 1};
    compose_headline(report);
    report->by = "player";
    if (crd_equity_counts(report)->total[CRD_YOU].deals <= 0) {
        compose_without_deals(report);
        return;
    }
    crd_report_add_chart(report, crd_heat_chart_new(report), (CrdPlace){0, 0, 1.1});
    crd_report_add_chart(report, crd_showdown_chart_new(report), beside);
    crd_report_add_chart(report, crd_curves_chart_new(report), beside);
    if (shows_next_card(report))
        crd_report_add_chart(report, crd_next_card_chart_new(report), beside);
    report->offers_working = true;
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
    CrdEquityKey key;
    if (!crd_read_equity_key(by, &key, error))
        return false;
    view->question.player = CRD_YOU;
    if (key != CRD_EQUITY_BY_PLAYER)
        view->layout.solo =
            crd_chart_id(key == CRD_EQUITY_BY_CARD ? CRD_CHART_NEXT_CARD : CRD_CHART_HEAT);
    return true;
}

static CrdTable *tabulate(const CrdReport *report, const char *by)
{
    CrdEquityKey key;
    crd_read_equity_key(by, &key, NULL);
    return crd_equity_table(crd_equity_counts(report), report->scenario.deck, key, CRD_YOU);
}

const CrdPageInfo crd_equity_page = {
    .name = "equity",
    .title = N_("Equity"),
    .summary = N_("Two players to showdown, --by player, type, combo or card"),
    .has_player = true,
    .is_showdown = true,
    .count = count,
    .free_counts = g_atomic_rc_box_release,
    .compose = compose,
    .explain = explain,
    .show_by = show_by,
    .tabulate = tabulate,
};
