#include "limit-cases.h"

#include "checks.h"
#include "config.h"

#include <glib/gstdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>

#define SCENARIO "{\"format\": \"cardinality-scenario\", \"version\": 1, "
#define LESSON "{\"format\": \"cardinality-lesson\", \"version\": 1, \"title\": \"T\", \"steps\": ["
#define TABLE "{\"format\": \"cardinality-scenario\", \"version\": 2, \"scenario\": {"
#define SEAT TABLE "\"seats\": [{"
#define GROUP SEAT "\"groups\": [{\"street\": \"flop\", "
#define HAND "Poker Hand #1: Hold'em No Limit ($1/$2)\nTable 'T' Seat #1 is the button\n"
#define HAND_END "*** SUMMARY ***\nTotal pot $2\n"
#define FOUR(text) text text text text
#define LONG_RULE "\"" FOUR(FOUR(FOUR("you hold {22+} or "))) "you hold {AK}\""
#define ASK "cli ask \"$(cat input)\""
#define FILTER "cli boards --filter \"$(cat input)\""
#define COUNT "cli count \"$(cat input)\""
#define OPEN "cli boards --scenario input"
#define HUGE_FILE "dd if=/dev/null of=input bs=1048576 seek=8192 2>/dev/null; "

enum { MIB = 1024 * 1024, NEARLY_4_MIB = 4 * MIB - 200 };

const LimitCase limit_cases[] = {
    {"range file, a byte over", "cli range @input", "4 MiB", {"", "AKs,", MIB, " "}},
    {"range file of 8 GiB", HUGE_FILE "cli hands --range @input", "4 MiB", {0}},
    {"range from /dev/zero", "cli range @/dev/zero", "4 MiB", {0}},
    {"range from an endless pipe", "yes AA | cli range @/dev/stdin", "4 MiB", {0}},
    {"ranges in a library", "cli range @input", "20000", {"", ".%d {AA}\n", 200000, ""}},
    {"rows of a grid",
     "cli range @input",
     "256 rows",
     {"", "1,0,0,0,0,0,0,0,0,0,0,0,1\n", 100000, ""}},
    {"scenario of 8 GiB", HUGE_FILE OPEN, "4 MiB", {0}},
    {"scenario from /dev/zero", "cli boards --scenario /dev/zero", "4 MiB", {0}},
    {"scenario from an endless pipe", "yes ' ' | cli boards --scenario /dev/stdin", "4 MiB", {0}},
    {"history of 8 GiB", HUGE_FILE "cli equity --history input", "32 MiB", {0}},
    {"hands of a history",
     "cli equity --history input",
     "50000 hands",
     {"", "Poker Hand #%d: Hold'em\n", 50001, ""}},
    {"seats of a hand",
     "cli equity --history input",
     "10 seats",
     {HAND "Seat 1: A ($9 in chips)\n", "Seat 2: P%d ($9 in chips)\n", 1000000, HAND_END}},
    {"actions of a hand",
     "cli equity --history input",
     "256 actions",
     {HAND "Seat 1: A ($9 in chips)\nSeat 2: B ($9 in chips)\n*** HOLE CARDS ***\n",
      "A: checks\nB: checks\n", 1000000, HAND_END}},
    {"seats of a scenario", OPEN, "at most 10", {TABLE "\"seats\": [", "{},", 45000, "{}]}}"}},
    {"--seats", "cli equity --seats 11", "10", {0}},
    {"--range", "cli equity $(cat input)", "10 seats", {"", "--range AA ", 5000, ""}},
    {"name of a seat", OPEN, "30 characters", {SEAT "\"name\": \"", "x", NEARLY_4_MIB, "\"}]}}"}},
    {"name of a range",
     OPEN,
     "60 characters",
     {SEAT "\"range\": \"AA\", \"range_name\": \"", "x", NEARLY_4_MIB, "\"}]}}"}},
    {"name of a group",
     OPEN,
     "30 characters",
     {GROUP "\"name\": \"", "x", NEARLY_4_MIB, "\"}]}]}}"}},
    {"keeps", OPEN, "16 rules", {SEAT "\"keep\": [", "\"you make set\",", 90000, "\"\"]}]}}"}},
    {"--keep",
     "eval cli hands $(cat input)",
     "16 rules",
     {"", "--keep 'seat2 holds {AA}' ", 2000, ""}},
    {"groups",
     OPEN,
     "8 groups",
     {GROUP "\"name\": \"\"}", ",{\"street\": \"flop\"}", 45000, "]}]}}"}},
    {"parts of a group", OPEN, "16 parts", {GROUP "\"parts\": [", "{},", 45000, "{}]}]}]}}"}},
    {"tests of a seat's rules",
     OPEN,
     "1000 tests",
     {SEAT "\"keep\": [", LONG_RULE ",", 3000, "\"\"]}]}}"}},
    {"pot", "cli equity --pot $(cat input)", "10¹²", {"", "9", 13, ""}},
    {"bet in a scenario", OPEN, "bet", {TABLE "\"bet\": 1e13}}", NULL, 0, ""}},
    {"plain draw", "cli ask --cards 53 'hearts = 1'", "52", {0}},
    {"event length", ASK, "4,096", {"you win", " ", 4090, ""}},
    {"event brackets", ASK, "64 levels", {"", "(", 4000, "you win"}},
    {"keys", "cli ask --by $(cat input)", "two keys", {"suit,high,", "low,", 1000, "aces"}},
    {"sheets", "cli exercises mixed --sheets 61", "60", {0}},
    {"questions", "cli exercises mixed --questions 31", "30", {0}},
    {"JSON nesting", OPEN, "64 levels", {"", "[", NEARLY_4_MIB, ""}},
    {"JSON nesting after a comment", OPEN, "64 levels", {"/* \" */", "[", NEARLY_4_MIB, ""}},
    {"JSON nesting after single quotes", OPEN, "64 levels", {"['\"',", "[", NEARLY_4_MIB, ""}},
    {"JSON values", OPEN, "100000 values", {SCENARIO "\"a\": [", "0,", NEARLY_4_MIB / 2, "0]}"}},
    {"JSON members", OPEN, "100 members", {SCENARIO, "\"%d\":0,", 300000, "\"a\":0}"}},
    {"title",
     OPEN,
     "200 characters",
     {SCENARIO "\"scenario\": {}, \"title\": \"", "x", NEARLY_4_MIB, "\"}"}},
    {"filter in a scenario",
     OPEN,
     "4,096",
     {SCENARIO "\"scenario\": {\"filter\": \"", "(", NEARLY_4_MIB, "\"}}"}},
    {"lesson from /dev/zero", "cli lesson /dev/zero", "4 MiB", {0}},
    {"steps of a lesson", "cli lesson ./input", "200 steps", {LESSON, "{},", 40000, "{}]}"}},
    {"text of a lesson",
     "cli lesson ./input",
     "2000 characters",
     {LESSON "{\"text\": \"", "{9^99999}", 200, "\"}]}"}},
    {"filter length", FILTER, "4,096", {"paired", " ", 4091, ""}},
    {"filter brackets", FILTER, "64 levels", {"", "(", 4000, "paired"}},
    {"filter negations", FILTER, "64 levels", {"", "not ", 1000, "paired"}},
    {"expression length", COUNT, "4,096", {"", "1+", 2048, "1"}},
    {"expression brackets", COUNT, "64 levels", {"", "(", 4000, "1"}},
    {"expression signs", COUNT, "64 levels", {"", "-", 4000, "1"}},
    {"expression powers", COUNT, "64 levels", {"", "1^", 2000, "1"}},
    {"10^100000", "cli count '10^100000'", "100,000 digits", {0}},
    {"9^9^9", "cli count '9^9^9'", "100,000 digits", {0}},
    {"(1/9)^9^9^2", "cli count '(1/9)^9^9^2'", "100,000 digits", {0}},
    {"(99!)!", "cli count '(99!)!'", "100,000 digits", {0}},
    {"C(10^9,10^8)", "cli count 'C(10^9,10^8)'", "100,000 digits", {0}},
    {"P(9^99999,9^999)", "cli count 'P(9^99999,9^999)'", "100,000 digits", {0}},
    {"a long product", COUNT, "100,000 digits", {"", "9^99999*", 500, "1"}},
    {"picture side", "cli equity --size 16385x900 -o a.png", "16,384", {0}},
    {"picture side of 30 digits",
     "cli equity --size $(cat input) -o a.svg",
     "16,384",
     {"", "9", 30, "x900"}},
    {"picture side times scale", "cli equity --size 1025x900 --scale 16 -o a.png", "16,384", {0}},
    {NULL, NULL, NULL, {0}},
};

