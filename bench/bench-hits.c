#include "bench.h"
#include "count/hits/board-hits.h"
#include "count/hits/hit-count.h"
#include "plain-hits.h"

/* Where the plain count would take too long, it deals one combo in so many. The engine still counts
 * them all, and the two are compared on the combos that both have counted. */
enum { ALL_COMBOS = 1, FLOP_STRIDE = 13, RIVER_STRIDE = CRD_N_COMBOS };

/* Counted from J♦T♦, which can make every kind of straight and flush. */
static bool is_compared(int combo, int stride)
{
    const int first = crd_combo(crd_card(CRD_JACK, CRD_DIAMONDS), crd_card(CRD_TEN, CRD_DIAMONDS));
    return (combo - first) % stride == 0;
}

/* Small enough that a digest stays exact. */
static double digest_factor(int combo, CrdOutcome outcome)
{
    return 1 + (plain_outcome_code(outcome) + 7919U * combo) % 10007;
}

static double count_fast(const CrdScenario *scenario, CrdStreet to, int stride)
{
    g_autoptr(CrdHitCounts) counts = crd_count_hits(scenario, CRD_OPPONENT, to, NULL);
    double sum = 0;
    for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
        if (!is_compared(combo, stride))
            continue;
        const double *deals = crd_hits_of_combo(counts, combo);
        for (int i = 0; i < counts->n_outcomes; i++) {
            if (deals[i] > 0)
                sum += digest_factor(combo, counts->outcomes[i]) * deals[i];
        }
    }
    return sum;
}

static double count_plain(const CrdScenario *scenario, CrdStreet to, int stride)
{
    CrdRange range = scenario->players[CRD_OPPONENT].range->range;
    for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
        if (!is_compared(combo, stride))
            range.weights[combo] = 0;
    }
    g_auto(CrdScenario) part = crd_scenario_copy(scenario);
    crd_scenario_take_range(&part, CRD_OPPONENT, crd_written_range_new("", &range));

    g_autofree PlainHits *hits = plain_count_hits(&part, CRD_OPPONENT, to);
    double sum = 0;
    for (int i = 0; i < hits->n_outcomes; i++) {
        for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
            if (hits->deals[i][combo] > 0)
                sum += digest_factor(combo, hits->outcomes[i]) * hits->deals[i][combo];
        }
    }
    return sum;
}

static double known_fast(const CrdScenario *scenario)
{
    return count_fast(scenario, scenario->street, ALL_COMBOS);
}

static double known_plain(const CrdScenario *scenario)
{
    return count_plain(scenario, scenario->street, ALL_COMBOS);
}

static const BenchCase known_cases[] = {
    {.name = "flop", .text = {.street = CRD_FLOP, .board = "Qh9h7c"}},
    {.name = "turn", .text = {.street = CRD_TURN, .board = "Qh9h7c8s"}},
    {.name = "river", .text = {.board = "Qh9h7c8s2h"}},
};

const BenchSuite bench_hits_known = {
    .name = "hits-known",
    .title = "Hits on a known board",
    .n_ranges = 1,
    .target_ms = 1,
    .fast = known_fast,
    .plain = known_plain,
    .cases = known_cases,
    .n_cases = G_N_ELEMENTS(known_cases),
};

static double runout_fast(const CrdScenario *scenario)
{
    return count_fast(scenario, CRD_RIVER, ALL_COMBOS);
}

static double runout_plain(const CrdScenario *scenario)
{
    return count_plain(scenario, CRD_RIVER, ALL_COMBOS);
}

static const BenchCase runout_cases[] = {
    {.name = "two-tone flop", .text = {.street = CRD_FLOP, .board = "Qh9h7c"}},
};

const BenchSuite bench_hits_runout = {
    .name = "hits-runout",
    .title = "Hits from a known flop to the river",
    .n_ranges = 1,
    .target_ms = 8,
    .fast = runout_fast,
    .plain = runout_plain,
    .cases = runout_cases,
    .n_cases = G_N_ELEMENTS(runout_cases),
};

