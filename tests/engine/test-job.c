#include "boards/board-count.h"
#include "boards/board-walk.h"
#include "boards/hand-count.h"
#include "deals/deal-count.h"

static const CrdScenario river = CRD_SCENARIO_INIT;

static void test_stopped_counts_give_nothing(void)
{
    CrdJob job = {.stop = true};
    g_assert_null(crd_count_boards(&river, &job));
    g_assert_null(crd_count_deals(&river, &job));
    g_assert_null(crd_count_hands(&river, CRD_YOU, &job));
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

static void *count_until_stopped(void *job)
{
    for (;;) {
        g_autoptr(CrdBoardCounts) counts = crd_count_boards(&river, job);
        if (!counts)
            return NULL;
        g_assert_cmpfloat(counts->total.all, ==, 2598960);
    }
}

/* However the stop falls, a count is whole or it is nothing. */
static void test_stops_from_another_thread(void)
{
    for (int i = 0; i < 20; i++) {
        CrdJob job = {0};
        GThread *thread = g_thread_new("count", count_until_stopped, &job);
        while (job.progress == 0)
            g_thread_yield();
        job.stop = true;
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
