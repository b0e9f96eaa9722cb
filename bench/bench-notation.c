/* Times the range reader on ever longer texts. It fails if a byte costs much more at the limit than
 * in the shortest text, as it would if any step were worse than linear. */
#include "files.h"
#include "range-reader.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { RUNS = 3, SIZE_STEP = 8, MOST_GROWTH = 3 };

typedef struct {
    const char *name;
    const char *start;
    const char *repeated;
} TextCase;

static const TextCase cases[] = {
    {"types and spans", "", "TT+,A5s-A2s,KQo,"},
    {"weighted combos", "", "AsKh: 0.285,"},
    {"tags, many lines", "", "[12.5]AA,AKs[/12.5]\n"},
    {"weights first", "", "24:A4o,K8o,"},
    {"everything, repeated", "", "any,"},
    {"MonkerSolver", "", "AKs\n0.5;-1000.0\n"},
    {"one long weight", "AA:0.", "3"},
};

static double time_reading(const TextCase *text_case, size_t size)
{
    g_autoptr(GString) text = g_string_new(text_case->start);
    while (text->len + strlen(text_case->repeated) <= size)
        g_string_append(text, text_case->repeated);

    double least = G_MAXDOUBLE;
    for (int run = 0; run < RUNS; run++) {
        g_autoptr(GError) error = NULL;
        const clock_t start = clock();
        g_autoptr(CrdWrittenRange) range = crd_read_range(text->str, CRD_DECK_FULL, NULL, &error);
        const double ms = 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
        if (!range)
            g_error("%s: %s", text_case->name, error->message);
        least = MIN(least, ms);
    }
    return least;
}

int main(void)
{
    g_print("Reading a range, in ms of processor time. Target: growth per byte under %dx.\n",
            MOST_GROWTH);
    g_print("%-24s %8s %8s %8s %7s  %s\n", "case", "64 KiB", "512 KiB", "4 MiB", "growth",
            "target");
    bool all_met = true;
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const double small = time_reading(&cases[i], CRD_LONGEST_FILE / SIZE_STEP / SIZE_STEP);
        const double medium = time_reading(&cases[i], CRD_LONGEST_FILE / SIZE_STEP);
        const double large = time_reading(&cases[i], CRD_LONGEST_FILE);
        const double growth = large / small / SIZE_STEP / SIZE_STEP;
        const bool met = growth < MOST_GROWTH;
        g_print("%-24s %8.1f %8.1f %8.1f %6.2fx  %s\n", cases[i].name, small, medium, large, growth,
                met ? "met" : "MISSED");
        all_met = all_met && met;
    }
    return all_met ? EXIT_SUCCESS : EXIT_FAILURE;
}
