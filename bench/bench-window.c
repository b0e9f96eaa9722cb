/* Times the window beside an empty one. `bench-window [CASE]` prints a table, and fails if a target
 * is missed. It works the pointer, so it needs an X server of its own: run it under xvfb-run. */
#include "window-bench.h"

enum { STEPS = 100, LAUNCHES = 5 };
/* Beside the empty window's figures. */
enum { TARGET_EXTRA_MS = 10, TARGET_EXTRA_MB = 40 };
static const double target_launches = 2.5;

/* `bench-window --once CASE STEPS LAUNCHED` opens one window and prints its figures. */
#define ONCE_FLAG "--once"
#define FIGURES_FORMAT "(dddd)"

static const WindowCase *case_named(const char *name)
{
    for (int i = 0; i < n_window_cases; i++) {
        if (g_str_equal(window_cases[i].name, name))
            return &window_cases[i];
    }
    g_printerr("bench-window: there is no case “%s”. The cases are:", name);
    for (int i = 0; i < n_window_cases; i++)
        g_printerr(" %s", window_cases[i].name);
    g_printerr("\n");
    return NULL;
}

static void run_here(const WindowCase *window_case, const char *steps, const char *launched)
{
    g_setenv("GSK_RENDERER", "cairo", TRUE);
    g_setenv("GDK_BACKEND", "x11", TRUE);
    g_setenv("GDK_DEBUG", "gl-disable", TRUE);
    g_setenv("GTK_A11Y", "none", TRUE);
    g_setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", TRUE);
    g_setenv("GSETTINGS_BACKEND", "memory", TRUE);
    const WindowFigures figures = window_case_run(window_case, g_ascii_strtoll(launched, NULL, 10),
                                                  (int)g_ascii_strtoll(steps, NULL, 10));
    g_autoptr(GVariant) all = g_variant_ref_sink(g_variant_new(
        FIGURES_FORMAT, figures.launch_ms, figures.p50_ms, figures.p95_ms, figures.peak_mb));
    g_autofree char *text = g_variant_print(all, FALSE);
    g_print("%s\n", text);
}

static bool run_apart(const char *program, const WindowCase *window_case, int n_steps,
                      WindowFigures *figures, GError **error)
{
    g_autofree char *steps = g_strdup_printf("%d", n_steps);
    g_autofree char *now = g_strdup_printf("%" G_GINT64_FORMAT, g_get_monotonic_time());
    g_autoptr(GSubprocess) child = g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE, error, program,
                                                    ONCE_FLAG, window_case->name, steps, now, NULL);
    g_autofree char *text = NULL;
    if (!child || !g_subprocess_communicate_utf8(child, NULL, NULL, &text, NULL, error) ||
        !g_subprocess_wait_check(child, NULL, error))
        return false;
    g_autoptr(GVariant) all =
        g_variant_parse(G_VARIANT_TYPE(FIGURES_FORMAT), text, NULL, NULL, error);
    if (all)
        g_variant_get(all, FIGURES_FORMAT, &figures->launch_ms, &figures->p50_ms, &figures->p95_ms,
                      &figures->peak_mb);
    return all != NULL;
}

/* Only the last launch goes on to the clicks. */
static bool measure(const char *program, const WindowCase *window_case, WindowFigures *figures,
                    GError **error)
{
    double launches[LAUNCHES];
    for (int i = 0; i < LAUNCHES; i++) {
        if (!run_apart(program, window_case, i == LAUNCHES - 1 ? STEPS : 0, figures, error))
            return false;
        launches[i] = figures->launch_ms;
    }
    figures->launch_ms = percentile(launches, LAUNCHES, 50);
    return true;
}

int main(int argc, char **argv)
{
    const bool once = argc == 5 && g_str_equal(argv[1], ONCE_FLAG);
    const WindowCase *only = argc > 1 ? case_named(argv[once ? 2 : 1]) : NULL;
    if (argc > 1 && !only)
        return 2;
    if (once) {
        run_here(only, argv[3], argv[4]);
        return 0;
    }

    g_print(
        "Targets, beside the empty window: %d ms more at p95, %g times its launch, %d MB more\n\n",
        TARGET_EXTRA_MS, target_launches, TARGET_EXTRA_MB);
    g_print("%-14s %8s %8s %10s %8s %9s\n", "case", "p50 ms", "p95 ms", "launch ms", "peak MB",
            "above MB");
    WindowFigures empty = {0};
    bool all_met = true;
    for (int i = 0; i < n_window_cases; i++) {
        const WindowCase *window_case = &window_cases[i];
        if (only && window_case != only && !window_case->empty)
            continue;
        WindowFigures figures = {0};
        g_autoptr(GError) error = NULL;
        if (!measure(argv[0], window_case, &figures, &error)) {
            g_printerr("bench-window: %s: %s\n", window_case->name, error->message);
            return 1;
        }
        if (window_case->empty)
            empty = figures;
        const bool met = figures.p95_ms <= empty.p95_ms + TARGET_EXTRA_MS &&
                         figures.launch_ms <= empty.launch_ms * target_launches &&
                         figures.peak_mb <= empty.peak_mb + TARGET_EXTRA_MB;
        g_print("%-14s %8.1f %8.1f %10.0f %8.1f %9.1f%s\n", window_case->name, figures.p50_ms,
                figures.p95_ms, figures.launch_ms, figures.peak_mb, figures.peak_mb - empty.peak_mb,
                met ? "" : "  MISSED");
        all_met = all_met && met;
    }
    return all_met ? 0 : 1;
}