char *long_text(const LongText *text)
{
    GString *whole = g_string_new(text->start);
    const bool counts = text->repeated && strstr(text->repeated, "%d");
    for (int i = 0; text->repeated && i < text->times; i++) {
        if (counts)
            g_string_append_printf(whole, text->repeated, i);
        else
            g_string_append(whole, text->repeated);
    }
    return g_string_free(g_string_append(whole, text->end ? text->end : ""), FALSE);
}

bool scripts_are_capped(void)
{
    return !CRD_SANITIZED;
}

static double children_ms(void)
{
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return 1e3 * (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           1e-3 * (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

ScriptRun run_script(const char *folder, const char *script)
{
    g_autofree char *whole = g_strconcat(scripts_are_capped() ? "ulimit -v 524288; " : "",
                                         "cli() { \"$CARDINALITY_CLI\" \"$@\"; }; ", script, NULL);
    const char *arguments[] = {"/bin/sh", "-c", whole, NULL};
    const double start = children_ms();
    ScriptRun run = {0};
    int status = 0;
    g_autoptr(GError) error = NULL;
    g_spawn_sync(folder, (char **)arguments, NULL, G_SPAWN_DEFAULT, NULL, NULL, &run.out, &run.err,
                 &status, &error);
    g_assert_no_error(error);
    run.status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    run.ms = children_ms() - start;
    return run;
}

void assert_script_answers(const char *script, const char *part, const char *notice)
{
    g_auto(ScriptRun) done = run_in_scratch(script);
    g_assert_cmpint(done.status, ==, 0);
    assert_contains(done.out, part);
    assert_contains(done.err, notice);
    g_assert_cmpint(*done.err != '\0', ==, *notice != '\0');
}

void assert_script_is_refused(const char *script, const char *cause)
{
    g_auto(ScriptRun) done = run_in_scratch(script);
    g_assert_cmpint(done.status, ==, 2);
    g_assert_cmpstr(done.out, ==, "");
    assert_contains(done.err, cause);
}

ScriptRun run_limit_case(const char *folder, const LimitCase *limit_case)
{
    g_autofree char *path = g_build_filename(folder, "input", NULL);
    g_autofree char *input = long_text(&limit_case->input);
    g_assert_true(g_file_set_contents_full(path, input, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    const ScriptRun run = run_script(folder, limit_case->script);
    g_remove(path);
    return run;
}

void script_run_clear(ScriptRun *run)
{
    g_free(run->out);
    g_free(run->err);
}

ScriptRun run_in_scratch(const char *script)
{
    g_autofree char *folder = scratch_path(".");
    g_test_message("%s", script);
    return run_script(folder, script);
}
