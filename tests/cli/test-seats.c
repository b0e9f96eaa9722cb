/* The flags of a table, as a user gives them. The comments derive the expected figures. */
#include "checks.h"
#include "limit-cases.h"

#include <string.h>

/* Of the 42 rivers, two are kings and two are queens. */
#define PAIRS " --range AsAh --range KsKh --range QsQh --board 9h2c7d4s"
#define CSV " --format csv"
#define WIDE " --range 22+,A2+,K2+ --range 22+,A2+,Q2+ --range 22+,K2+,J2+ --range 22+,A2+,T2+"

static void test_answers(void)
{
    static const char *const cases[][3] = {
        {"cli equity" PAIRS CSV, "margin\n1,38,0,42,0.904761904761905,0\n2,2,0,42,", ""},
        {"cli equity" PAIRS " --names BTN,,BB", "is BTN’s 3-way equity", ""},
        {"cli equity" PAIRS " --names BTN,,BB --player 3", "4.76% is BB’s 3-way equity", ""},
        {"cli equity" PAIRS " --by card" CSV, "\nQd,0,0,1,0,0\n", ""},
        {"cli equity" PAIRS " --by card --player 3" CSV, "\nQd,1,0,1,1,0\n", ""},
        {"cli equity" PAIRS " --by type --player opponent" CSV, "\nKK,2,0,42,", ""},
        {"cli equity" PAIRS " --chart streets" CSV, "\nturn,3,2,0,42,", ""},
        {"cli equity" PAIRS " --format json", "\"board_in_order\" : \"9h2c7d4s\"", ""},
        /* With two seats the next cards are yours, unless another seat is named. */
        {"cli equity --hero AsAh --range KsKh --board 9h2c7d4s --chart next-card" CSV,
         "\nKd,0,0,1,", ""},
        {"cli equity --hero AsAh --range KsKh --board 9h2c7d4s --by card --player 2" CSV,
         "\nKd,1,0,1,", ""},
        /* The folded seat has one of the two kings, and has no row. */
        {"cli equity --range AsAh --range KsKh --folded KdQd --board 9h2c7d4s" CSV,
         "\n2,1,0,42,0.0238095238095238,0\n", ""},
        /* C(45,2) × C(43,2) × … × C(29,2) */
        {"cli equity --hero AsKs --seats 10 --board QsJsTs2d3c" CSV,
         "\n1,21456511274355909111360000,0,", ""},
        {"cli equity" PAIRS "3d --street turn" CSV, "\n1,38,0,42,", "deck for this count: 3♦"},
        {"cli equity --hero AsAh --range AA --range KsKh --range QsQh --board 9h2c7d4s" CSV,
         "\n1,38,0,42,", "stand in"},
        {"cli equity" PAIRS " --method estimate --seed 5 --margin 1%" CSV, "\n1,,,,0.",
         "estimate, with seed 5, to a margin of ±1 "},
        {"cli boards --street flop --range AA --method exact --seed 5 --margin 0.01", "", ""},
        {"cli hits --board 9h2c7d --all-ranges --method auto --seed 5 --margin 0.01", "", ""},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_script_answers(cases[i][0], cases[i][1], cases[i][2]);
}

static void test_refusals(void)
{
    static const char *const cases[][2] = {
        {"cli equity --seats 11", "from 2 to 10"},
        {"cli equity --seats 1", "from 2 to 10"},
        {"cli equity --seats 10 --folded AA", "--folded: 10 live and 1 folded seats make 11"},
        {"cli equity" WIDE WIDE PAIRS, "given 11 times"},
        {"cli equity --folded AZ", "--folded, character"},
        {"cli equity --names A,B,C", "3 names for 2 live seats"},
        {"cli equity --names A,0123456789012345678901234567890", "name 2: it is over"},
        {"cli hands --player 3", "no seat 3: the table has 2"},
        {"cli hands --player BTN", "is not a seat"},
        {"cli equity --folded AA --player 3", "has folded"},
        {"cli hands --all-ranges --all-ranges", "more than once"},
        {"cli equity --method quick", "auto, exact, estimate"},
        {"cli equity --margin 0", "not a margin"},
        {"cli equity --margin 5", "share of 1"},
        {"cli equity --margin nan", "not a margin"},
        {"cli equity --seed -1", "--seed"},
        {"cli scenario --method exact", "--method"},
        {"cli equity --hero 9s8s" PAIRS, "put “--range 9s8s” first"},
        {"cli equity --range AA --range AA --range KK --range AA --names A,B,C,D",
         "A, B and D cannot all be seated: their ranges need more than AsAhAdAc"},
        {"cli equity --seats 3 --folded AsKs --dead Ks", "Ks block every combo of Seat 4’s range"},
        {"cli equity --seats 10 --deck short --dead AsAhAdAcKsKhKdKcQsQhQdQc", "need 25 more"},
        {"cli equity" WIDE WIDE " --method exact", "--method estimate"},
        {"echo QQ >q.csv && cli equity --folded @q.csv -o q.csv", "would overwrite"},
        {"echo QQ >q.csv && cli scenario --folded @q.csv -o q.csv", "would overwrite"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_script_is_refused(cases[i][0], cases[i][1]);
}

static void test_flags_over_a_file(void)
{
#define TABLE PAIRS " --names A,B,C --folded JJ"
    g_auto(ScriptRun) saved = run_in_scratch("cli scenario" TABLE " --player 3 --all-ranges -o t");
    g_assert_cmpint(saved.status, ==, 0);
    static const char *const alike[][2] = {
        {"cli hits --scenario t", "cli hits" TABLE " --player 3 --all-ranges"},
        {"cli equity --scenario t --range TT --player 1",
         "cli equity --range AsAh --range TT --range QsQh --board 9h2c7d4s --names A,B,C --folded "
         "JJ"},
        {"cli equity --scenario t --range AdAc --range TT --names X --folded 55 --player 1",
         "cli equity --range AdAc --range TT --range QsQh --board 9h2c7d4s --names X --folded JJ "
         "--folded 55"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(alike); i++) {
        g_auto(ScriptRun) from_file = run_in_scratch(alike[i][0]);
        g_auto(ScriptRun) from_flags = run_in_scratch(alike[i][1]);
        g_assert_cmpint(from_file.status, ==, 0);
        g_assert_cmpstr(from_file.out, ==, from_flags.out);
    }
    /* The new live seat comes after the file's folded one. */
    g_auto(ScriptRun) added =
        run_in_scratch("cli equity --scenario t --seats 4" CSV " | cut -d , -f 1");
    g_assert_cmpstr(added.out, ==, "player\n1\n2\n3\n5\n");
}

static void test_all_ranges_over_a_file(void)
{
    g_auto(ScriptRun) off = run_in_scratch(
        "cli scenario --range AA --street flop -o on && "
        "sed '/with_ranges/s/true/false/' on > off && cli boards --scenario off" CSV);
    g_auto(ScriptRun) overridden = run_in_scratch("cli boards --scenario off --all-ranges" CSV);
    g_auto(ScriptRun) on = run_in_scratch("cli boards --scenario on" CSV);
    g_assert_cmpint(off.status, ==, 0);
    g_assert_cmpstr(off.out, !=, on.out);
    g_assert_cmpstr(overridden.out, ==, on.out);
}

static void test_file_without_player(void)
{
    g_auto(ScriptRun) done = run_in_scratch(
        "cli scenario --page equity" PAIRS
        " -o named && sed '/\"player\"/d' named > bare && cli equity --scenario bare");
    assert_contains(done.out, "is your 3-way equity");
}

static void test_names_stay_text(void)
{
    g_auto(ScriptRun) done =
        run_in_scratch("cli equity" PAIRS " --names '%s%n,<b>&amp;,=1+1' -o a.pdf && "
                       "pdftotext a.pdf -");
    assert_contains(done.out, "%s%n");
    assert_contains(done.out, "<b>&amp;");
    g_auto(ScriptRun) csv = run_in_scratch("cli equity" PAIRS " --names =1+1 --chart streets" CSV);
    assert_contains(csv.out, "\nturn,1,38,");
    g_assert_null(strstr(csv.out, "=1"));
}

static void test_picture_of_nothing(void)
{
    g_auto(ScriptRun) done =
        run_in_scratch("cli hits --range AhTh --board Jd9d6c --street turn --filter paired "
                       "--chart by-board -o a.png && head -c 4 a.png");
    assert_contains(done.out, "PNG");
}

/* The king on the board leaves 9 combos of KQo, at a quarter each. */
static void test_weights_beside(void)
{
    g_auto(ScriptRun) done = run_in_scratch(
        "cli hits --range AA --range KQo:0.25 --board Ks8h3h --street flop --beside you");
    assert_contains(done.out, "2.25 of 2.25 combos");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/seats/answers", test_answers);
    g_test_add_func("/seats/refusals", test_refusals);
    g_test_add_func("/seats/flags-over-a-file", test_flags_over_a_file);
    g_test_add_func("/seats/file-without-player", test_file_without_player);
    g_test_add_func("/seats/all-ranges-over-a-file", test_all_ranges_over_a_file);
    g_test_add_func("/seats/names-stay-text", test_names_stay_text);
    g_test_add_func("/seats/picture-of-nothing", test_picture_of_nothing);
    g_test_add_func("/seats/weights-beside", test_weights_beside);
    return g_test_run();
}
