/* The Hits page: its headline, and where its charts stand. */
#include "explain/textbook-routes.h"
#include "explain/working-builder.h"
#include "pages/hits/blockers.h"
#include "pages/hits/by-board.h"
#include "pages/hits/groups/group-charts.h"
#include "pages/hits/hit-shares.h"
#include "pages/hits/hits-caption.h"
#include "pages/hits/hits-charts.h"
#include "pages/hits/hits-counts.h"
#include "pages/hits/hits-flags.h"
#include "pages/hits/lit-grid.h"
#include "report/card-list.h"
#include "report/pot/pot-chart.h"
#include "report/working-chart.h"

#include <glib/gi18n.h>

/* Where none of its bars is selected, a chart that stands alone gets a headline of its own. */
static void add_chart(CrdReport *report, CrdHitGroup group, bool later, CrdPlace place)
{
    CrdChart *chart = crd_hits_chart_new(report, group, later);
    bool has_selection = false;
    CRD_FOR_EACH_MARK (mark, chart)
        has_selection = has_selection || mark->chosen;
    if (!has_selection)
        chart->caption = crd_hits_headline(
            report, crd_hits_usual(crd_report_hits(report, later), group, report->scenario.deck));
    /* Once is enough to say which colour is whose. */
    chart->needs_legend = crd_hits_counts(report)->beside && report->charts->len == 0;
    crd_report_add_chart(report, chart, place);
}

static void add_by_board(CrdReport *report, CrdPlace place)
{
    if (crd_hits_counts(report)->shows_by_board)
        crd_report_add_chart(report, crd_hits_by_board_new(report), place);
}

/* Wider when it must hold the thirteen columns of the blockers beside two other charts. */
static CrdPlace last_column(const CrdReport *report)
{
    const CrdHitsPageCounts *counts = crd_hits_counts(report);
    return (CrdPlace){0, 2, counts->later && counts->unblocked ? 1.25 : 1};
}

/* What only a pinned scenario has stands under the charts that are compared. */
static const CrdPlace pinned_draws = {1, 0, 1};
static const CrdPlace pinned_blockers = {1, 1, 1};

/* A pinned scenario has the present one's bars, wherever its street allows them, and its own draws
 * beside a river. */
static void add_counterparts(CrdReport *report)
{
    const CrdStreet street = report->scenario.street;
    for (guint i = 0; i < report->present->charts->len; i++) {
        const CrdChart *chart = crd_report_chart(report->present, i);
        if (g_str_equal(chart->id, CRD_CHART_BY_BOARD))
            add_by_board(report, chart->place);
        if (chart->subject.kind != CRD_SUBJECT_HITS)
            continue;
        const CrdHitGroup group = crd_hit_bar(chart->subject.hits.bar)->group;
        const bool later = chart->subject.hits.later;
        if (later ? crd_hits_counts(report)->options.to >= street
                  : group != CRD_HITS_DRAW || street != CRD_RIVER)
            add_chart(report, group, later, chart->place);
    }
    if (street != CRD_RIVER && report->present->scenario.street == CRD_RIVER &&
        !crd_report_find_chart(report, crd_hits_chart_id(CRD_HITS_DRAW, false).text))
        add_chart(report, CRD_HITS_DRAW, false, pinned_draws);
}

static void add_bars(CrdReport *report)
{
    const CrdHitsPageCounts *counts = crd_hits_counts(report);
    CrdHitGroup group;
    bool later = false;
    if (crd_read_hits_chart(report->view.layout.solo.text, &group, &later) &&
        (!later || counts->later) &&
        (group != CRD_HITS_DRAW ||
         (later ? counts->options.to : report->scenario.street) != CRD_RIVER)) {
        add_chart(report, group, later, (CrdPlace){0, 0, 1});
        return;
    }
    const CrdHitGroup leading = crd_hits_leading_group(report);
    const CrdPlace last = last_column(report);
    const bool has_draws = report->scenario.street != CRD_RIVER;
    /* Pairs of bars are tall, so there the kinds of board take a column of their own. */
    const bool in_middle = counts->shows_by_board && counts->beside && !counts->later;
    add_chart(report, leading, false, (CrdPlace){0, 0, in_middle ? 1.1 : 1});
    if (counts->later)
        add_chart(report, leading, true, (CrdPlace){0, 1, 1});
    if (in_middle)
        add_by_board(report, (CrdPlace){0, 1, 0.95});
    if (has_draws)
        add_chart(report, CRD_HITS_DRAW, false, last);
    const bool has_more = counts->unblocked || counts->beside || counts->shows_by_board;
    if (!counts->later && (!has_draws || !has_more))
        add_chart(report, leading == CRD_HITS_MADE ? CRD_HITS_CATEGORY : CRD_HITS_MADE, false,
                  last);
    if (!in_middle)
        add_by_board(report, last);
}

