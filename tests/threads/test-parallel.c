/* Counts that run on several threads at once. ThreadSanitizer judges what the assertions cannot. */
#include "count/boards/board-catalog.h"
#include "count/heads-up/hand-ranking.h"
#include "count/heads-up/methods.h"
#include "count/table-equity.h"
#include "count/whole-deals.h"
#include "scenarios.h"

#include <pthread.h>

enum { N_RACERS = 2, N_STOPS = 4 };

typedef struct {
    pthread_barrier_t *start;
    const CrdBoardCatalog *catalog;
    const CrdHandRanking *ranking;
    int n_groups;
    int n_types;
} FirstUse;

static void *use_tables(void *data)
{
    FirstUse *use = data;
    pthread_barrier_wait(use->start);
    use->n_groups = crd_board_catalog_get_bare(CRD_DECK_FULL, CRD_RIVER)->n_groups;
    pthread_barrier_wait(use->start);
    use->catalog = crd_board_catalog_get(CRD_DECK_FULL, CRD_RIVER);
    g_assert_cmpuint(crd_board_catalog_values(use->catalog, 0), !=, 0);
    pthread_barrier_wait(use->start);
    use->ranking = crd_hand_ranking(CRD_DECK_SHORT);
    use->n_types = use->ranking->length;
    return NULL;
}

/* This must be the program's first test, while the tables are still to be made. */
static void test_first_use(void)
{
    pthread_barrier_t start;
    pthread_barrier_init(&start, NULL, N_RACERS);
    FirstUse uses[N_RACERS] = {{.start = &start}, {.start = &start}};
    GThread *other = g_thread_new("racer", use_tables, &uses[1]);
    use_tables(&uses[0]);
    g_thread_join(other);
    pthread_barrier_destroy(&start);
    for (int i = 0; i < N_RACERS; i++) {
        g_assert_cmpint(uses[i].n_groups, ==, 6175);
        g_assert_cmpint(uses[i].n_types, ==, 81);
    }
    g_assert_true(uses[0].catalog == uses[1].catalog);
    g_assert_true(uses[0].ranking == uses[1].ranking);
}

typedef struct {
    const char *name;
    ScenarioText scenario;
    bool by_card;
} EquityCase;

typedef struct {
    CrdJob job;
    double stop_at;
    atomic_bool over;
} Stopper;

static void *stop_on_progress(void *data)
{
    Stopper *stopper = data;
    while (!stopper->over && stopper->job.progress <= stopper->stop_at)
        g_usleep(100);
    stopper->job.stop = true;
    return NULL;
}

static void assert_same(const CrdEquityCounts *counts, const CrdEquityCounts *expected)
{
    g_assert_cmpmem(counts, sizeof *counts, expected, sizeof *expected);
}

/* However the stop falls, a count is whole or it is nothing, and it leaves the cache sound. */
static void test_equity(const void *data)
{
    const EquityCase *test = data;
    g_auto(CrdScenario) scenario = scenario_from(test->scenario);
    g_setenv("CARDINALITY_THREADS", "1", TRUE);
    g_autoptr(CrdEquityCounts) alone = crd_count_heads_up(&scenario, test->by_card, NULL, NULL);
    g_assert_cmpfloat(alone->total[CRD_YOU].deals, >, 0);

    g_setenv("CARDINALITY_THREADS", "4", TRUE);
    g_autoptr(CrdEquityCache) cache = crd_equity_cache_new();
    for (int i = 0; i < N_STOPS; i++) {
        Stopper stopper = {.stop_at = (double)i / N_STOPS};
        GThread *thread = g_thread_new("stopper", stop_on_progress, &stopper);
        g_autoptr(CrdEquityCounts) counts =
            crd_count_heads_up(&scenario, test->by_card, cache, &stopper.job);
        stopper.over = true;
        g_thread_join(thread);
        if (counts)
            assert_same(counts, alone);
    }
    g_autoptr(CrdEquityCounts) cached = crd_count_heads_up(&scenario, test->by_card, cache, NULL);
    assert_same(cached, alone);
    g_autoptr(CrdEquityCounts) fresh = crd_count_heads_up(&scenario, test->by_card, NULL, NULL);
    assert_same(fresh, alone);
}

/* Weights in thousandths round, so a sum in another order would show. */
static void test_table(void)
{
    g_auto(CrdScenario) scenario =
        SCENARIO(.deck = CRD_DECK_SHORT, .board = "QhJc7h",
                 .ranges = {"TT+:0.123,AK", "99+,KTs+:0.771", "AQ,88", "KK,A9s"});
    for (CrdMethod method = CRD_METHOD_EXACT; method <= CRD_METHOD_ESTIMATE; method++) {
        double figures[2][3];
        for (int shared = 0; shared <= 1; shared++) {
            g_setenv("CARDINALITY_THREADS", shared ? "4" : "1", TRUE);
            const CrdCounting counting = {.precision = {method, 1, 0.02}};
            g_autoptr(CrdTableEquity) equity =
                crd_count_table_equity(&(CrdEquityQuestion){&scenario, .by_card = true}, &counting);
            g_autoptr(CrdDealsByOutcome) hits =
                crd_count_deals_by_outcome(&scenario, CRD_YOU, CRD_RIVER, &counting);
            figures[shared][0] = equity->seats[2].pots.value;
            figures[shared][1] = equity->by_card[crd_card(CRD_NINE, CRD_HEARTS)].wins.value;
            figures[shared][2] = (double)hits->by_outcome[0];
        }
        for (size_t i = 0; i < G_N_ELEMENTS(*figures); i++) {
            g_assert_cmpfloat(figures[0][i], >, 0);
            g_assert_cmpfloat(figures[1][i], ==, figures[0][i]);
        }
    }
}

int main(int argc, char **argv)
{
    /* One for each way of counting, on a small deck because the sanitizer is slow. */
    static const char dead[] = "6s6h6d6c7s7h7d7c8s";
    static const EquityCase cases[] = {
        {"classes",
         {CRD_DECK_SHORT, CRD_RIVER, .dead = dead, .ranges = {"TT+,AK", "99+,KTs+"}},
         false},
        {"filter",
         {CRD_DECK_SHORT, CRD_FLOP, .dead = dead, .filter = "two-tone",
          .ranges = {"TT+,AK", "99+,KTs+"}},
         false},
        {"picked-cards",
         {CRD_DECK_SHORT, CRD_TURN, "AsKh", .dead = dead, .filter = "paired"},
         false},
        {"sweep", {CRD_DECK_SHORT, CRD_FLOP, .dead = dead, .ranges = {"TT+,AK", "QQ+"}}, true},
        {"by-card", {CRD_DECK_FULL, CRD_FLOP, .board = "QhJc2h", .ranges = {"TT+,AK"}}, true},
    };
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/parallel/first-use", test_first_use);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = g_strconcat("/parallel/equity/", cases[i].name, NULL);
        g_test_add_data_func(path, &cases[i], test_equity);
    }
    g_test_add_func("/parallel/table", test_table);
    return g_test_run();
}
