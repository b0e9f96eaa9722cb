/* Times the engine beside the plain enumerator. `bench-engine [SUITE]` prints a table a suite, and
 * fails if the two disagree or a target is missed. */
#include "bench.h"
#include "platform/cpu.h"

#include <stdlib.h>
#include <time.h>

enum { WARM_RUNS = 51, COLD_RUNS = 15, PLAIN_RUNS = 3, MOST_RUNS = WARM_RUNS };
enum { ENOUGH_MS = 2500 }; /* a slow count is not repeated past this */

/* `bench-engine --once SUITE CASE` prints the time of a process's first count. */
#define ONCE_FLAG "--once"

static const BenchSuite *const suites[] = {
    &bench_boards,      &bench_one_range,     &bench_two_ranges,    &bench_hands,
    &bench_sample,      &bench_sample_ranges, &bench_working,       &bench_hits_known,
    &bench_hits_runout, &bench_hits_flops,    &bench_hits_by_board, &bench_hits_rivers};

typedef struct {
    double ms;
    double digest;
} Timing;

static CrdScenario case_scenario(const BenchSuite *suite, const BenchCase *bench_case)
{
    g_autofree char *filter = bench_case->make_filter ? bench_case->make_filter() : NULL;
    ScenarioText text = bench_case->text;
    if (filter)
        text.filter = filter;
    CrdScenario scenario = scenario_from(text);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < suite->n_ranges; i++)
        give_random_range(&scenario, CRD_OPPONENT - i, random, 1, WEIGHTS_QUARTERS);
    return scenario;
}

/* The thread's own time, which other programs on the machine disturb less than the clock's. */
static double thread_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int compare_times(const void *a, const void *b)
{
    const double left = *(const double *)a;
    const double right = *(const double *)b;
    return (left > right) - (left < right);
}

static double median(double *times, int length)
{
    qsort(times, length, sizeof *times, compare_times);
    return times[length / 2];
}

static Timing time_here(double (*count)(const CrdScenario *), const BenchSuite *suite,
                        const BenchCase *bench_case, int runs)
{
    g_auto(CrdScenario) scenario = case_scenario(suite, bench_case);
    double times[MOST_RUNS];
    double digest = 0;
    int done = 0;
    double spent = 0;
    while (done < runs && spent < ENOUGH_MS) {
        const double start = thread_ms();
        digest = count(&scenario);
        times[done] = thread_ms() - start;
        spent += times[done++];
    }
    return (Timing){median(times, done), digest};
}

static double time_cold(const char *program, const BenchSuite *suite, const BenchCase *bench_case)
{
    const char *arguments[] = {program, ONCE_FLAG, suite->name, bench_case->name, NULL};
    double times[COLD_RUNS];
    for (int i = 0; i < COLD_RUNS; i++) {
        g_autofree char *output = NULL;
        g_autoptr(GError) error = NULL;
        int status = 0;
        if (!g_spawn_sync(NULL, (char **)arguments, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &output,
                          NULL, &status, &error) ||
            !g_spawn_check_wait_status(status, &error))
            g_error("Cannot time a fresh process: %s", error->message);
        times[i] = g_ascii_strtod(output, NULL);
    }
    return median(times, COLD_RUNS);
}

static bool run_case(const char *program, const BenchSuite *suite, const BenchCase *bench_case)
{
    const Timing warm = time_here(suite->fast, suite, bench_case, WARM_RUNS);
    const double cold = time_cold(program, suite, bench_case);
    const Timing plain = time_here(suite->plain, suite, bench_case, PLAIN_RUNS);
    const bool agrees = warm.digest == plain.digest;
    const bool met = warm.ms <= suite->target_ms && plain.ms >= suite->target_ratio * warm.ms;
    const char *when_cold = cold <= suite->target_ms ? "met" : "met, but not by the first count";
    const char *verdict = met ? when_cold : "MISSED";
    g_print("%-26s %8.2f %8.2f %9.1f %7.1fx %7.1fx  %s\n", bench_case->name, warm.ms, cold,
            plain.ms, plain.ms / warm.ms, plain.ms / cold, agrees ? verdict : "WRONG COUNTS");
    return agrees && met;
}

static bool run_suite(const char *program, const BenchSuite *suite)
{
    g_print("%s (%s code). Target: %g ms", suite->title, crd_cpu_code_name(), suite->target_ms);
    if (suite->target_ratio > 0)
        g_print(" and %gx", suite->target_ratio);
    g_print(".\n");
    g_print("%-26s %8s %8s %9s %8s %8s  %s\n", "case", "warm ms", "cold ms", "plain ms", "warm",
            "cold", "target");
    bool met = true;
    for (int i = 0; i < suite->n_cases; i++)
        met = run_case(program, suite, &suite->cases[i]) && met;
    return met;
}

static bool run_once(const BenchSuite *suite, const char *name)
{
    for (int i = 0; i < suite->n_cases; i++) {
        if (g_str_equal(suite->cases[i].name, name)) {
            g_print("%.3f\n", time_here(suite->fast, suite, &suite->cases[i], 1).ms);
            return true;
        }
    }
    g_printerr("There is no case named %s\n", name);
    return false;
}

int main(int argc, char **argv)
{
    const bool once = argc == 4 && g_str_equal(argv[1], ONCE_FLAG);
    const char *wanted = argv[once ? 2 : 1];
    bool found = false;
    bool met = true;
    for (size_t i = 0; i < G_N_ELEMENTS(suites); i++) {
        if (wanted && !g_str_equal(wanted, suites[i]->name))
            continue;
        found = true;
        met = (once ? run_once(suites[i], argv[3]) : run_suite(argv[0], suites[i])) && met;
    }
    if (!found)
        g_printerr("There is no suite named %s\n", wanted);
    return found && met ? EXIT_SUCCESS : EXIT_FAILURE;
}
