/* The Hands page: its headline, and where its charts stand. */
#include "explain/working-text.h"
#include "notation/card-text.h"
#include "pages/hands/hand-deals.h"
#include "pages/hands/hands-charts.h"
#include "report/card-list.h"
#include "report/working-chart.h"
#include "words/scenario-words.h"

#include <glib/gi18n.h>

static void count(CrdReport *report, CrdMemo *memo, CrdJob *job)
{
    if (crd_report_needs_whole_deals(report)) {
        report->counts = crd_count_hand_deals(report, memo, job);
        return;
    }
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

static char *subject_of(const CrdReport *report)
{
    const CrdFigure whose = crd_whose_hands(&report->scenario, report->view.question.player);
    g_autofree char *boards = crd_boards_in_words(&report->scenario);
    return report->scenario.filter ? g_strdup_printf("%s · %s", whose.text, boards)
                                   : g_strdup(whose.text);
}

static void compose_headline(CrdReport *report)
{
    const CrdScenario *scenario = &report->scenario;
    const CrdHandTally *total = &report->hands->total;
    g_autofree char *subject = subject_of(report);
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

/* What a headline of whole deals is about, on both sides of a comparison. */
static CrdHolding leading_holding(const CrdReport *report)
{
    const CrdReport *present = report->present ? report->present : report;
    const CrdSubject selected = crd_report_subject(present, &present->view.layout.selected);
    return selected.kind == CRD_SUBJECT_HOLDING ? selected.holding : crd_weightiest_type(present);
}

/* With the range alone, the chance is that of its combos. */
static CrdShare chance_alone(const CrdReport *report, const CrdHolding *holding)
{
    return crd_share(crd_holding_tally(holding, report->hands)->in_range,
                     report->hands->total.in_range);
}

static void compose_holding_headline(CrdReport *report, const char *question, CrdShare share)
{
    const CrdHolding holding = leading_holding(report);
    const CrdDealWords words = crd_deal_words(share);
    report->caption = crd_caption_new(report, question, CRD_MEASURE_SHARE, share);
    report->caption.figure = crd_report_print(report, "%s", words.figure.text);
    report->caption.headline =
        share.whole.value > 0
            ? crd_report_print(
                  report,
                  /* TRANSLATORS: “[12] of 47 deals give this seat AKo · 25% · with the range alone,
                     30%”. */
                  ngettext("of %s deal gives this seat %s · %s · with the range alone, %s",
                           "of %s deals give this seat %s · %s · with the range alone, %s",
                           words.form),
                  words.whole.text, crd_holding_label(&holding).text, words.chance.text,
                  crd_format_first(chance_alone(report, &holding)).text)
            : _("deals: no board matches the filter");
}

static const CrdPlace beside = {0, 1, 1};

static void add_charts(CrdReport *report)
{
    const bool shifts = report->scenario.filter || crd_hands_counts(report);
    crd_report_add_chart(report, crd_dots_chart_new(report), (CrdPlace){0, 0, 2.2});
    crd_report_add_chart(report, crd_kinds_chart_new(report), beside);
    /* Beside whole deals, what the known cards block is only a part of the shift. */
    if (!crd_hands_counts(report) || crd_report_shows_alone(report, CRD_CHART_BLOCKED))
        crd_report_add_chart(report, crd_blocked_chart_new(report), beside);
    if (shifts)
        crd_report_add_chart(report, crd_shift_chart_new(report), beside);
    if (shifts ? crd_hands_counts(report) && crd_report_shows_alone(report, CRD_CHART_SHARES)
               : crd_range_is_narrowed(&report->hands->total))
        crd_report_add_chart(report, crd_shares_chart_new(report), beside);
}

static void compose_deals(CrdReport *report)
{
    const CrdHandDeals *matching = &crd_hands_counts(report)->matching;
    const CrdDealsCounted counted = {matching->deals->provenance, matching->total,
                                     crd_report_seats_dealt(report),
                                     report->scenario.filter ? (int)report->scenario.street : 0};
    g_autofree char *subject = subject_of(report);
    g_autofree char *question = crd_deals_question(report, subject, counted);
    if (!crd_report_take_deals(report, question, counted))
        return;
    add_charts(report);
    const CrdHolding holding = leading_holding(report);
    compose_holding_headline(report, question,
                             crd_holding_deals(report, &holding, report->strings));
}

/* A pinned scenario answers the question that the present one's headline does. */
static void follow_present_headline(CrdReport *report)
{
    const CrdHolding holding = leading_holding(report);
    const CrdHandCounts *hands = report->hands;
    const CrdShare share =
        report->scenario.filter
            ? crd_share(crd_holding_tally(&holding, hands)->range_deals, hands->total.range_deals)
            : chance_alone(report, &holding);
    compose_holding_headline(report, report->caption.question, share);
}

static void compose(CrdReport *report)
{
    const bool whole = crd_hands_counts(report) != NULL;
    const bool present_is_whole =
        report->present ? crd_hands_counts(report->present) != NULL : whole;
    report->by = "type";
    if (whole) {
        compose_deals(report);
    } else {
        compose_headline(report);
        add_charts(report);
    }
    if (present_is_whole && !whole)
        follow_present_headline(report);
    if (whole && !present_is_whole && !report->fault) {
        const char *question = report->caption.question;
        compose_headline(report);
        report->caption.question = question;
    }
}

static void explain(CrdReport *report, const CrdSubject *selected)
{
    if (report->fault)
        return;
    const CrdHolding leading = crd_hands_counts(report) ? leading_holding(report) : (CrdHolding){0};
    const CrdHolding *holding = selected->kind == CRD_SUBJECT_HOLDING ? &selected->holding : NULL;
    if (crd_report_wants_working(report))
        crd_report_add_working(report,
                               crd_hands_counts(report)
                                   ? crd_holding_deals_working(report, &leading)
                                   : crd_hands_working(&report->scenario,
                                                       report->view.question.player, report->hands,
                                                       holding),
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
    CrdTable *table = crd_holdings_table(report, holdings, grouping);
    if (report->view.layout.working_column) {
        g_autoptr(GPtrArray) expressions = g_ptr_array_new_with_free_func(g_free);
        for (guint i = 0; i < holdings->len; i++)
            g_ptr_array_add(expressions,
                            crd_working_into_expression(crd_hands_working(
                                &report->scenario, report->view.question.player, report->hands,
                                &g_array_index(holdings, CrdHolding, i))));
        crd_table_append_texts(table, "working", expressions);
    }
    crd_holdings_table_finish(table, report, holdings);
    return table;
}

const CrdPageInfo crd_hands_page = {
    .name = "hands",
    .title = N_("Hands"),
    .summary = N_("Starting hands that are left, --by type, kind or combo"),
    .has_player = true,
    .has_working = true,
    .count = count,
    .free_counts = crd_hands_counts_free,
    .compose = compose,
    .explain = explain,
    .show_by = show_by,
    .tabulate = tabulate,
};
