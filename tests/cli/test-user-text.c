/* A user's text stays text in everything that the command line writes. */
#include "awkward-texts.h"
#include "checks.h"
#include "limit-cases.h"

#include <json-glib/json-glib.h>
#include <string.h>

/* The script finds the text in $TEXT. */
static ScriptRun run_with(const char *text, const char *script)
{
    g_autofree char *folder = scratch_path(".");
    g_setenv("TEXT", text, TRUE);
    g_test_message("%s", script);
    return run_script(folder, script);
}

static char *output_with(const char *text, const char *script)
{
    g_auto(ScriptRun) run = run_with(text, script);
    g_assert_cmpstr(run.err, ==, "");
    g_assert_cmpint(run.status, ==, 0);
    return g_steal_pointer(&run.out);
}

static void assert_printable(const char *text)
{
    g_assert_true(g_utf8_validate(text, -1, NULL));
    for (; *text; text = g_utf8_next_char(text))
        g_assert_true(*text == '\n' || !g_unichar_iscntrl(g_utf8_get_char(text)));
}

#define SAVE "cli scenario --title \"$TEXT\" -o s && "

static void test_pdf(void)
{
    static const char *const cases[][2] = {{AWKWARD_TEXT, AWKWARD_TEXT},
                                           {CONTROL_TEXT, CONTROL_TEXT_SHOWN}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *metadata =
            output_with(cases[i][0], SAVE "cli hands --scenario s -o a.pdf && pdfinfo a.pdf");
        assert_contains(metadata, cases[i][1]);
        g_autofree char *page = output_with("", "pdftotext a.pdf -");
        assert_contains(page, cases[i][1]);
    }
}

/* Both hold shapes and no text. Were markup read, these titles would look the same. */
static void test_png_and_svg(void)
{
    static const char script[] =
        "cli hands --size 400x225 --title \"$TEXT\" -o a.png && cksum <a.png";
    g_autofree char *plain = output_with("x", script);
    g_autofree char *again = output_with("x", script);
    g_autofree char *marked = output_with("<b></b>&#120;", script);
    g_assert_cmpstr(plain, ==, again);
    g_assert_cmpstr(plain, !=, marked);

    g_autofree char *svg =
        output_with(AWKWARD_TEXT, "cli hands --title \"$TEXT\" -o a.svg && xmllint a.svg");
    assert_contains(svg, "<path");
    g_assert_null(strstr(svg, "<b>"));
}

static void test_json(void)
{
    g_autofree char *saved = output_with(AWKWARD_TEXT " \"", "cli scenario --title \"$TEXT\"");
    g_autoptr(JsonNode) file = json_from_string(saved, NULL);
    g_assert_cmpstr(json_object_get_string_member(json_node_get_object(file), "title"), ==,
                    AWKWARD_TEXT " \"");

    static const char range[] = "\"AA\"\tKK\fQQ@50";
    g_autofree char *table = output_with(range, "cli hands --range \"$TEXT\" --format json");
    g_autoptr(JsonNode) root = json_from_string(table, NULL);
    JsonObject *scenario = json_object_get_object_member(json_node_get_object(root), "scenario");
    g_assert_cmpstr(json_object_get_string_member(scenario, "range"), ==, range);
}

static void test_csv(void)
{
    g_autofree char *csv = output_with(
        AWKWARD_TEXT, SAVE "cli hands --scenario s --range 'QQ@50' --working --format csv && "
                           "cli boards --scenario s --street flop --working --format csv");
    assert_contains(csv, "\nQQ,6,");
    g_assert_null(strstr(csv, "SUM"));
    g_assert_false(g_regex_match_simple("(^|,)\"?[-=+@]", csv, G_REGEX_MULTILINE, 0));
}

static void test_terminal(void)
{
    g_autofree char *table = output_with("AA\fKK\tQQ", "cli hands --by kind --range \"$TEXT\"");
    assert_contains(table, "AA KK QQ");
    assert_printable(table);

    static const char *const refused[] = {
        "cli \"$TEXT\"",
        "cli hands \"--$TEXT\"",
        "cli hands --range \"@$TEXT\"",
        "cli hands --filter \"$TEXT\"",
        "cli hands --title \"$TEXT\" -o a.pdf",
        "cli hands -o \"$TEXT/a.csv\"",
        "cli lesson \"$TEXT\"",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(refused); i++) {
        g_auto(ScriptRun) run = run_with("%s%n\xff" CONTROL_TEXT, refused[i]);
        g_assert_true(run.status == 1 || run.status == 2);
        assert_printable(run.err);
    }
}