static double flops_fast(const CrdScenario *scenario)
{
    return count_fast(scenario, CRD_FLOP, FLOP_STRIDE);
}

static double flops_plain(const CrdScenario *scenario)
{
    return count_plain(scenario, CRD_FLOP, FLOP_STRIDE);
}

static const BenchCase flops_cases[] = {
    {.name = "no filter", .text = {.street = CRD_FLOP}},
};

const BenchSuite bench_hits_flops = {
    .name = "hits-flops",
    .title = "Hits on all flops, beside a plain count of only 102 of the 1,326 combos",
    .n_ranges = 1,
    .target_ms = 16,
    .fast = flops_fast,
    .plain = flops_plain,
    .cases = flops_cases,
    .n_cases = G_N_ELEMENTS(flops_cases),
};

static CrdHitBars top_pair_or_better(void)
{
    return crd_hit_bars_or_better(crd_hit_bar_find(CRD_HITS_MADE, "top-pair"), CRD_DECK_FULL);
}

static double kinds_fast(const CrdScenario *scenario)
{
    const CrdBoardHitsQuestion question = {scenario, CRD_OPPONENT, CRD_FLOP, CRD_DIM_HIGH, false};
    g_autoptr(CrdBoardHits) hits = crd_count_board_hits(&question, &(CrdCounting){0});
    double sum = 0;
    for (int value = 0; value < CRD_MOST_VALUES; value++)
        sum +=
            (value + 1) * (double)crd_board_hits_tally(hits, value, top_pair_or_better()).matching;
    return sum;
}

static double kinds_plain(const CrdScenario *scenario)
{
    CrdTally by_value[CRD_MOST_VALUES] = {0};
    plain_count_hits_by_board(scenario, CRD_OPPONENT, CRD_FLOP, CRD_DIM_HIGH, top_pair_or_better(),
                              by_value);
    double sum = 0;
    for (int value = 0; value < CRD_MOST_VALUES; value++)
        sum += (value + 1) * by_value[value].matching;
    return sum;
}

static const BenchCase kinds_cases[] = {
    {.name = "508 combos",
     .text =
         {.street = CRD_FLOP,
          .ranges =
              {NULL,
               "JJ-22,A2s+,K2s+,Q5s+,J7s+,T7s+,96s+,86s+,75s+,65s,54s,A2o+,K9o+,Q9o+,J9o+,T9o"}}},
};

const BenchSuite bench_hits_by_board = {
    .name = "hits-by-board",
    .title = "Hits on all flops, by their highest card",
    .target_ms = 16,
    .fast = kinds_fast,
    .plain = kinds_plain,
    .cases = kinds_cases,
    .n_cases = G_N_ELEMENTS(kinds_cases),
};

static double rivers_fast(const CrdScenario *scenario)
{
    return count_fast(scenario, CRD_RIVER, RIVER_STRIDE);
}

static double rivers_plain(const CrdScenario *scenario)
{
    return count_plain(scenario, CRD_RIVER, RIVER_STRIDE);
}

static const BenchCase rivers_cases[] = {
    {.name = "no filter"},
    {.name = "dead cards, three words",
     .text = {.dead = "2c7dKh", .filter = "straighty and flushy and paired"}},
    {.name = "dead cards, 4,096 chars", .text = {.dead = "2c7dKh"}, .make_filter = mixed_filter},
};

const BenchSuite bench_hits_rivers = {
    .name = "hits-rivers",
    .title = "Hits on all rivers, beside a plain count of only 1 of the 1,326 combos",
    .n_ranges = 1,
    .target_ms = 300,
    .fast = rivers_fast,
    .plain = rivers_plain,
    .cases = rivers_cases,
    .n_cases = G_N_ELEMENTS(rivers_cases),
};