/* For a picked hand on the boards of this street, whose cards are the only choice. May be NULL. */
static CrdWorking *picked_hand_working(const CrdReport *report, CrdHitSet set, const char *name)
{
    const CrdScenario *scenario = &report->scenario;
    const CrdSeat seat = report->view.question.player;
    if (!crd_player_has_both_cards(&scenario->players[seat]) || scenario->filter || !set.bars ||
        set.counts != crd_hits_counts(report)->now)
        return NULL;
    const CrdTest makes = {CRD_TEST_MAKES, .seat = (int)seat, .bar = crd_highest_bit(set.bars),
                           .or_better = crd_count_bits(set.bars) > 1};
    if (crd_test_bars(&makes, scenario->deck) != set.bars)
        return NULL;
    const CrdDealsWith deals = {scenario, {1U << seat, 1U << scenario->street}, &makes};
    const CrdTally counted = {.all = set.counts->total, .matching = crd_hit_set_deals(set)};
    g_autoptr(CrdWorking) working = crd_working_new(name);
    return crd_add_textbook_routes(working, &deals, counted) ? g_steal_pointer(&working) : NULL;
}

static CrdWorking *working_of(const CrdReport *report, CrdHitSet set, const char *name)
{
    const CrdHitsPageCounts *counts = crd_hits_counts(report);
    if (counts->whole_now)
        return crd_whole_hits_working(report, set, name);
    CrdWorking *picked = picked_hand_working(report, set, name);
    if (picked)
        return picked;
    double by_combo[CRD_N_COMBOS];
    crd_hits_sum_by_combo(set.counts, set.bars, by_combo);
    const CrdHitsQuestion question = {
        .subject = name,
        .deck = report->scenario.deck,
        .one_board = crd_has_one_board(&report->scenario) && set.counts == counts->now,
        .hands = report->hands,
        .by_combo = by_combo,
        .total = {.all = set.counts->total, .matching = crd_hit_set_deals(set)},
    };
    return crd_hits_working(&question);
}

/* `owner` is the report about the seat whose set it is. */
static void list_hit_combos(CrdReport *report, const CrdReport *owner, CrdHitSet set)
{
    double making[CRD_N_COMBOS];
    crd_hits_sum_by_combo(set.counts, set.bars, making);
    CrdCombo combos[CRD_N_COMBOS];
    const int n_combos = crd_holding_combos(NULL, report->scenario.deck, combos);
    int length = 0;
    for (int i = 0; i < n_combos; i++) {
        if (making[combos[i]] > 0)
            combos[length++] = combos[i];
    }
    g_autofree char *name = crd_hits_name(report, owner, set.bars);
    g_autofree char *title =
        g_strdup_printf(crd_hits_counts(report)->whole_now ? _("The combos, in the range alone: %s")
                                                           : _("The combos: %s"),
                        name);
    /* The list strikes out the combos that the report's hands say are blocked. */
    CrdHandCounts *in_view = report->hands;
    report->hands = owner->hands;
    crd_list_combos(report, combos, length, title);
    report->hands = in_view;
}

/* False if either street has a fault. The provenance is that of the headline's. */
static bool take_whole_deals(CrdReport *report, const CrdHitCounts *leading)
{
    const CrdHitsPageCounts *counts = crd_hits_counts(report);
    const CrdDealsByOutcome *const streets[] = {counts->whole_now, counts->whole_later};
    for (size_t i = 0; i < G_N_ELEMENTS(streets) && streets[i]; i++) {
        g_autofree char *question = crd_hits_question(report, &report->scenario, streets[i]);
        if (!crd_report_take_deals(report, question, crd_whole_hits_counted(report, streets[i])))
            return false;
    }
    if (counts->whole_now)
        report->provenance = crd_whole_hits(report, leading)->provenance;
    return true;
}

