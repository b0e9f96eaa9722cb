/* The Hands page: its headline, and where its charts stand. */
#include "explain/working-text.h"
#include "notation/card-text.h"
#include "pages/hands/hands-charts.h"
#include "report/card-list.h"
#include "report/hands-table.h"
#include "report/working-chart.h"
#include "words/scenario-words.h"

#include <glib/gi18n.h>

static void count(CrdReport *report, CrdMemo *memo, CrdJob *job)
{
    const CrdSeat seat = report->view.question.player;
    const CrdScenario plain = crd_scenario_without_ranges(&report->scenario);
    const CrdMemoKey key = {"boards missing", &plain, seat};
    g_autoptr(CrdBoardsMissing) missing =
        CRD_MEMO_COUNTS(memo, key, crd_count_boards_missing(&plain, seat, job));
    if (missing)
        report->hands = crd_tally_hands(&report->scenario, seat, missing);
}

/* Each known card is in one combo with every other card, and two known cards share one. */
static char *blocking_in_words(const CrdReport *report)
{
    const CrdScenario *scenario = &report->scenario;
    const CrdCardSet known = crd_deck_cards(scenario->deck) &
                             ~crd_scenario_open_to(scenario, report->view.question.player);
    const int n_known = crd_count_bits(known);
    const int each = crd_count_bits(crd_deck_cards(scenario->deck)) - 1;
    const CrdFigure blocked =
        crd_format_number(report->hands->total.combos - report->hands->total.live);
    g_autofree char *cards = crd_write_card_symbols(known);
    if (n_known == 1)
        /* TRANSLATORS: a card, then a number of starting hands. */
        return g_strdup_printf(_("%s blocks %s"), cards, blocked.text);
    if (n_known == 2)
        return g_strdup_printf(_("%s block %d + %d − 1 = %s"), cards, each, each, blocked.text);
    return g_strdup_printf(ngettext("%d known card blocks %s", "%d known cards block %s", n_known),
                           n_known, blocked.text);
}

static void compose_headline(CrdReport *report)
{
    const CrdScenario *scenario = &report->scenario;
    const CrdHandTally *total = &report->hands->total;
    g_autofree char *boards = crd_boards_in_words(scenario);
    const CrdFigure hands = crd_whose_hands(scenario, report->view.question.player);
    const char *whose = hands.text;
    g_autofree char *subject =
        scenario->filter ? g_strdup_printf("%s · %s", whose, boards) : g_strdup(whose);
    g_autofree char *question =
        crd_player_in_words(scenario, report->view.question.player, subject);
    report->caption = crd_caption_new(report, question, CRD_MEASURE_COUNT,
                                      crd_share(total->in_range, total->live));
    if (crd_range_is_narrowed(total)) {
        /* TRANSLATORS: headlines follow their count: “[6] of 1,225 live combos…”. */
        report->caption.headline = crd_report_print(
            report,
            ngettext("of %s live combo is in the range · %s",
                     "of %s live combos are in the range · %s", crd_plural(total->live)),
            crd_format_count(report->caption.share.whole).text,
            crd_format_chance(report->caption.share).text);
    } else if (total->live < total->combos) {
        g_autofree char *blocking = blocking_in_words(report);
        report->caption.headline = crd_report_print(
            report,
            ngettext("of %s starting hand is left: %s", "of %s starting hands are left: %s",
                     crd_plural(total->combos)),
            crd_format_number(total->combos).text, blocking);
    } else {
        const int n_ranks = crd_count_bits(crd_deck_ranks(scenario->deck));
        report->caption.headline = crd_report_print(
            report,
            ngettext("starting hands in %d type: %d × %d ÷ 2",
                     "starting hands in %d types: %d × %d ÷ 2", (gulong)n_ranks * n_ranks),
            n_ranks * n_ranks, n_ranks * CRD_N_SUITS, n_ranks * CRD_N_SUITS - 1);
    }
}

static const CrdPlace beside = {0, 1, 1};

static void compose(CrdReport *report)
{

    compose_headline(report);
    report->by = "type";
    crd_report_add_chart(report, crd_dots_chart_new(report), (CrdPlace){0, 0, 2.2});
    crd_report_add_chart(report, crd_kinds_chart_new(report), beside);
    crd_report_add_chart(report, crd_blocked_chart_new(report), beside);
    if (report->scenario.filter)
        crd_report_add_chart(report, crd_shift_chart_new(report), beside);
    else if (crd_range_is_narrowed(&report->hands->total))
        crd_report_add_chart(report, crd_shares_chart_new(report), beside);
}

static void explain(CrdReport *report, const CrdSubject *selected)
{
    const CrdHolding *holding = selected->kind == CRD_SUBJECT_HOLDING ? &selected->holding : NULL;
    if (crd_report_wants_working(report))
        crd_report_add_working(report,
                               crd_hands_working(&report->scenario, report->view.question.player,
                                                 report->hands, holding),
                               CRD_WORKING_NARROW, beside);
    crd_list_holding(report, holding);
}

static bool show_by(CrdView *view, const CrdScenario *scenario, const char *by, GError **error)
{
    CrdHandGrouping grouping;
    if (!crd_read_hand_grouping(by, &grouping, error))
        return false;
    view->layout.solo = crd_chart_id(grouping == CRD_BY_KIND ? CRD_CHART_KINDS : CRD_CHART_DOTS);
    return true;
}

static CrdTable *tabulate(const CrdReport *report, const char *by)
{
    CrdHandGrouping grouping;
    crd_read_hand_grouping(by, &grouping, NULL);
    g_autoptr(GArray) holdings = crd_list_holdings(grouping, report->scenario.deck);
    CrdTable *table = crd_hands_table(report->hands, holdings, grouping, true);
    if (report->view.layout.working_column) {
        g_autoptr(GPtrArray) expressions = g_ptr_array_new_with_free_func(g_free);
        for (guint i = 0; i < holdings->len; i++)
            g_ptr_array_add(expressions,
                            crd_working_into_expression(crd_hands_working(
                                &report->scenario, report->view.question.player, report->hands,
                                &g_array_index(holdings, CrdHolding, i))));
        crd_table_append_texts(table, "working", expressions);
    }
    return table;
}

const CrdPageInfo crd_hands_page = {
    .name = "hands",
    .title = N_("Hands"),
    .summary = N_("Starting hands that are left, --by type, kind or combo"),
    .has_player = true,
    .has_working = true,
    .count = count,
    .compose = compose,
    .explain = explain,
    .show_by = show_by,
    .tabulate = tabulate,
};
