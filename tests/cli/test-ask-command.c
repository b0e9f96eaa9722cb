/* The command `ask`, as a user gives it. The comments derive the expected figures. */
#include "checks.h"
#include "limit-cases.h"

#include <string.h>

#define SEVENS " --hero 7s7h --range QQ+,AK --street flop"
#define SET " 'you make set+' --given 'opponent makes top-pair+'"
#define CSV " --format csv"

static void test_answers(void)
{
    static const char *const cases[][3] = {
        {"cli ask" SET SEVENS, "\n12.06% · 1 in 8.29 · 41,402 of 343,382 deals · exact\n", ""},
        {"cli ask" SET SEVENS CSV, "event,count,share,margin\nyes,41402,0.12057", ""},
        {"cli ask" SET SEVENS " --chart venn" CSV, "\nno,yes,32006,", ""},
        {"cli ask" SET SEVENS " --chart chances" CSV, "\na-or-b,375388,", ""},
        {"cli ask" SET SEVENS " --format json", "\"given\" : \"opponent makes top-pair+\"", ""},
        {"cli ask --range AA --range KK" CSV, "count,share,margin\n36,1,0\n", ""},
        /* 4 × 286 monotone flops, of which 286 are hearts. */
        {"cli ask monotone --by hearts --street flop --working" CSV,
         "hearts,event,count,share,share_within,margin,working\n", ""},
        {"cli ask monotone --by hearts --street flop" CSV, "\n3,yes,286,0.0129411764705882,1,0\n",
         ""},
        {"cli ask --by 'count {A, K},suit' --street flop" CSV, "\"count {A, K}\",suit,count,", ""},
        {"cli ask flushy --by suit --chart split --street flop" CSV, "\n3,yes,1144,", ""},
        {"cli ask 'you hold {AA}' --chart cards" CSV, "deal,seat1\n1,A", ""},
        /* 6 × C(48,2) × C(46,2) × … × C(34,2) */
        {"cli ask 'seat 10 holds {AA} and anyone holds {AA}' --seats 10 --hero KsKh" CSV,
         "\nyes,1105728048033310237536000,", ""},
        {"cli ask flushy --given 'suit = 1'" CSV, "\nyes,0,,0\nno,0,,0\n", "cannot happen"},
        {"cli ask flushy --given 'suit = 1' --method estimate --margin 0.05" CSV,
         "\nyes,,,\nno,,,\n", "too rare"},
        {"cli ask flushy --given 'suit = 1' --by hearts --method estimate --margin 0.05",
         "never came up", "too rare"},
        {"cli ask flushy --method estimate --margin 0.01" CSV, "\nyes,,0.3", "is an estimate"},
        {"cli scenario --event" SET SEVENS " -o f && cli ask --scenario f" CSV, "\nyes,41402,", ""},
        {"cli scenario --event flushy", "\"page\" : \"ask\"", ""},
        {"cli scenario --event" SET SEVENS " -o f && cli ask --scenario f --given ''" CSV,
         "\nyes,73408,", ""},
        {"cli scenario --event 'you make set+'" SEVENS " -o f && cli ask" SET SEVENS " --compare f",
         "12.48% → 12.06%", ""},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_script_answers(cases[i][0], cases[i][1], cases[i][2]);
}

static void test_refusals(void)
{
    static const char *const cases[][2] = {
        {"cli ask you win", "in quotes"},
        {"cli ask flushy --event paired", "given twice"},
        {"cli ask 'you make flsh'", "the event, character 10"},
        {"cli ask flushy --given 'seat 3 wins'", "--given, character 1"},
        {"cli ask flushy --given paired --given paired", "more than once"},
        {"cli ask --by seat4.made", "no seat 4"},
        {"cli ask --by colour", "one of: pairing"},
        {"cli ask flushy --chart split", "no chart “split”"},
        {"cli ask flushy --select table/b --chart cards", "no mark"},
        {"cli ask 'you win' --range AsAh --range AsAd", "no possible deal"},
        {"cli boards --given paired", "--given"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_script_is_refused(cases[i][0], cases[i][1]);
}

static void check_working(const char *row)
{
    g_auto(GStrv) fields = g_strsplit(row, ",", 7);
    g_autofree char *expression = g_strstrip(g_strdelimit(g_strdup(fields[6]), "\"", ' '));
    g_autofree char *script = g_strdup_printf("cli count '%s'", expression);
    g_auto(ScriptRun) done = run_in_scratch(script);
    g_assert_cmpstr(g_strchomp(done.out), ==, fields[2]);
}

static void test_working_gives_the_count(void)
{
    static const char *const questions[] = {
        "flushy --by pairing --street turn",
        "'aces >= 2' --given 'has A' --by aces --hero AsKh --board Ad",
        "'paired on flop' --by you.type --hero AsKh --street turn --dead 2c",
        "'you win' --by opponent.result --range AK --range QQ --board 2c7d9h",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(questions); i++) {
        g_autofree char *script = g_strdup_printf("cli ask %s --working" CSV, questions[i]);
        g_auto(ScriptRun) done = run_in_scratch(script);
        g_auto(GStrv) rows = g_strsplit(g_strchomp(done.out), "\n", -1);
        g_assert_cmpuint(g_strv_length(rows), >, 2);
        for (GStrv row = rows + 1; *row; row++) {
            if (!g_str_has_suffix(*row, ",0,0,,0,0"))
                check_working(*row);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/ask-command/answers", test_answers);
    g_test_add_func("/ask-command/refusals", test_refusals);
    g_test_add_func("/ask-command/working-gives-the-count", test_working_gives_the_count);
    return g_test_run();
}
