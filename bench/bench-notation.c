/* Times each reader on a text near its limit, on a tenth of it and on a hundredth. It fails if ten
 * times the text costs much more than ten times the time. */
#include "core/narrowing.h"
#include "hand-texts.h"
#include "limit-cases.h"
#include "notation/calculator.h"
#include "notation/card-text.h"
#include "notation/chips-text.h"
#include "notation/event-text.h"
#include "notation/filter-text.h"
#include "notation/hand-history.h"
#include "notation/range-reader.h"
#include "notation/rule-text.h"
#include "storage/library-json.h"
#include "storage/scenario-file.h"
#include "teach/exercises/marking.h"
#include "teach/lesson.h"

#include <glib/gstdio.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define SCENARIO "{\"format\": \"cardinality-scenario\", \"version\": 2, "
#define LESSON "{\"format\": \"cardinality-lesson\", \"version\": 2, \"title\": \"T\", \"steps\": ["
#define LIBRARY "{\"format\": \"cardinality-range-library\", \"version\": 1, \"ranges\": ["
#define GRID_ROW "1,0,0,0,0,0,0,0,0,0,0,0,1\n"
#define THRICE(text) text text text
#define GRID_ROWS_12 THRICE(GRID_ROW GRID_ROW GRID_ROW GRID_ROW)

enum { RUNS = 5, LEAST_RUN_MS = 10, SIZE_STEP = 10, MOST_GROWTH = 15 };
enum { FULL = 4 * 1024 * 1024 - 1000 };

/* `path` is a file with the same text. */
typedef bool (*Reader)(const char *text, const char *path, GError **error);

static bool read_range(const char *text, const char *path, GError **error)
{
    g_autoptr(CrdWrittenRange) range = crd_read_range(text, CRD_DECK_FULL, NULL, error);
    return range != NULL;
}

static bool read_ini(const char *text, const char *path, GError **error)
{
    g_autoptr(CrdTextFile) file = crd_text_file_read(path, error);
    g_autoptr(CrdWrittenRange) range =
        file ? crd_range_from_text_file(file, "LAST", CRD_DECK_FULL, NULL, error) : NULL;
    return range != NULL;
}

static bool read_cards(const char *text, const char *path, GError **error)
{
    return crd_read_cards(text, CRD_ROLE_DEAD, &(CrdScenario)CRD_SCENARIO_INIT, error);
}

static bool read_filter(const char *text, const char *path, GError **error)
{
    g_auto(CrdScenario) scenario = CRD_SCENARIO_INIT;
    return crd_read_filter(text, &scenario, error);
}

static bool read_event(const char *text, const char *path, GError **error)
{
    g_autoptr(CrdFilter) event = NULL;
    return crd_read_event(text, &(CrdScenario)CRD_SCENARIO_INIT, &event, error);
}

static bool read_keep(const char *text, const char *path, GError **error)
{
    CrdSeat seat = CRD_YOU;
    g_autoptr(CrdFilter) event = crd_read_keep(text, CRD_DECK_FULL, CRD_FLOP, &seat, error);
    return event != NULL;
}

static bool read_chips(const char *text, const char *path, GError **error)
{
    return crd_read_chips(text, (CrdNumberMarks){",", "."}, &(double){0}, error);
}

static bool mark_answer(const char *text, const char *path, GError **error)
{
    g_autoptr(CrdExercise) exercise = crd_exercise_new(CRD_TOPIC_KINDS);
    return crd_mark_answer(exercise, text, (CrdNumberMarks){",", "."}, &(CrdMarking){0}, error);
}

static bool calculate(const char *text, const char *path, GError **error)
{
    g_auto(MP_RAT) value;
    mpq_init(&value);
    return crd_calculate(text, &value, NULL, error);
}

static bool read_scenario(const char *text, const char *path, GError **error)
{
    g_auto(CrdScenarioFile) file = crd_scenario_file_blank(CRD_PAGE_BOARDS);
    return crd_scenario_file_read(path, &file, error);
}

static bool read_and_narrow(const char *text, const char *path, GError **error)
{
    g_auto(CrdScenarioFile) file = crd_scenario_file_blank(CRD_PAGE_BOARDS);
    if (!crd_scenario_file_read(path, &file, error))
        return false;
    g_auto(CrdScenario) narrowed = crd_scenario_narrowed(&file.scenario);
    return narrowed.players[CRD_YOU].range->is_narrowed;
}

