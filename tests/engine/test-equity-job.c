/* How equity is counted must not show: threads, vector code, stops and progress. */
#include "equity-checks.h"
#include "platform/cpu.h"
#include "scenarios.h"

static const char *program;

/* Weights in thousandths round, so a sum in another order shows. */
static char *digest_of_counts(void)
{
    static const ScenarioText texts[] = {
        {.deck = CRD_DECK_SHORT, .dead = "Jh"},
        {.street = CRD_FLOP, .board = "Qh9h7c"},
        {.deck = CRD_DECK_SHORT, .street = CRD_TURN, .board = "8s8d", .filter = "not has A"},
    };
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    g_autoptr(GChecksum) digest = g_checksum_new(G_CHECKSUM_SHA256);
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_auto(CrdScenario) scenario = scenario_from(texts[i]);
        for (int seat = 0; seat < CRD_MIN_SEATS; seat++)
            give_random_range(&scenario, seat, random, 0.3, WEIGHTS_ANY);
        g_autoptr(CrdEquityCache) cache = crd_equity_cache_new();
        for (int pass = 0; pass < 3; pass++) {
            g_autoptr(CrdEquityCounts) counts =
                crd_count_heads_up(&scenario, scenario.board.cards != 0, pass ? cache : NULL, NULL);
            g_assert_cmpfloat(counts->total[CRD_YOU].deals, >, 0);
            g_checksum_update(digest, (const guchar *)counts, sizeof *counts);
        }
    }
    return g_strdup(g_checksum_get_string(digest));
}

/* In a process of its own, since each variable is read once. Under an emulator Meson names that. */
static void assert_digest_with(const char *variable, const char *value, const char *expected)
{
    const char *emulator = g_getenv("MESON_EXE_WRAPPER");
    g_autofree char *quoted = g_shell_quote(program);
    g_autofree char *command = g_strdup_printf("env %s=%s %s %s --digest", variable, value,
                                               emulator ? emulator : "", quoted);
    g_autofree char *digest = NULL;
    int status = 0;
    g_assert_true(g_spawn_command_line_sync(command, &digest, NULL, &status, NULL));
    g_assert_cmpint(status, ==, 0);
    g_assert_cmpstr(digest, ==, expected);
}

static void test_same_bits(void)
{
    g_autofree char *digest = digest_of_counts();
    assert_digest_with("CARDINALITY_PORTABLE", "1", digest);
    assert_digest_with("CARDINALITY_THREADS", "1", digest);
    assert_digest_with("CARDINALITY_THREADS", "3", digest);
}

static int print_digest(void)
{
    g_assert_false(g_getenv("CARDINALITY_PORTABLE") && crd_cpu_uses_vectors());
    g_autofree char *digest = digest_of_counts();
    g_print("%s", digest);
    return 0;
}

typedef struct {
    CrdJob job;
    atomic_bool returned;
} Watch;

static void *stop_once_under_way(void *data)
{
    Watch *watch = data;
    while (watch->job.progress == 0 && !watch->returned)
        g_thread_yield();
    watch->job.stop = true;
    return NULL;
}

/* However the stop falls, a count is whole or it is nothing, and the cache stays good. */
static void test_stopped_job(void)
{
    static const ScenarioText texts[] = {
        {.deck = CRD_DECK_SHORT, .dead = "Jh", .ranges = {RANGE_A, RANGE_B}},
        {.board = "Qh7c2d", .ranges = {RANGE_A, RANGE_B}},
        {.deck = CRD_DECK_SHORT, .board = "8s", .filter = "paired", .ranges = {"TT+", "AK"}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_auto(CrdScenario) scenario = scenario_from(texts[i]);
        g_autoptr(CrdEquityCounts) whole = crd_count_heads_up(&scenario, false, NULL, NULL);
        g_autoptr(CrdEquityCache) cache = crd_equity_cache_new();
        CrdJob stopped = {.stop = true};
        g_assert_null(crd_count_heads_up(&scenario, false, NULL, &stopped));
        g_assert_null(crd_count_heads_up(&scenario, false, cache, &stopped));

        Watch watch = {0};
        GThread *thread = g_thread_new("stop", stop_once_under_way, &watch);
        g_autoptr(CrdEquityCounts) cut = crd_count_heads_up(&scenario, false, cache, &watch.job);
        watch.returned = true;
        g_thread_join(thread);
        if (cut)
            assert_counts(cut, whole, false, 0);

        g_autoptr(CrdEquityCounts) after = crd_count_heads_up(&scenario, false, cache, NULL);
        assert_counts(after, whole, false, 0);
    }
}

static void *see_progress_rise(void *data)
{
    Watch *watch = data;
    for (double last = 0; !watch->returned; g_usleep(100)) {
        const double progress = watch->job.progress;
        g_assert_cmpfloat(progress, >=, last - 1e-12);
        last = progress;
    }
    return NULL;
}

static void test_progress(void)
{
    static const char *const filters[] = {NULL, "paired"};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(filters); i++) {
        g_auto(CrdScenario) scenario =
            SCENARIO(.deck = CRD_DECK_SHORT, .filter = filters[i / 2], .ranges = {"TT+", "AJ+"});
        Watch watch = {0};
        GThread *thread = g_thread_new("watch", see_progress_rise, &watch);
        g_autoptr(CrdEquityCounts) counts = crd_count_heads_up(&scenario, i % 2, NULL, &watch.job);
        watch.returned = true;
        g_thread_join(thread);
        g_assert_nonnull(counts);
        g_assert_cmpfloat(watch.job.progress, >=, 0.2);
        g_assert_cmpfloat(watch.job.progress, <=, 1);
    }
}

int main(int argc, char **argv)
{
    program = argv[0];
    if (argc > 1 && g_str_equal(argv[1], "--digest"))
        return print_digest();
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/equity/same-bits", test_same_bits);
    g_test_add_func("/equity/stopped-job", test_stopped_job);
    g_test_add_func("/equity/progress", test_progress);
    return g_test_run();
}
