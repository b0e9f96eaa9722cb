/* The Hits page: its counts, its headline, and where its charts stand. */
#include "hits-page.h"

#include "blockers.h"
#include "card-list.h"
#include "hits-charts.h"
#include "numbers.h"
#include "scenario-words.h"
#include "working/working-chart.h"

#include <glib/gi18n.h>

static CrdHitCounts *count_on(CrdMemo *memo, const char *shelf, const CrdScenario *scenario,
                              CrdSeat seat, CrdStreet to, CrdJob *job)
{
    const CrdMemoKey key = {shelf, scenario, to * CRD_N_SEATS + seat};
    CrdHitCounts *counts = crd_memo_find(memo, key);
    if (!counts)
        counts = crd_memo_keep(memo, key, crd_count_hits(scenario, seat, to, job),
                               (GDestroyNotify)crd_hit_counts_unref);
    return counts ? crd_hit_counts_ref(counts) : NULL;
}

static bool count(CrdReport *report, CrdMemo *memo, CrdJob *job)
{
    const CrdScenario *scenario = &report->scenario;
    CrdView *view = &report->view;
    if (report->present && !report->present->later_hits)
        view->hits.to = CRD_FLOP;
    report->hits = count_on(memo, "hits", scenario, view->player, scenario->street, job);
    if (report->hits && view->hits.to > scenario->street)
        report->later_hits =
            count_on(memo, "later hits", scenario, view->player, view->hits.to, job);
    else if (view->hits.chosen_later && !report->present)
        view->hits = (CrdHitsView){.to = view->hits.to, .categories = view->hits.categories};

    const int n_known = crd_count_bits(scenario->board);
    if (view->player == CRD_OPPONENT && (n_known == CRD_FLOP || n_known == CRD_TURN)) {
        CrdScenario known = *scenario;
        known.street = n_known;
        known.filter = NULL;
        known.players[CRD_YOU].cards = 0;
        report->unblocked_hits =
            count_on(memo, "unblocked hits", &known, CRD_OPPONENT, known.street, job);
    }
    return !crd_job_stopped(job);
}

/* The selected bars, or else the hands that players ask about first. */
static CrdHitSet leading_set(const CrdReport *report, const char **name)
{
    *name = _("the selected hands");
    if (report->view.hits.chosen)
        return crd_hits_selected(report);
    *name = _("top pair or better");
    return (CrdHitSet){
        crd_report_hits(report, true),
        crd_hit_bars_or_better(crd_hit_bar_find(CRD_HITS_MADE, "top-pair"), report->scenario.deck)};
}

static bool has_one_board(const CrdScenario *scenario)
{
    return crd_count_bits(scenario->board) == (int)scenario->street;
}

static void compose_headline(CrdReport *report, CrdHitSet set, const char *name)
{
    const CrdScenario *scenario = &report->scenario;
    const bool later = set.counts == report->later_hits;
    const bool one_board = has_one_board(scenario);
    g_autofree char *boards = crd_boards_in_words(scenario);
    g_autofree char *subject = g_strdup_printf(
        "%s · %s",
        report->view.player == CRD_YOU ? _("What you make") : _("What the opponent makes"),
        one_board && !scenario->filter ? crd_street_title(scenario->street) : boards);
    g_autofree char *question = crd_player_in_words(scenario, report->view.player, subject);
    report->question = crd_report_print(report, "%s", question);

    const double deals = crd_hits_sum(set.counts, set.counts->by_outcome, set.bars);
    const gulong form = crd_plural(set.counts->total);
    /* TRANSLATORS: “[12] of 47 combos make top pair or better · 25%”. */
    const char *format =
        one_board ? ngettext("of %s combo makes %s · %s", "of %s combos make %s · %s", form)
                  : ngettext("of %s deal makes %s · %s", "of %s deals make %s · %s", form);
    if (later)
        format = report->view.hits.to == CRD_TURN
                     ? ngettext("of %s deal makes %s by the turn · %s",
                                "of %s deals make %s by the turn · %s", form)
                     : ngettext("of %s deal makes %s by the river · %s",
                                "of %s deals make %s by the river · %s", form);
    report->measure = CRD_MEASURE_SHARE;
    report->share = (CrdShare){deals, set.counts->total};
    report->figure = crd_report_print(report, "%s", crd_format_count(deals).text);
    report->headline = crd_report_print(report, format, crd_format_count(set.counts->total).text,
                                        name, crd_format_chance(deals, set.counts->total).text);
    if (set.counts->total <= 0 && report->live_hands->total.in_range <= 0)
        report->headline = _("deals: the known cards leave nothing of the range");
    else if (set.counts->total <= 0)
        report->headline =
            _("deals: no board of this street matches the filter and leaves a combo");
}