static void compose(CrdReport *report)
{
    const CrdHitsPageCounts *counts = crd_hits_counts(report);
    const CrdNamedHits leading = crd_hits_leading(report);
    report->by = crd_hit_group_name(crd_hits_leading_group(report));
    if (!take_whole_deals(report, leading.set.counts))
        return;
    report->caption = crd_hits_headline(report, leading);
    if (counts->options.chosen) {
        g_autofree char *bars = crd_hit_bars_in_words(leading.set.bars, report->scenario.deck);
        report->selection = crd_report_print(report, _("Selected: %s"), bars);
    }
    if (report->present)
        add_counterparts(report);
    else
        add_bars(report);
    if (counts->unblocked)
        crd_report_add_chart(report, crd_blockers_chart_new(report, leading),
                             report->present && !crd_hits_counts(report->present)->unblocked
                                 ? pinned_blockers
                                 : last_column(report));
    crd_report_add_defence_odds(report, leading.name, (CrdPlace){.width = 1});
    crd_add_group_charts(report);

    report->has_other_estimates = crd_hits_have_estimates(report) ||
                                  (counts->beside && crd_hits_have_estimates(counts->beside));
    report->offers_working = leading.set.counts->total > 0;
    const CrdSubject under_pointer =
        crd_report_subject(report->present ? report->present : report, &report->view.pointed);
    const CrdHitSet pointed = crd_hits_of_subject(report, &under_pointer);
    if (pointed.bars || counts->options.chosen)
        crd_hits_light_grid(report, pointed.bars ? pointed : leading.set);
}

static void explain(CrdReport *report, const CrdSubject *selected)
{
    if (crd_pot_explain(report, selected))
        return;
    const CrdNamedHits leading = crd_hits_leading(report);
    const CrdReport *owner = crd_hits_owner(report, selected);
    const CrdHitSet set =
        selected->kind == CRD_SUBJECT_HITS ? crd_hits_of_subject(owner, selected) : leading.set;
    const CrdHitsPageCounts *counts = crd_hits_counts(report);
    g_autofree char *name = set.bars != leading.set.bars || counts->options.chosen || counts->beside
                                ? crd_hits_name(report, owner, set.bars)
                                : g_strdup(leading.name);
    if (report->offers_working && set.counts->total > 0 && crd_report_wants_working(report))
        crd_report_add_working(report, working_of(owner, set, name), CRD_WORKING_WIDE,
                               (CrdPlace){1, 0, 1});
    if (!crd_report_lists_cards(report) || report->fault)
        return;
    if (selected->kind == CRD_SUBJECT_HOLDING)
        crd_list_holding(report, &selected->holding);
    else
        list_hit_combos(report, owner, set);
}

static void fold(CrdReport *report)
{
    for (guint i = 0; i < report->charts->len; i++)
        crd_hits_chart_fold(report, crd_report_chart(report, i));
}

static CrdTable *tabulate(const CrdReport *report, const char *by)
{
    if (g_str_equal(by, CRD_BY_GROUP))
        return crd_groups_table(report);
    CrdHitGroup group;
    return crd_read_hit_group(by, &group, NULL) ? crd_hits_table(report, true, group, false)
                                                : crd_hits_by_board_table(report);
}

static void deselect(CrdView *view)
{
    crd_hits_edit(view)->chosen = 0;
}

const CrdPageInfo crd_hits_page = {
    .name = "hits",
    .title = N_("Hits"),
    .summary = N_(
        "What a range makes on the boards, --by made, category, draw, group or a board dimension"),
    .has_player = true,
    .answers_pointing = true,
    .street_follows_board = true,
    .options = &crd_hits_options_info,
    .count = crd_hits_count,
    .free_counts = crd_hits_free_counts,
    .compose = compose,
    .explain = explain,
    .spare_chart = crd_hits_chart_named,
    .fold = fold,
    .show_by = crd_hits_show_by,
    .press = crd_hits_press,
    .deselect = deselect,
    .tabulate = tabulate,
    .flags = {{"to", N_("Deal on to this street, and look again"), "turn|river", crd_hits_read_to},
              {"beside", N_("Set this seat’s hands beside those of --player"),
               "you|opponent|N|auto|none", crd_hits_read_beside_flag},
              {"hands",
               N_("The hands that the headline and a board dimension count, such as "
                  "“top-pair+,flush-draw”"),
               "HAND,...", crd_hits_read_hands},
              {"draws", N_("With “all”, a table of draws also has the backdoor straight draw"),
               "usual|all", crd_hits_read_draws}},
    .check_command = crd_hits_check_command,
};
