/* Times the refusal of input past each limit, beside a command that does nothing. */
#include "limit-cases.h"

#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_MS = 1000 };

int main(void)
{
    g_autofree char *folder = g_dir_make_tmp("cardinality-bench-XXXXXX", NULL);
    g_auto(ScriptRun) baseline = run_script(folder, "cli --version");
    g_print("Refusals, in ms of processor time. Target: under %d.\n%-36s %7.0f\n", MOST_MS,
            "baseline: --version", baseline.ms);
    bool all_met = true;
    for (const LimitCase *limit_case = limit_cases; limit_case->name; limit_case++) {
        g_auto(ScriptRun) run = run_limit_case(folder, limit_case);
        const bool met = run.ms < MOST_MS && strstr(run.err, limit_case->limit);
        g_print("%-36s %7.0f  %s\n", limit_case->name, run.ms, met ? "met" : "MISSED");
        all_met = all_met && met;
    }
    g_rmdir(folder);
    return all_met ? EXIT_SUCCESS : EXIT_FAILURE;
}
