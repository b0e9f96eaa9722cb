/* Times questions of events in fresh processes, beside the plain enumerator. It fails if the two
 * disagree or a target is missed. */
#include "count/parallel.h"
#include "equity-checks.h"
#include "fresh-runs.h"
#include "tables.h"

#include <stdlib.h>

/* The plain enumerator would take up to days, so cards die until it has only so many deals. */
enum { MOST_PLAIN_DEALS = 300000, MOST_MEGABYTES = 200 };

typedef struct {
    const char *name;
    double target_ms;
    ScenarioText text;
    const char *event;
    const char *given;
    const char *keys;
} EventCase;

#define FULL_RANGES                                                                                \
    {                                                                                              \
        "22+:0.5,A2+,K2+,Q2+,J2+,T2+,92+,82+,72+,62+,52+,42+,32", "random"                         \
    }

static const EventCase cases[] = {
    {"board",
     16,
     {0},
     "count {broadway} >= 2 and low <= 5 or hearts = 3",
     "has A or straighty",
     "hand,nuts"},
    {"three-streets",
     100,
     {0},
     "two-tone on flop and not brings pair on turn and flushy",
     "brings overcard or count {faces} = 2 on turn",
     "pairing"},
    {"ranges-flops",
     50,
     {.street = CRD_FLOP, .ranges = FULL_RANGES},
     "you make flush-draw or you win",
     "opponent makes top-pair+",
     NULL},
    {"ranges-runouts",
     50,
     {.board = "Qh7c2d", .ranges = FULL_RANGES},
     "you make top-pair+ on turn and you lose on river",
     "opponent makes gutshot on turn",
     NULL},
    {"hand-flop-river",
     3000,
     {.hero = "AsKh", .ranges = {NULL, RANGE_B}},
     "you win on flop and you lose on river",
     "opponent makes flush-draw on flop",
     NULL},
    {"anyone-holds", 16, {.hero = "KsKh", .seats = 10}, "anyone holds {AA}", NULL, NULL},
};

static Timing measure(const EventCase *each)
{
    g_auto(CrdScenario) scenario = scenario_from(each->text);
    const CrdEventQuestion question = ask_of(&scenario, each->event, each->given, each->keys);
    const double start = now();
    g_autoptr(CrdEventCounts) counts =
        crd_count_events(&question, &(CrdCounting){.precision = CRD_DEFAULT_PRECISION});
    const double seconds = now() - start;
    const CrdSum both =
        crd_event_counts_in(counts, (CrdEventCell){{CRD_EITHER, CRD_EITHER}, true, true});
    const CrdSum given =
        crd_event_counts_in(counts, (CrdEventCell){{CRD_EITHER, CRD_EITHER}, true, CRD_EITHER});
    return (Timing){seconds, (double)(both / given), counts->provenance.kind == CRD_COUNT_ESTIMATE};
}

/* Its time on the small deck, scaled up by the deals. Negative if the engine disagrees with it
 * there. */
static double plain_seconds(const EventCase *each)
{
    g_auto(CrdScenario) scenario = scenario_from(each->text);
    const CrdEventQuestion question = ask_of(&scenario, each->event, each->given, each->keys);
    const double all_deals = plain_events_work(&question);
    scenario.n_seats = MIN(scenario.n_seats, 4);
    for (int card = 0; plain_events_work(&question) > MOST_PLAIN_DEALS; card++)
        scenario.dead |= crd_scenario_unseen(&scenario) &
                         crd_card_bit(crd_card(card / CRD_N_SUITS, card % CRD_N_SUITS));

    const double start = now();
    g_autofree double *plain = plain_count_events(&question);
    const double seconds = now() - start;
    g_autoptr(CrdEventCounts) counts =
        crd_count_events(&question, &(CrdCounting){.precision = CRD_DEFAULT_PRECISION});
    for (int cell = 0; cell < 4 * counts->n_values[0] * counts->n_values[1]; cell++) {
        if (counts->cells[cell] != plain[cell])
            return -1;
    }
    return seconds * all_deals / plain_events_work(&question);
}

static bool run_case(const char *program, const EventCase *each)
{
    const char *command[] = {program, "--once", each->name, NULL};
    FreshRun run = {0};
    if (!run_repeatedly((char **)command, &run))
        return false;
    const double plain = plain_seconds(each);
    const bool met =
        run.ms <= each->target_ms && run.margin == 0 && run.megabytes <= MOST_MEGABYTES;
    g_print("%-16s %9.2f %6.1f %9.6f %10.2g %7g  %s\n", each->name, run.ms, run.megabytes,
            run.share, plain, each->target_ms,
            plain < 0 ? "WRONG COUNT"
            : met     ? "met"
                      : "MISSED");
    return met && plain >= 0;
}

int main(int argc, char **argv)
{
    const bool once = argc > 1 && g_str_equal(argv[1], "--once");
    if (!once)
        g_print("Events (threads: %d). Every case exact, and within %d MB.\n%-16s %9s %6s %9s %10s "
                "%7s\n",
                crd_parallel_threads(), MOST_MEGABYTES, "case", "ms", "MB", "share", "plain, s",
                "target");
    bool met = true;
    for (const EventCase *each = cases; each < cases + G_N_ELEMENTS(cases); each++) {
        if (argc > 1 && !g_strv_contains((const char *const *)argv, each->name))
            continue;
        if (once)
            print_run(measure(each));
        else
            met = run_case(argv[0], each) && met;
    }
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