/* Wider when it must hold the thirteen columns of the blockers beside two other charts. */
static CrdPlace last_column(const CrdReport *report)
{
    return (CrdPlace){0, 2, report->later_hits && report->unblocked_hits ? 1.25 : 1};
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
        CrdHitGroup group;
        bool later = false;
        if (crd_read_hits_chart(chart->id, &group, &later) &&
            (later ? report->view.hits.to >= street
                   : group != CRD_HITS_DRAW || street != CRD_RIVER))
            crd_report_add_chart(report, crd_hits_chart_new(report, group, later), chart->place);
    }
    if (street != CRD_RIVER && report->present->scenario.street == CRD_RIVER &&
        !crd_report_find_chart(report, crd_hits_chart_id(CRD_HITS_DRAW, false).text))
        crd_report_add_chart(report, crd_hits_chart_new(report, CRD_HITS_DRAW, false),
                             pinned_draws);
}

static void add_bars(CrdReport *report)
{
    CrdHitGroup group;
    bool later = false;
    if (crd_read_hits_chart(report->view.solo.text, &group, &later) &&
        (!later || report->later_hits)) {
        crd_report_add_chart(report, crd_hits_chart_new(report, group, later), (CrdPlace){0, 0, 1});
        return;
    }
    const CrdHitGroup leading = report->view.hits.categories ? CRD_HITS_CATEGORY : CRD_HITS_MADE;
    const CrdPlace last = last_column(report);
    const bool has_draws = report->scenario.street != CRD_RIVER;
    crd_report_add_chart(report, crd_hits_chart_new(report, leading, false), (CrdPlace){0, 0, 1});
    if (report->later_hits)
        crd_report_add_chart(report, crd_hits_chart_new(report, leading, true),
                             (CrdPlace){0, 1, 1});
    if (has_draws)
        crd_report_add_chart(report, crd_hits_chart_new(report, CRD_HITS_DRAW, false), last);
    if (!report->later_hits && (!has_draws || !report->unblocked_hits))
        crd_report_add_chart(
            report,
            crd_hits_chart_new(report, leading == CRD_HITS_MADE ? CRD_HITS_CATEGORY : CRD_HITS_MADE,
                               false),
            last);
}

/* Of the selected bar, or else of the headline. */
static void add_working(CrdReport *report, CrdHitSet set, const char *name)
{
    const CrdHitSet selected = crd_hits_of_mark(report, &report->view.selected);
    if (selected.bars) {
        set = selected;
        name = _(crd_hit_bar(crd_lowest_bit(set.bars))->label);
    }
    double by_combo[CRD_N_COMBOS];
    crd_hits_sum_by_combo(set.counts, set.bars, by_combo);
    const CrdHitsQuestion question = {
        .subject = name,
        .deck = report->scenario.deck,
        .one_board = has_one_board(&report->scenario) && set.counts == report->hits,
        .hands = report->live_hands,
        .by_combo = by_combo,
        .total = {.all = set.counts->total,
                  .matching = crd_hits_sum(set.counts, set.counts->by_outcome, set.bars)},
    };
    crd_report_add_working(report, crd_hits_working(&question), CRD_WORKING_WIDE,
                           (CrdPlace){1, 0, 1});
}

static void compose(CrdReport *report)
{
    const char *name = NULL;
    const CrdHitSet leading = leading_set(report, &name);
    compose_headline(report, leading, name);
    report->by =
        crd_hit_group_name(report->view.hits.categories ? CRD_HITS_CATEGORY : CRD_HITS_MADE);
    if (report->present)
        add_counterparts(report);
    else
        add_bars(report);
    if (report->unblocked_hits)
        crd_report_add_chart(report, crd_blockers_chart_new(report, leading.bars, name),
                             report->present && !report->present->unblocked_hits
                                 ? pinned_blockers
                                 : last_column(report));

    report->offers_working = leading.counts->total > 0;
    if (report->offers_working && crd_report_wants_working(report))
        add_working(report, leading, name);

    const CrdHitSet pointed = crd_hits_of_mark(report, &report->view.pointed);
    if (pointed.bars || report->view.hits.chosen)
        crd_hits_light_grid(report, pointed.bars ? pointed : leading);
    if (crd_report_lists_cards(report) && !crd_list_selected_combos(report))
        crd_list_hit_combos(report);
}

static bool show_by(CrdView *view, const char *by, GError **error)
{
    CrdHitGroup group;
    if (!crd_read_hit_group(by, &group, error))
        return false;
    view->solo = crd_hits_chart_id(group, view->hits.to > CRD_FLOP);
    return true;
}

static CrdTable *tabulate(const CrdReport *report, const char *by)
{
    CrdHitGroup group;
    crd_read_hit_group(by, &group, NULL);
    return crd_hits_table(crd_report_hits(report, true), report->scenario.deck, group, 0);
}

const CrdPageInfo crd_hits_page = {
    .name = "hits",
    .title = N_("Hits"),
    .has_player = true,
    .answers_pointing = true,
    .street_follows_board = true,
    .count = count,
    .compose = compose,
    .show_by = show_by,
    .press = crd_hits_press,
    .tabulate = tabulate,
};
