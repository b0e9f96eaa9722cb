/* The command line at its limits, and with nowhere to write. */
#include "checks.h"
#include "limit-cases.h"

#include <string.h>

enum { STATUS_FILE_FAULT = 1, STATUS_BAD_INPUT = 2, LONGEST_MESSAGE = 600 };

static void test_refusals(void)
{
    g_autofree char *folder = scratch_path(".");
    for (const LimitCase *limit_case = limit_cases; limit_case->name; limit_case++) {
        g_test_message("%s", limit_case->name);
        g_auto(ScriptRun) run = run_limit_case(folder, limit_case);
        assert_contains(run.err, limit_case->limit);
        g_assert_cmpuint(strlen(run.err), <, LONGEST_MESSAGE);
        g_assert_cmpint(run.status, ==, STATUS_BAD_INPUT);
        g_assert_cmpstr(run.out, ==, "");
    }
}

static void test_just_within(void)
{
    static const struct {
        const char *script;
        LongText input;
        const char *out;
    } cases[] = {
        {"cli range @input", {"", "AKs,", 1024 * 1024, ""}, "AKs\n"},
        {"cli boards --street flop --filter \"$(cat input)\"",
         {"pairing = one-pair", " ", 4078, ""},
         "3,744"},
        {"cli count \"$(cat input)\"", {"", "1+", 2047, "10"}, "2057\n"},
        {"cli count '10^99999' | wc -c", {0}, "100001"},
        {"cli hands --size 16384x16384 -o a.svg && cat a.svg", {0}, "width=\"16384"},
        {"cli hands --size 16384x16384 -o a.pdf && head -c 4 a.pdf", {0}, "%PDF"},
    };
    g_autofree char *folder = scratch_path(".");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const LimitCase limit_case = {.script = cases[i].script, .input = cases[i].input};
        g_auto(ScriptRun) run = run_limit_case(folder, &limit_case);
        g_assert_cmpstr(run.err, ==, "");
        g_assert_cmpint(run.status, ==, 0);
        assert_contains(run.out, cases[i].out);
    }
}

/* Its pixels take 1 GiB. */
static void test_largest_picture(void)
{
    if (!scripts_are_capped()) {
        g_test_skip("Memory cannot be capped under a sanitizer");
        return;
    }
    g_autofree char *folder = scratch_path(".");
    g_auto(ScriptRun) run =
        run_script(folder, "echo old >a.png; cli hands --size 16384x16384 -o a.png");
    g_assert_cmpint(run.status, ==, STATUS_FILE_FAULT);
    assert_contains(run.err, "memory");
    g_autofree char *path = scratch_path("a.png");
    g_autofree char *kept = file_text(path);
    g_assert_cmpstr(kept, ==, "old\n");
}

static void assert_write_fails(const char *command)
{
    static const char *const ways[][2] = {
        {"%s >/dev/full", "No space left"},
        /* The pipe's only reader is closed before the command starts. */
        {"rm -f p; mkfifo p; exec 3<>p 4>p 3<&-; %s >&4", "Broken pipe"},
    };
    g_autofree char *folder = scratch_path(".");
    for (size_t i = 0; i < G_N_ELEMENTS(ways); i++) {
        g_autofree char *script = g_strdup_printf(ways[i][0], command);
        g_test_message("%s", script);
        g_auto(ScriptRun) run = run_script(folder, script);
        assert_contains(run.err, ways[i][1]);
        g_assert_cmpint(run.status, ==, STATUS_FILE_FAULT);
    }
}

static void test_nowhere_to_write(void)
{
    static const char *const commands[] = {"",
                                           "hands",
                                           "boards --street flop",
                                           "hits --board QhJc2h",
                                           "equity --board QhJc2h3d4s",
                                           "count",
                                           "range AA",
                                           "scenario",
                                           "exercises",
                                           "lesson"};
    if (!g_file_test("/dev/full", G_FILE_TEST_EXISTS)) {
        g_test_skip("There is no /dev/full");
        return;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autofree char *help = g_strdup_printf("cli %s --help", commands[i]);
        assert_write_fails(help);
        const char *rest = g_str_equal(commands[i], "count") ? "5!" : "";
        g_autofree char *plain =
            g_strdup_printf("cli %s %s", *commands[i] ? commands[i] : "--version", rest);
        assert_write_fails(plain);
    }
    assert_write_fails("cli hands --format json");
    assert_write_fails("\"$CARDINALITY\" --help");
    assert_write_fails("\"$CARDINALITY\" --version");

    g_autofree char *folder = scratch_path(".");
    g_auto(ScriptRun) run = run_script(folder, "ulimit -f 1; cli hands -o a.csv");
    assert_contains(run.err, "Cannot write “a.csv”");
    g_assert_cmpint(run.status, ==, STATUS_FILE_FAULT);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/limits/refusals", test_refusals);
    g_test_add_func("/limits/just-within", test_just_within);
    g_test_add_func("/limits/largest-picture", test_largest_picture);
    g_test_add_func("/limits/nowhere-to-write", test_nowhere_to_write);
    return g_test_run();
}
