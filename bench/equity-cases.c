#include "bench.h"
#include "count/heads-up/hand-ranking.h"
#include "count/table-equity.h"
#include "equity-bench.h"
#include "equity-checks.h"

#include <math.h>

enum { N_REPAINTS = 20, LATEST_STOP_MS = 256 };

/* The figures of the opponent's holdings come with it, as on a new window's page. */
static Timing time_count(const CrdScenario *scenario, bool by_card, CrdCounting counting)
{
    const CrdEquityQuestion question = {scenario, by_card ? CRD_YOU : CRD_OPPONENT,
                                        .by_card = by_card};
    counting.precision = CRD_DEFAULT_PRECISION;
    counting.name = "equity";
    const double start = now();
    g_autoptr(CrdTableEquity) equity = crd_count_table_equity(&question, &counting);
    if (!equity)
        return (Timing){now() - start, NAN, 0};
    const CrdCount yours = crd_share_quotient(crd_standing_equity(&equity->seats[CRD_YOU]));
    return (Timing){now() - start, yours.value, yours.margin};
}

static Timing time_cold(const CrdScenario *scenario)
{
    return time_count(scenario, false, (CrdCounting){0});
}

/* As the window counts: it maps the next card once there is a board. */
static Timing time_cached(const CrdScenario *scenario, CrdMemo *memo)
{
    return time_count(scenario, scenario->board.cards != 0, (CrdCounting){.memo = memo});
}

static Timing time_first(const CrdScenario *scenario)
{
    g_autoptr(CrdMemo) memo = crd_memo_new_lasting();
    return time_cached(scenario, memo);
}

static Timing time_hurried(const CrdScenario *scenario)
{
    return time_count(scenario, scenario->board.cards != 0,
                      (CrdCounting){.job = &(CrdJob){.hurried = true}});
}

/* A range's text is what tells it from the last one. */
static void give_range(CrdScenario *scenario, CrdSeat seat, const CrdRange *range)
{
    g_autofree char *text =
        g_compute_checksum_for_data(G_CHECKSUM_MD5, (const guchar *)range, sizeof *range);
    crd_scenario_take_range(scenario, seat, crd_written_range_new(text, range));
}

static void paint_another_type(CrdScenario *scenario, GRand *random)
{
    CrdRange range = scenario->players[CRD_YOU].range->range;
    CrdTypeCombos type;
    do
        type = crd_type_combos(g_rand_int_range(random, 0, CRD_N_TYPES));
    while (range.weights[type.combos[0]] > 0);
    for (int i = 0; i < type.length; i++)
        range.weights[type.combos[i]] = 1;
    give_range(scenario, CRD_YOU, &range);
}

/* Each stroke gives one type of either seat a weight that it did not have. */
static void reweigh_a_type(CrdScenario *scenario, GRand *random)
{
    const CrdSeat seat = g_rand_int_range(random, 0, CRD_MIN_SEATS);
    CrdRange range = scenario->players[seat].range->range;
    const CrdTypeCombos type = crd_type_combos(g_rand_int_range(random, 0, CRD_N_TYPES));
    const double weight = g_rand_double_range(random, 0.1, 1);
    for (int i = 0; i < type.length; i++)
        range.weights[type.combos[i]] = weight;
    give_range(scenario, seat, &range);
}

static void replace_a_range(CrdScenario *scenario, GRand *random)
{
    give_random_range(scenario, g_rand_int_range(random, 0, CRD_MIN_SEATS), random, 1,
                      WEIGHTS_QUARTERS);
}

static Timing time_strokes(const CrdScenario *scenario,
                           void (*paint)(CrdScenario *scenario, GRand *random))
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(CrdMemo) memo = crd_memo_new_lasting();
    g_auto(CrdScenario) painted = crd_scenario_copy(scenario);
    time_cached(&painted, memo);
    Timing slowest = {0};
    for (int i = 0; i < N_REPAINTS; i++) {
        paint(&painted, random);
        const Timing timing = time_cached(&painted, memo);
        slowest = (Timing){MAX(slowest.seconds, timing.seconds), timing.share, timing.margin};
    }
    return slowest;
}

