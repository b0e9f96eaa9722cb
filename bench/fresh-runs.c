#include "fresh-runs.h"

#include <math.h>
#include <stdlib.h>
#include <sys/resource.h>

enum { MOST_RUNS = 9, ENOUGH_MS = 2500 };

double now(void)
{
    return (double)g_get_monotonic_time() / G_USEC_PER_SEC;
}

void print_run(Timing timing)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    g_print("%.6f %.15f %.1f %.9f\n", timing.seconds, timing.share,
            (double)usage.ru_maxrss * 1024 / 1e6, timing.margin);
}

static bool read_number(char **text, double *number)
{
    const char *start = *text;
    *number = g_ascii_strtod(start, text);
    return *text != start;
}

static bool run_process(char **command, FreshRun *result, GError **error)
{
    g_autofree char *output = NULL;
    int status = 0;
    if (!g_spawn_sync(NULL, command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &output, NULL, &status,
                      error) ||
        !g_spawn_check_wait_status(status, error))
        return false;
    char *rest = output;
    double seconds = 0;
    if (!read_number(&rest, &seconds) || !isfinite(seconds) || seconds < 0 ||
        !read_number(&rest, &result->share)) {
        g_set_error(error, G_SPAWN_ERROR, G_SPAWN_ERROR_FAILED,
                    "It printed \"%s\", not its seconds and an equity", g_strstrip(output));
        return false;
    }
    result->ms = seconds * 1e3;
    result->megabytes = g_ascii_strtod(rest, &rest);
    result->margin = g_ascii_strtod(rest, NULL);
    return true;
}

static int compare_times(const void *a, const void *b)
{
    const double left = ((const FreshRun *)a)->ms;
    const double right = ((const FreshRun *)b)->ms;
    return (left > right) - (left < right);
}

bool run_repeatedly(char **command, FreshRun *result)
{
    FreshRun runs[MOST_RUNS];
    int done = 0;
    double megabytes = 0;
    const gint64 enough = g_get_monotonic_time() + ENOUGH_MS * G_TIME_SPAN_MILLISECOND;
    do {
        g_autoptr(GError) error = NULL;
        if (!run_process(command, &runs[done], &error)) {
            g_printerr("Cannot time %s: %s\n", command[0], error->message);
            return false;
        }
        megabytes = MAX(megabytes, runs[done].megabytes);
    } while (++done < MOST_RUNS && g_get_monotonic_time() < enough);
    qsort(runs, done, sizeof *runs, compare_times);
    *result = runs[done / 2];
    result->megabytes = megabytes;
    return true;
}
