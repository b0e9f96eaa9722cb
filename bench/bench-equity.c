/* Times equity in fresh processes, beside another calculator if one is given. It fails if the two
 * disagree or a target is missed. docs/performance.md says what a peer must do. */
#include "count/parallel.h"
#include "count/precision.h"
#include "equity-bench.h"
#include "fresh-runs.h"
#include "platform/cpu.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_MEGABYTES = 150 };
static const double equity_tolerance = 1e-9;

static bool run_peer(char **peer, const ScenarioText *text, bool estimates, FreshRun *result)
{
    char margin[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(margin, sizeof margin, "%g", estimates ? CRD_DEFAULT_PRECISION.margin : 0);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_addv(builder, (const char **)peer);
    g_strv_builder_add_many(builder, margin, text->board ? text->board : "",
                            text->dead ? text->dead : "", NULL);
    for (int seat = 0; seat < CRD_MAX_SEATS && text->ranges[seat]; seat++)
        g_strv_builder_add(builder, text->ranges[seat]);
    g_auto(GStrv) command = g_strv_builder_end(builder);
    return run_repeatedly(command, result);
}

static bool print_beside_peer(const EquityCase *equity_case, FreshRun ours, FreshRun theirs)
{
    const double ratio = theirs.ms / ours.ms;
    g_print(" %10.2f %7.1fx %7gx  ", theirs.ms, ratio, equity_case->target_ratio);
    /* Two estimates hardly ever differ by three margins. */
    if (!(fabs(ours.share - theirs.share) <= equity_tolerance + 3 * ours.margin)) {
        g_print("WRONG EQUITY: %.12f, and the peer has %.12f", ours.share, theirs.share);
        return false;
    }
    const bool met = ratio >= equity_case->target_ratio;
    g_print("%s", met ? "met" : "MISSED");
    return met;
}

static bool print_alone(const EquityCase *equity_case, FreshRun ours)
{
    if (equity_case->target_ratio > 0)
        g_print(" %19s %7gx  needs a peer", "", equity_case->target_ratio);
    if (equity_case->target_ms == 0)
        return true;
    const bool met = ours.ms <= equity_case->target_ms;
    g_print(" %19s %5g ms  %s", "", equity_case->target_ms, met ? "met" : "MISSED");
    return met;
}

static bool run_case(const char *program, const EquityCase *equity_case, char **peer)
{
    const char *command[] = {program, "--once", equity_case->name, NULL};
    const bool compared = peer && equity_case->target_ratio > 0;
    FreshRun ours = {0};
    FreshRun theirs = {0};
    if (!run_repeatedly((char **)command, &ours) ||
        (compared && !run_peer(peer, &equity_case->text, ours.margin > 0, &theirs)))
        return false;

    g_print("%-16s %9.2f %6.1f", equity_case->name, ours.ms, ours.megabytes);
    if (isnan(ours.share))
        g_print(" %9s", "");
    else
        g_print(" %s%8.6f", ours.margin > 0 ? "~" : " ", ours.share);
    const bool met =
        compared ? print_beside_peer(equity_case, ours, theirs) : print_alone(equity_case, ours);
    const bool fits = ours.megabytes <= MOST_MEGABYTES;
    g_print("%s\n", fits ? "" : "  TOO MUCH MEMORY");
    return met && fits;
}

/* Every case, when there are no names. NULL when a name is unknown. */
static GPtrArray *choose_cases(char **names)
{
    g_autoptr(GPtrArray) chosen = g_ptr_array_new();
    for (const EquityCase *each = equity_cases; !*names && each->name; each++)
        g_ptr_array_add(chosen, (void *)each);
    for (; *names; names++) {
        const EquityCase *found = equity_cases;
        while (found->name && !g_str_equal(found->name, *names))
            found++;
        if (!found->name) {
            g_printerr("There is no case named %s; --list names them all\n", *names);
            return NULL;
        }
        g_ptr_array_add(chosen, (void *)found);
    }
    return g_steal_pointer(&chosen);
}

int main(int argc, char **argv)
{
    g_autofree char *peer_text = NULL;
    gboolean list = FALSE;
    gboolean once = FALSE;
    const GOptionEntry options[] = {
        {"peer", 0, 0, G_OPTION_ARG_FILENAME, &peer_text, "Time this calculator too", "COMMAND"},
        {"list", 0, 0, G_OPTION_ARG_NONE, &list, "Name the cases", NULL},
        {"once", 0, 0, G_OPTION_ARG_NONE, &once, "Measure once, in this process", NULL},
        {0},
    };
    g_autoptr(GOptionContext) context = g_option_context_new("[CASE...]");
    g_option_context_add_main_entries(context, options, NULL);
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) peer = NULL;
    if (!g_option_context_parse(context, &argc, &argv, &error) ||
        (peer_text && !g_shell_parse_argv(peer_text, NULL, &peer, &error))) {
        g_printerr("%s%s\n", error->domain == G_SHELL_ERROR ? "--peer: " : "", error->message);
        return EXIT_FAILURE;
    }
    g_autoptr(GPtrArray) chosen = choose_cases(argv + 1);
    if (!chosen)
        return EXIT_FAILURE;

    if (!list && !once) {
        g_print("Equity (%s code, threads: %d). Every case within %d MB.\n", crd_cpu_code_name(),
                crd_parallel_threads(), MOST_MEGABYTES);
        g_print("%-16s %9s %6s %9s %10s %8s %8s\n", "case", "ms", "MB", "equity", "peer ms",
                "ratio", "target");
    }
    bool met = true;
    for (unsigned i = 0; i < chosen->len; i++) {
        const EquityCase *equity_case = chosen->pdata[i];
        if (list)
            g_print("%s\n", equity_case->name);
        else if (once)
            print_run(measure_equity_case(equity_case));
        else
            met = run_case(argv[0], equity_case, peer) && met;
    }
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
