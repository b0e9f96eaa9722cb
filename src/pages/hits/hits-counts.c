#include "pages/hits/hits-counts.h"

#include "count/method.h"
#include "pages/hits/blockers.h"
#include "pages/hits/hit-shares.h"

/* Such counts take megabytes, so the memo has them for two seats only: the one in view, and the one
 * beside it. Either serves for both, so that the two can change places. */
static CrdHitCounts *count_on(CrdMemo *memo, const char *name, bool beside,
                              const CrdScenario *scenario, CrdSeat seat, CrdStreet to, CrdJob *job)
{
    g_autofree char *second = g_strconcat(name, " beside", NULL);
    const CrdMemoKey key = {beside ? second : name, scenario, to * CRD_MAX_SEATS + seat};
    const CrdMemoKey other = {beside ? name : second, scenario, key.variant};
    return crd_memo_share(crd_memo_find(memo, other)
                              ? crd_memo_find(memo, other)
                              : CRD_MEMO_GET(memo, key, crd_count_hits(scenario, seat, to, job),
                                             crd_hit_counts_unref));
}

/* What Use as Range needs, where known cards or the seat's rules hide part of the range. */
static CrdHitCounts *count_written(const CrdReport *report, CrdMemo *memo, CrdJob *job)
{
    const CrdHitsOptions *options = &crd_hits_counts(report)->options;
    const CrdSeat seat = report->view.question.player;
    CrdScenario bare = report->scenario;
    bare.dead = 0;
    for (int other = 0; other < bare.n_seats; other++)
        bare.players[other].cards = 0;
    bare.players[seat].range = crd_range_as_written(bare.players[seat].range);
    if (!options->chosen || report->present ||
        crd_player_has_both_cards(&report->scenario.players[seat]) ||
        crd_scenario_counts_alike(&bare, &report->scenario))
        return NULL;
    return count_on(memo, "written hits", false, &bare, seat,
                    options->chosen_later ? options->to : bare.street, job);
}

/* Blockers count the known board, so beside the figures of another street they only come when asked
 * for by name. */
static bool shows_blockers(const CrdReport *report)
{
    return report->view.question.player != CRD_YOU &&
           crd_count_bits(report->scenario.board.cards) >= CRD_FLOP &&
           ((crd_has_one_board(&report->scenario) &&
             crd_hits_counts(report)->boards->total.matching > 0) ||
            crd_report_shows_alone(report, CRD_CHART_BLOCKERS));
}

static void count_whole_deals(CrdReport *report, CrdMemo *memo, CrdJob *job)
{
    const CrdScenario *scenario = &report->scenario;
    const CrdSeat seat = report->view.question.player;
    const CrdCounting now = crd_report_counting(report, "hit deals", memo, job);
    const CrdCounting later = crd_report_counting(report, "later hit deals", memo, job);
    CrdHitsPageCounts *counts = report->counts;
    counts->whole_now = crd_count_deals_by_outcome(scenario, seat, scenario->street, &now);
    if (counts->whole_now && counts->later)
        counts->whole_later =
            crd_count_deals_by_outcome(scenario, seat, counts->options.to, &later);
}

/* It counts the whole deals of each kind of board afresh. So beside other charts, it is estimated
 * roughly unless the headline was quick to count. */
static CrdPrecision precision_by_board(const CrdReport *report, const CrdProvenance *headline)
{
    const double most_exact_seconds = 0.5;
    const double rough_margin = 0.005;
    CrdPrecision precision = report->view.question.precision;
    const bool alone = crd_report_shows_alone(report, CRD_CHART_BY_BOARD);
    const bool exact = headline->kind != CRD_COUNT_ESTIMATE &&
                       (alone || headline->exact_seconds <= most_exact_seconds ||
                        precision.method == CRD_METHOD_EXACT);
    precision.method = exact ? CRD_METHOD_EXACT : CRD_METHOD_ESTIMATE;
    precision.margin = alone ? precision.margin : MAX(precision.margin, rough_margin);
    return precision;
}

static void count_by_board(CrdReport *report, CrdMemo *memo, CrdJob *job)
{
    CrdHitsPageCounts *counts = report->counts;
    const bool later = crd_hits_lead_later(report);
    const CrdDealsByOutcome *whole = crd_whole_hits(report, crd_report_hits(report, later));
    const CrdBoardHitsQuestion question = {&report->scenario, report->view.question.player,
                                           later ? counts->options.to : report->scenario.street,
                                           counts->options.dimension, whole != NULL};
    CrdCounting counting = crd_report_counting(report, "hits by board", memo, job);
    if (whole && whole->provenance.verdict != CRD_VERDICT_ANSWERED)
        return;
    if (whole && job && job->hurried &&
        (whole->provenance.provisional || whole->provenance.exact_seconds > CRD_QUICK_SECONDS)) {
        /* Only what is kept already may be shown, which a stopped job finds and no more. */
        counting.job = &(CrdJob){.stop = true};
        counting.precision = precision_by_board(report, &whole->provenance);
        counts->by_board = crd_count_board_hits(&question, &counting);
        job->provisional |= !counts->by_board;
        return;
    }
    if (whole)
        counting.precision = precision_by_board(report, &whole->provenance);
    counts->by_board = crd_count_board_hits(&question, &counting);
}