static bool read_lesson(const char *text, const char *path, GError **error)
{
    g_autoptr(CrdLesson) lesson = crd_lesson_open(path, error);
    return lesson != NULL;
}

static bool read_library(const char *text, const char *path, GError **error)
{
    bool is_newer = false;
    g_autoptr(GPtrArray) entries = crd_library_from_json(text, strlen(text), &is_newer, error);
    return entries != NULL;
}

static bool list_hands(const char *text, const char *path, GError **error)
{
    g_autoptr(CrdHandHistory) history = crd_hand_history_read(path, error);
    return history && crd_hand_history_count_refused(history) == 0;
}

typedef struct {
    const char *name;
    Reader read;
    LongText longest;
} TextCase;

static const TextCase cases[] = {
    {"range: types and spans", read_range, {"", "TT+,A5s-A2s,KQo,", FULL / 16, ""}},
    {"range: weighted combos", read_range, {"", "AsKh: 0.285,", FULL / 12, ""}},
    {"range: tags, many lines", read_range, {"", "[12.5]AA,AKs[/12.5]\n", FULL / 20, ""}},
    {"range: weights first", read_range, {"", "24:A4o,K8o,", FULL / 11, ""}},
    {"range: everything", read_range, {"", "any,", FULL / 4, ""}},
    {"range: the best hands", read_range, {"", "99%,", FULL / 4, ""}},
    {"range: MonkerSolver", read_range, {"", "AKs\n0.5;-1000.0\n", FULL / 16, ""}},
    {"range: one long weight", read_range, {"AA:0.", "3", FULL, ""}},
    {"grid: empty columns", read_range, {GRID_ROWS_12 "1", ",", FULL, "\n"}},
    {"grid: empty rows", read_range, {GRID_ROWS_12 GRID_ROW, ",,,,,,,,,,,,\n", FULL / 13, ""}},
    {".ini: ranges", read_ini, {"", ".Früh %d\n..Open {22+,A2s+}\n", 19999, ".Last {AA}"}},
    {"library: one name",
     read_library,
     {LIBRARY, "{\"path\": [\"a\"], \"range\": \"%d\"},", 20000,
      "{\"path\": [\"b\"], \"range\": \"\"}]}"}},
    {"history: 10,000 hands", list_hands, {"", THREE_WAY_HAND("%d"), 10000, ""}},
    {"cards: separators", read_cards, {"As", ", ", FULL / 2, "Kh"}},
    {"filter: tests", read_filter, {"", "has Ks or ", 400, "paired"}},
    {"history: one long hand",
     list_hands,
     {"Poker Hand #1: Hold'em No Limit ($1/$2)\nTable 'T' Seat #1 is the button\n"
      "Seat 1: A ($9 in chips)\nSeat 2: B ($9 in chips)\nA: posts big blind $2\n*** HOLE CARDS "
      "***\n",
      "A said, \"nh\"\n", FULL / 13, "B: folds\n*** SUMMARY ***\nTotal pot $2\n"}},
    {"event: tests", read_event, {"", "you hold {22+} or ", 200, "you win"}},
    {"keep: tests", read_keep, {"", "seat2 makes set or ", 100, "seat2 holds {AA}"}},
    {"amount: zeros", read_chips, {"", "0", 4000, "1"}},
    {"answer: blanks", mark_answer, {"", " ", 190, "1+1"}},
    {"scenario: rules, narrowed",
     read_and_narrow,
     {SCENARIO
      "\"scenario\": {\"board\": \"Ks8h3h\", \"street\": \"flop\", \"seats\": [{\"keep\": [\"",
      "you make weak-pair+ or ", 100, "you hold {AA}\"]}]}}"}},
    {"lesson: rules",
     read_lesson,
     {LESSON,
      "{\"scenario\": {\"seats\": [{\"keep\": [\"you make set\"], \"groups\": [{\"street\": "
      "\"flop\", \"painted\": \"22+\", \"parts\": [{\"event\": \"you hold {AK}\"}]}]}]}},",
      199, "{}]}"}},
    {"calculator: a sum", calculate, {"", "C(52,5)+", 500, "1"}},
    {"calculator: 95,000 digits", calculate, {"", "9^99999*0+", 400, "1"}},
    {"scenario: a range",
     read_scenario,
     {SCENARIO "\"scenario\": {\"seats\": [{\"range\": \"", "AKs,", FULL / 4, "\"}]}}"}},
    {"scenario: a list",
     read_scenario,
     {SCENARIO "\"scenario\": {}, \"view\": {\"histograms\": [", "\"suit\",", 99000,
      "\"nuts\"]}}"}},
    {"lesson: steps",
     read_lesson,
     {LESSON, "{\"text\": \"{boards(flushy)} and {live(AK)}\"},", 199, "{}]}"}},
    {"lesson: placeholders", read_lesson, {LESSON "{\"text\": \"", "{C(9,2)} ", 200, "\"}]}"}},
};