static Timing time_repaints(const CrdScenario *scenario)
{
    return time_strokes(scenario, paint_another_type);
}

static Timing time_reweighs(const CrdScenario *scenario)
{
    return time_strokes(scenario, reweigh_a_type);
}

static Timing time_replacements(const CrdScenario *scenario)
{
    return time_strokes(scenario, replace_a_range);
}

static Timing time_ranking(const CrdScenario *scenario)
{
    const double start = now();
    const CrdHandRanking *ranking = crd_hand_ranking(scenario->deck);
    const CrdShowdown best = ranking->against_random[ranking->types[0]];
    return (Timing){now() - start, crd_showdown_points(best) / best.deals, 0};
}

static Timing time_cold_by_card(const CrdScenario *scenario)
{
    return time_count(scenario, true, (CrdCounting){0});
}

typedef struct {
    const CrdScenario *scenario;
    CrdJob job;
    double returned_at;
} StoppedCount;

/* It starts again if it finishes, so that every stop falls within a count. */
static void *count_until_stopped(void *data)
{
    StoppedCount *count = data;
    for (bool finished = true; finished;) {
        g_autoptr(CrdMemo) memo = crd_memo_new_lasting();
        finished = !isnan(
            time_count(count->scenario, false, (CrdCounting){.memo = memo, .job = &count->job})
                .share);
        count->returned_at = now();
    }
    return NULL;
}

static Timing time_stops(const CrdScenario *scenario)
{
    double longest = 0;
    for (gulong ms = 1; ms <= LATEST_STOP_MS; ms *= 2) {
        StoppedCount count = {.scenario = scenario};
        GThread *thread = g_thread_new("count", count_until_stopped, &count);
        g_usleep(ms * 1000);
        const double stopped_at = now();
        count.job.stop = true;
        g_thread_join(thread);
        longest = MAX(longest, count.returned_at - stopped_at);
    }
    return (Timing){longest, NAN, 0};
}

#define SIX_RANGES                                                                                 \
    {                                                                                              \
        RANGE_A, RANGE_B, RANGE_T, RANGE_T, RANGE_B, RANGE_A                                       \
    }