static bool shows_by_board(const CrdReport *report)
{
    if (report->present)
        return crd_hits_counts(report->present)->shows_by_board;
    CrdHitGroup group;
    bool later = false;
    return crd_report_shows_alone(report, CRD_CHART_BY_BOARD) ||
           (!crd_has_one_board(&report->scenario) && !report->view.layout.table_only &&
            !crd_read_hits_chart(report->view.layout.solo.text, &group, &later));
}

/* What both seats need. */
static void count_seat(CrdReport *report, bool beside, CrdMemo *memo, CrdJob *job)
{
    const CrdScenario *scenario = &report->scenario;
    const CrdScenario plain = crd_scenario_without_ranges(scenario);
    const CrdMemoKey boards = {"boards", &plain, 0};
    const CrdSeat seat = report->view.question.player;
    CrdHitsPageCounts *counts = report->counts = g_new0(CrdHitsPageCounts, 1);
    /* Both sides of a comparison count the same hands. */
    counts->options = report->present ? crd_hits_counts(report->present)->options
                                      : crd_hits_options_on(&report->view, scenario->street);
    counts->boards = CRD_MEMO_COUNTS(memo, boards, crd_count_boards(scenario, job));
    counts->now = count_on(memo, "hits", beside, scenario, seat, scenario->street, job);
    if (crd_job_stopped(job))
        return;
    if (counts->options.to > scenario->street)
        counts->later =
            count_on(memo, "later hits", beside, scenario, seat, counts->options.to, job);
    if (crd_report_needs_whole_deals(report) && !crd_job_stopped(job))
        count_whole_deals(report, memo, job);
    counts->shows_by_board = shows_by_board(report);
    if (counts->shows_by_board && !crd_job_stopped(job))
        count_by_board(report, memo, job);
}

/* A pinned table that lacks the seat is given one that holds any two cards. */
static CrdReport *count_beside(const CrdReport *report, CrdMemo *memo, CrdJob *job)
{
    const CrdReport *present = report->present ? report->present : report;
    CrdView view = report->view;
    if (!crd_hits_seat_beside(&present->view, &present->scenario, &view.question.player))
        return NULL;
    /* The scenario has been narrowed already. */
    CrdReport *beside = crd_report_new_blank(&(CrdScenario)CRD_SCENARIO_INIT, &view);
    crd_scenario_clear(&beside->scenario);
    beside->scenario = crd_scenario_copy(&report->scenario);
    beside->scenario.n_seats = MAX(beside->scenario.n_seats, (int)view.question.player + 1);
    beside->present = report->present ? crd_hits_counts(present)->beside : NULL;
    beside->hands = crd_count_live_hands(&beside->scenario, view.question.player);
    count_seat(beside, true, memo, job);
    return beside;
}

void crd_hits_count(CrdReport *report, CrdMemo *memo, CrdJob *job)
{
    count_seat(report, false, memo, job);
    if (crd_job_stopped(job))
        return;
    const CrdScenario *scenario = &report->scenario;
    const CrdSeat seat = report->view.question.player;
    CrdHitsPageCounts *counts = report->counts;
    counts->written = count_written(report, memo, job);
    if (shows_blockers(report)) {
        const CrdScenario unblocked = crd_blockers_scenario(scenario);
        counts->unblocked =
            count_on(memo, "unblocked hits", false, &unblocked, seat, unblocked.street, job);
    }
    counts->beside = count_beside(report, memo, job);
}

void crd_hits_free_counts(void *data)
{
    g_autofree CrdHitsPageCounts *counts = data;
    g_clear_pointer(&counts->boards, g_atomic_rc_box_release);
    g_clear_pointer(&counts->now, crd_hit_counts_unref);
    g_clear_pointer(&counts->later, crd_hit_counts_unref);
    g_clear_pointer(&counts->unblocked, crd_hit_counts_unref);
    g_clear_pointer(&counts->written, crd_hit_counts_unref);
    g_clear_pointer(&counts->whole_now, g_atomic_rc_box_release);
    g_clear_pointer(&counts->whole_later, g_atomic_rc_box_release);
    g_clear_pointer(&counts->by_board, crd_board_hits_unref);
    g_clear_pointer(&counts->beside, crd_report_unref);
}