/* It reads the text until the clock can be trusted. */
static double time_reading(const TextCase *text_case, int divisor, const char *path)
{
    LongText shape = text_case->longest;
    shape.times /= divisor;
    g_autofree char *text = long_text(&shape);
    g_assert_true(g_file_set_contents(path, text, -1, NULL));

    const clock_t start = clock();
    double ms = 0;
    int n_readings = 0;
    for (; ms < LEAST_RUN_MS; n_readings++) {
        g_autoptr(GError) error = NULL;
        if (!text_case->read(text, path, &error))
            g_error("%s: %s", text_case->name, error->message);
        ms = 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
    }
    return ms / n_readings;
}

/* For ten times the repeats. A step of sizes is not exactly that: a hundredth of 199 is 1. */
static double growth_between(const TextCase *text_case, int divisor, double smaller, double larger)
{
    const int fewer = text_case->longest.times / divisor;
    const int more = text_case->longest.times / (divisor / SIZE_STEP);
    return SIZE_STEP * (larger / more) / (smaller / fewer);
}

static int by_value(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double runs[static RUNS])
{
    qsort(runs, RUNS, sizeof *runs, by_value);
    return runs[RUNS / 2];
}

static bool run_case(const TextCase *text_case, const char *path)
{
    double small[RUNS];
    double medium[RUNS];
    double large[RUNS];
    double first_step[RUNS];
    double second_step[RUNS];
    /* A ratio is taken within one run, since the machine's speed drifts from one to the next. */
    for (int run = 0; run < RUNS; run++) {
        small[run] = time_reading(text_case, SIZE_STEP * SIZE_STEP, path);
        medium[run] = time_reading(text_case, SIZE_STEP, path);
        large[run] = time_reading(text_case, 1, path);
        first_step[run] = growth_between(text_case, SIZE_STEP * SIZE_STEP, small[run], medium[run]);
        second_step[run] = growth_between(text_case, SIZE_STEP, medium[run], large[run]);
    }
    const double growth = fmax(median(first_step), median(second_step));
    const bool met = growth < MOST_GROWTH;
    g_print("%-26s %9.3f %9.2f %9.1f %6.1fx  %s\n", text_case->name, median(small), median(medium),
            median(large), growth, met ? "met" : "MISSED");
    return met;
}

/* In a process of its own. The scattered heap that one case leaves would slow the next one's
 * longest text alone, since the shorter ones stay in the cache. */
static bool run_apart(const TextCase *text_case, const char *path)
{
    const pid_t child = fork();
    if (child == 0)
        _exit(run_case(text_case, path) ? EXIT_SUCCESS : EXIT_FAILURE);
    int status = 0;
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

int main(void)
{
    g_autofree char *path = NULL;
    close(g_file_open_tmp("cardinality-bench-XXXXXX", &path, NULL));
    g_print("Reading, in ms of processor time. Target: ten times the text in under %d times the "
            "time.\n",
            MOST_GROWTH);
    g_print("%-26s %9s %9s %9s %7s  %s\n", "case", "1/100", "1/10", "longest", "growth", "target");
    bool all_met = true;
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        all_met = run_apart(&cases[i], path) && all_met;
    g_remove(path);
    return all_met ? EXIT_SUCCESS : EXIT_FAILURE;
}
