/* Times the whole Ask page, with its working, for a plain draw of every size. The baseline is the
 * same page for a question about the river. It fails if a target is missed. */
#include "fresh-runs.h"
#include "notation/key-text.h"
#include "pages/ask/ask-options.h"
#include "report/compose.h"
#include "scenarios.h"

#include <math.h>
#include <stdlib.h>

enum { TARGET_MS = 16, N_RUNS = 5 };

typedef struct {
    const char *name;
    const char *event;
    const char *given;
    const char *keys;
} DrawCase;

static const DrawCase cases[] = {
    {"histogram", "", "", "hearts"},
    {"patterns", "", "", "suit-pattern"},
    {"conditional", "aces = 2 or hearts >= 4", "has K", ""},
    {"two-keys", "count {faces} >= 3", "has As", "suit,aces"},
};

/* The best of a few runs, with no memo. */
static double milliseconds(const DrawCase *each, int size)
{
    g_auto(CrdScenario) scenario =
        SCENARIO(.event = each->event, .given = each->given, .draw = size);
    CrdView view = crd_view_default(CRD_PAGE_ASK);
    crd_read_keys(each->keys, &crd_ask_edit(&view)->keys, NULL);
    double best = INFINITY;
    for (int run = 0; run < N_RUNS; run++) {
        const double start = now();
        crd_report_unref(crd_report_new(&scenario, &view, NULL));
        best = fmin(best, 1000 * (now() - start));
    }
    return best;
}

int main(void)
{
    g_print("Plain draws: the whole page, in ms\n%-12s %7s %7s %8s %7s %7s\n", "case", "river",
            "K = 13", "slowest", "at K", "target");
    bool met = true;
    for (const DrawCase *each = cases; each < cases + G_N_ELEMENTS(cases); each++) {
        double times[CRD_N_CARDS + 1];
        int slowest = 1;
        for (int size = 0; size <= CRD_N_CARDS; size++) {
            times[size] = milliseconds(each, size);
            slowest = size > 0 && times[size] >= times[MIN(slowest, size)] ? size : slowest;
        }
        met = met && times[slowest] <= TARGET_MS;
        g_print("%-12s %7.2f %7.2f %8.2f %7d %7d  %s\n", each->name, times[0], times[CRD_N_RANKS],
                times[slowest], slowest, TARGET_MS, times[slowest] <= TARGET_MS ? "met" : "MISSED");
    }
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
