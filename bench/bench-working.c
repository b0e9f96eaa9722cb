#include "bench.h"
#include "explain/working.h"

/* The window has the counts before a click asks for their working. So the latest are kept here
 * too: a warm time is the working's alone, and a cold one includes the count. */
static const CrdBoardCounts *counts_of(const CrdScenario *scenario)
{
    static CrdScenario counted;
    static CrdBoardCounts *counts;
    if (!counts || !crd_scenario_equal(&counted, scenario)) {
        g_clear_pointer(&counts, g_atomic_rc_box_release);
        crd_scenario_clear(&counted);
        counted = crd_scenario_copy(scenario);
        counts = crd_count_boards(scenario, NULL);
    }
    return counts;
}

static double derive(const CrdScenario *scenario)
{
    g_autoptr(CrdWorking) working =
        crd_boards_working(scenario, counts_of(scenario), false, &(CrdCell){0});
    return crd_route_value(crd_working_route(working, 0));
}

static double count_plain(const CrdScenario *scenario)
{
    return plain_histograms(scenario).total.matching;
}

static const BenchCase cases[] = {
    {.name = "two pair", .text = {.filter = "pairing = two-pair"}},
    {.name = "four to a straight", .text = {.filter = "straight = 4"}},
    {.name = "three-way cell", .text = {.filter = "paired and suit = 3 and straight = 3"}},
    {.name = "nuts", .text = {.filter = "nuts = quads"}},
    {.name = "cell, 2 known cards",
     .text = {.hero = "AsKh", .filter = "paired and suit = 3 and straight = 3"}},
    {.name = "straight, 2 known cards", .text = {.hero = "AsKh", .filter = "straight = 3"}},
    {.name = "nuts, 2 known cards", .text = {.hero = "AsKh", .filter = "nuts = quads"}},
};

const BenchSuite bench_working = {
    .name = "working",
    .title = "The working of a river count",
    .target_ms = 16,
    .target_ratio = 30,
    .fast = derive,
    .plain = count_plain,
    .cases = cases,
    .n_cases = G_N_ELEMENTS(cases),
};