const EquityCase equity_cases[] = {
    {"hands", time_cold, {.ranges = {"AsKs", "QdQh"}}, .target_ratio = 1},
    {"narrow",
     time_cold,
     {.ranges = {"QQ+,AK", "22+,A2s+,KTs+,QTs+,JTs,ATo+,KQo"}},
     .target_ratio = 10},
    {"random", time_cold, {.ranges = {"AsKs", "random"}}, .target_ratio = 15},
    {"flop", time_cold, {.board = "Qh7c2d", .ranges = {RANGE_A, RANGE_B}}, .target_ratio = 20},
    {"wide", time_cold, {.ranges = {RANGE_A, RANGE_B}}, .target_ratio = 40},
    {"wide-dead", time_cold, {.dead = "2c7dJh", .ranges = {RANGE_A, RANGE_B}}, .target_ratio = 100},
    {"three-hands", time_cold, {.ranges = {"AsKs", "QdQh", "7c6c"}}, .target_ratio = 1},
    {"six-hands",
     time_cold,
     {.ranges = {"AsKs", "QdQh", "7c6c", "JhTh", "2d2c", "Ad5d"}},
     .target_ratio = 1},
    {"three-narrow",
     time_cold,
     {.ranges = {"QQ+,AK", "TT+,AQs+", "88+,AJs+,KQs"}},
     .target_ratio = 20},
    {"three-flop",
     time_cold,
     {.board = "Qh7c2d", .ranges = {RANGE_A, RANGE_B, RANGE_T}},
     .target_ratio = 1000},
    {"four-river",
     time_cold,
     {.board = "Qh7c2d9s3h", .ranges = {RANGE_A, RANGE_B, RANGE_T, RANGE_T}},
     .target_ratio = 1000},
    {"three-wide", time_cold, {.ranges = {RANGE_A, RANGE_B, RANGE_T}}, .target_ms = 4000},
    {"six-estimated", time_cold, {.ranges = SIX_RANGES}, .target_ratio = 1},
    {"hurried-three", time_hurried, {.ranges = {RANGE_A, RANGE_B, RANGE_T}}, .target_ms = 100},
    {"hurried-four",
     time_hurried,
     {.board = "Qh7c2d", .ranges = {RANGE_A, RANGE_B, RANGE_T, RANGE_T}},
     .target_ms = 100},
    {"hurried-filter",
     time_hurried,
     {.ranges = SIX_RANGES},
     .make_filter = mixed_filter,
     .target_ms = 100},
    {"first-preflop", time_first, .text = {.ranges = {RANGE_A, RANGE_B}}},
    {"first-flop", time_first,
     .text = {.street = CRD_FLOP, .board = "Qh7c2d", .ranges = {RANGE_A, RANGE_B}}},
    {"repaint-preflop", time_repaints, {.ranges = {RANGE_A, RANGE_B}}, .target_ms = 16},
    {"repaint-flop",
     time_repaints,
     {.street = CRD_FLOP, .board = "Qh7c2d", .ranges = {RANGE_A, RANGE_B}},
     .target_ms = 16},
    {"full-preflop", time_reweighs, .target_ms = 16},
    {"full-flop", time_reweighs, {.street = CRD_FLOP, .board = "Qh7h2d"}, .target_ms = 16},
    {"full-monotone", time_reweighs, {.street = CRD_FLOP, .board = "Qh7h2h"}, .target_ms = 16},
    {"full-turn", time_reweighs, {.street = CRD_TURN, .board = "Qh7h2d9c"}, .target_ms = 16},
    {"full-flop-if",
     time_reweighs,
     {.board = "Qh7h2d"},
     .make_filter = mixed_filter,
     .target_ms = 16},
    {"paste-flop", time_replacements, {.street = CRD_FLOP, .board = "Qh7h2d"}, .target_ms = 16},
    {"full-if-flop",
     time_reweighs,
     {.street = CRD_FLOP, .filter = "not monotone or has As"},
     .target_ms = 16},
    {"full-if-turn",
     time_reweighs,
     {.street = CRD_TURN, .filter = "hearts < 3 or paired"},
     .target_ms = 16},
    {"full-if-river", time_reweighs, .make_filter = mixed_filter, .target_ms = 16},
    {"first-if-flop",
     time_first,
     {.street = CRD_FLOP, .filter = "not monotone or has As"},
     .target_ms = 10000},
    {"slowest", time_cold, .make_filter = mixed_filter, .target_ms = 10000},
    {"slowest-by-card", time_cold_by_card, .make_filter = mixed_filter, .target_ms = 10000},
    {"ranking", .measure = time_ranking},
    {"stop-preflop", time_stops, {.dead = "2c7dJh", .ranges = {RANGE_A, RANGE_B}}, .target_ms = 10},
    {"stop-flop", time_stops, {.street = CRD_FLOP, .board = "Qh7h2h"}, .target_ms = 10},
    {"stop-filter", time_stops, .make_filter = mixed_filter, .target_ms = 10},
    {"stop-table",
     time_stops,
     {.board = "Qh7c2d", .ranges = {RANGE_A, RANGE_B, RANGE_T, RANGE_T}},
     .target_ms = 10},
    {"stop-estimate",
     time_stops,
     {.ranges = SIX_RANGES},
     .make_filter = mixed_filter,
     .target_ms = 10},
    {0},
};

Timing measure_equity_case(const EquityCase *equity_case)
{
    g_autofree char *filter = equity_case->make_filter ? equity_case->make_filter() : NULL;
    ScenarioText text = equity_case->text;
    if (filter)
        text.filter = filter;
    g_auto(CrdScenario) scenario = scenario_from(text);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int seat = 0; seat < CRD_MIN_SEATS; seat++) {
        if (!text.ranges[seat])
            give_random_range(&scenario, seat, random, 1, WEIGHTS_QUARTERS);
    }
    return equity_case->measure(&scenario);
}
