#include "count/boards/board-count.h"
#include "count/boards/board-walk.h"
#include "count/deals/deal-count.h"
#include "count/hits/hit-count.h"
#include "plain-count.h"

static const CrdScenario river = CRD_SCENARIO_INIT;

static void test_stopped_counts_give_nothing(void)
{
    CrdJob job = {.stop = true};
    g_assert_null(crd_count_boards(&river, &job));
    g_assert_null(crd_count_deals(&river, &job));
    g_assert_null(count_hands(&river, CRD_YOU, &job));
}

static void test_stops_midway(void)
{
    CrdJob job = {0};
    g_auto(CrdBoardWalk) walk = crd_board_walk_start(&river, &job);
    while (job.progress < 0.5)
        g_assert_true(crd_board_walk_next(&walk));
    job.stop = true;
    g_assert_false(crd_board_walk_next(&walk));
    g_assert_cmpfloat(job.progress, <, 0.51);
}

/* Each checks a finished count, and returns false for a stopped one. */
static bool count_boards(CrdJob *job)
{
    g_autoptr(CrdBoardCounts) counts = crd_count_boards(&river, job);
    if (counts)
        g_assert_cmpfloat(counts->total.all, ==, 2598960);
    return counts != NULL;
}

static bool count_hits(CrdJob *job)
{
    g_autoptr(CrdHitCounts) counts = crd_count_hits(
        &(CrdScenario)CRD_SCENARIO_OF(CRD_DECK_FULL, CRD_FLOP), CRD_OPPONENT, CRD_FLOP, job);
    if (counts)
        g_assert_cmpfloat(counts->total, ==, 22100.0 * 1176);
    return counts != NULL;
}

typedef struct {
    bool (*count)(CrdJob *job);
    CrdJob job;
} Run;

static void *count_until_stopped(void *data)
{
    Run *run = data;
    while (run->count(&run->job))
        continue;
    return NULL;
}

/* However the stop falls, a count is whole or it is nothing. */
static void test_stops_from_another_thread(void)
{
    for (int i = 0; i < 30; i++) {
        Run run = {.count = i < 20 ? count_boards : count_hits};
        GThread *thread = g_thread_new("count", count_until_stopped, &run);
        while (run.job.progress == 0)
            g_thread_yield();
        run.job.stop = true;
        g_thread_join(thread);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/job/stopped-counts-give-nothing", test_stopped_counts_give_nothing);
    g_test_add_func("/job/stops-midway", test_stops_midway);
    g_test_add_func("/job/stops-from-another-thread", test_stops_from_another_thread);
    return g_test_run();
}