static void test_lesson(void)
{
    g_autofree char *escaped = g_strescape(AWKWARD_TEXT, NULL);
    g_autofree char *json =
        g_strdup_printf("{\"format\": \"cardinality-lesson\", \"version\": 1, \"title\": "
                        "\"T\\n\\u001b%s\", \"steps\": "
                        "[{\"scenario\": {\"street\": \"flop\"}, \"question\": \"Q\\u009b%s\"}]}",
                        escaped, escaped);
    static const char *const scripts[] = {"printf %s \"$TEXT\" >l && cli lesson ./l",
                                          "cli lesson ./l -o a.pdf && pdftotext a.pdf -"};
    for (size_t i = 0; i < G_N_ELEMENTS(scripts); i++) {
        g_autofree char *out = output_with(json, scripts[i]);
        assert_contains(out, "Q " AWKWARD_TEXT);
        if (i == 0)
            assert_contains(out, "T  " AWKWARD_TEXT);
    }
}

/* Gives $TEXT, in the file “s”, to a seat, its range and one of its groups. */
#define NAME_ALL                                                                                   \
    "printf '{\"format\": \"cardinality-scenario\", \"version\": 2, \"scenario\": {\"street\": "   \
    "\"flop\", \"board\": \"Ks8h3h\", \"pot\": 9, \"bet\": 3, \"seats\": [{\"range\": \"AA\"}, "   \
    "{\"name\": \"%s\", \"range\": \"QQ+\", \"range_name\": \"%s\", \"groups\": [{\"name\": "      \
    "\"%s\", \"street\": \"flop\", \"parts\": [{}]}]}]}}' \"$TEXT\" \"$TEXT\" \"$TEXT\" >s && "

static void test_names_in_csv(void)
{
    static const char *const cases[][2] = {
        {"=1+1", "\n'=1+1,"},         {"+1", "\n'+1,"},
        {"-A1", "\n'-A1,"},           {" @SUM(A1)", "\n'@SUM(A1),"},
        {"=A1,B1", "\n\"'=A1,B1\","}, {"a;=1", "\n\"a;=1\","},
        {"3-bet", "\n3-bet,"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *csv =
            output_with(cases[i][0], NAME_ALL "cli hits --scenario s --by group --format csv");
        assert_contains(csv, cases[i][1]);
    }
    g_autofree char *others =
        output_with("=1+1", NAME_ALL
                    "for chart in seats streets pot; do cli equity --scenario s --chart $chart "
                    "--format csv; done; cli hits --scenario s --chart pot --format csv; "
                    "cli hits --scenario s --beside you --format csv");
    g_assert_false(g_regex_match_simple("(^|,)\"?=", others, G_REGEX_MULTILINE, 0));
}

static void test_names_elsewhere(void)
{
    static const char *const scripts[] = {
        NAME_ALL "cli hits --scenario s --by group",
        NAME_ALL "cli hits --scenario s --by group --format json | grep '\"group\"'",
        NAME_ALL "cli hits --scenario s --by group --format fods | xmllint --xpath 'string(/)' -",
        NAME_ALL "cli hits --scenario s --chart groups -o a.pdf && pdftotext a.pdf -",
        NAME_ALL "cli equity --scenario s -o a.pdf && pdftotext a.pdf -",
        NAME_ALL "cli hits --scenario s --with-grid -o a.svg && xmllint --noout a.svg && "
                 "! grep '<b>' a.svg && cli scenario --scenario s | grep range_name",
        "printf 'Poker Hand #1: Hold\\047em No Limit ($1/$2)\\nTable \\047T\\047 Seat #1 is the "
        "button\\nSeat 1: A ($9 in chips)\\nSeat 2: %s ($9 in chips)\\nA: posts big blind $2\\n"
        "*** HOLE CARDS ***\\n%s: calls $2\\n*** FLOP *** [Ks 8h 3h]\\n*** SUMMARY ***\\n"
        "Total pot $4\\n' \"$TEXT\" \"$TEXT\" >h && cli equity --history h -o a.pdf 2>notices && "
        "pdftotext a.pdf -",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(scripts); i++) {
        g_autofree char *out = output_with(AWKWARD_NAME, scripts[i]);
        assert_contains(out, AWKWARD_NAME);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/user-text/pdf", test_pdf);
    g_test_add_func("/user-text/png-and-svg", test_png_and_svg);
    g_test_add_func("/user-text/json", test_json);
    g_test_add_func("/user-text/csv", test_csv);
    g_test_add_func("/user-text/terminal", test_terminal);
    g_test_add_func("/user-text/names-in-csv", test_names_in_csv);
    g_test_add_func("/user-text/names-elsewhere", test_names_elsewhere);
    g_test_add_func("/user-text/lesson", test_lesson);
    return g_test_run();
}
