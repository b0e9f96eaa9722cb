/* The Equity page with a table. The comments derive the expected figures. */
#include "checks.h"
#include "explain/working-text.h"
#include "pages/equity/equity-counts.h"
#include "report/compose.h"
#include "report/report-table.h"
#include "report/table-writer.h"
#include "scenarios.h"
#include "words/scenario-words.h"

#include <string.h>

/* Of the 42 rivers, two are kings and two are queens. The aces win on the other 38. */
static CrdScenario three_pairs(void)
{
    CrdScenario scenario = SCENARIO(.ranges = {"AsAh", "KsKh", "QsQh"}, .board = "9h2c7d4s");
    g_strlcpy(scenario.players[2].name, "%s <b>", sizeof scenario.players[2].name);
    return scenario;
}

static CrdView view_of(CrdSeat seat)
{
    CrdView view = crd_view_default(CRD_PAGE_EQUITY);
    view.question.player = seat;
    return view;
}

static const CrdMark *mark_in(const CrdReport *report, const char *id, const char *key)
{
    const CrdChart *chart = crd_report_find_chart(report, id);
    g_assert_nonnull(chart);
    g_assert_cmpint(crd_chart_find_mark(chart, key), >=, 0);
    return crd_chart_mark(chart, crd_chart_find_mark(chart, key));
}

static void assert_share(const CrdMark *mark, double expected)
{
    g_assert_cmpfloat_with_epsilon(crd_share_quotient(mark->share).value, expected, 1e-12);
}

static void test_seat_in_view(void)
{
    g_auto(CrdScenario) scenario = three_pairs();
    CrdView view = view_of(2);
    view.layout.selected = crd_mark_id("heat", "QQ");
    g_autoptr(CrdReport) report = crd_report_new(&scenario, &view, NULL);
    g_assert_cmpstr(report->caption.figure, ==, "4.76%");
    g_assert_cmpstr(report->caption.headline, ==, "is %s <b>’s 3-way equity, over 42 deals");
    assert_contains(report->caption.question, "On the board: 9♥ 2♣ 7♦ 4♠");
    assert_share(mark_in(report, "seats", "1"), 38.0 / 42);
    g_assert_cmpint(mark_in(report, "seats", "3")->tone, ==, crd_seat_tone(2));
    assert_share(mark_in(report, "heat", "QQ"), 2.0 / 42);
    assert_share(mark_in(report, "next-card", "Qd"), 1);
    assert_share(mark_in(report, "next-card", "Kd"), 0);
}

/* On the flop the kings win with a king and no ace: C(41,2) − C(39,2) = 79 of C(43,2) = 903
 * runouts. The queens need a queen and neither: C(39,2) − C(37,2) = 75. No straight or flush can
 * come. */
static void test_streets(void)
{
    g_auto(CrdScenario) scenario = three_pairs();
    const CrdView view = view_of(CRD_YOU);
    g_autoptr(CrdReport) report = crd_report_new(&scenario, &view, NULL);
    g_assert_cmpint(crd_chart_n_marks(crd_report_find_chart(report, "streets")), ==, 9);
    assert_share(mark_in(report, "streets", "flop,2"), 79.0 / 903);
    assert_share(mark_in(report, "streets", "flop,3"), 75.0 / 903);
    assert_share(mark_in(report, "streets", "turn,2"), 2.0 / 42);
    g_assert_cmpfloat(mark_in(report, "streets", "preflop,1")->share.whole.value, ==, 1370754);
}

static void test_streets_cost_nothing_unseen(void)
{
    g_auto(CrdScenario) scenario =
        SCENARIO(.ranges = {"22+,A2s+,KTo+", "22+,K2s+,A2o+", "55+,AT+"}, .board = "9h2c7d4s3d");
    CrdView view = view_of(CRD_YOU);
    CrdJob job = {.hurried = true};
    g_autoptr(CrdReport) hurried = crd_report_new(&scenario, &view, &job);
    g_assert_true(job.provisional);
    g_assert_cmpint(crd_chart_n_marks(crd_report_find_chart(hurried, "streets")), ==, 12);
    g_assert_cmpstr(mark_in(hurried, "streets", "preflop,3")->figure.text, ==, "…");

    view.layout.table_only = true;
    g_autoptr(CrdReport) listed = crd_report_new(&scenario, &view, NULL);
    g_assert_cmpint(crd_equity_counts(listed)->n_rounds, ==, 0);
}

static void test_map_needs_a_range(void)
{
    g_auto(CrdScenario) known = three_pairs();
    const CrdView view = view_of(CRD_YOU);
    g_autoptr(CrdReport) without = crd_report_new(&known, &view, NULL);
    g_assert_null(crd_report_find_chart(without, "heat"));

    /* Each of the six combos of queens has two outs. */
    g_auto(CrdScenario) ranged = SCENARIO(.ranges = {"AsAh", "KsKh", "QQ"}, .board = "9h2c7d4s");
    g_autoptr(CrdReport) with = crd_report_new(&ranged, &view, NULL);
    assert_contains(crd_report_find_chart(with, "heat")->title, "Seat 3’s");
    assert_share(mark_in(with, "heat", "QQ"), 2.0 / 42);
    assert_share(mark_in(with, "next-card", "Qd"), 0);
}

/* Your one hand has the map of cards and the opponent the heat map, which takes a second count. */
static void test_hurried_counts_once(void)
{
    g_auto(CrdScenario) scenario =
        SCENARIO(.hero = "AsKs",
                 .ranges = {NULL, "22+,A2s+", "22+,K2s+,A2o+", "55+,AT+", "22+,Q2+", "A2+"},
                 .board = "9h2c7d");
    const CrdView view = view_of(CRD_YOU);
    CrdJob job = {.hurried = true};
    g_autoptr(CrdReport) report = crd_report_new(&scenario, &view, &job);
    g_assert_true(job.provisional);
    g_assert_null(crd_equity_counts(report)->holdings);
    g_assert_cmpstr(mark_in(report, "heat", "QQ")->figure.text, ==, "…");
    g_assert_null(mark_in(report, "heat", "72o")->figure.text);
    g_autoptr(CrdTable) table = crd_report_tabulate(report, crd_report_find_chart(report, "heat"));
    g_autofree char *csv = crd_table_to_csv(table);
    g_assert_cmpstr(csv, ==, "type,wins,ties,deals,equity,margin\n");
}

static void test_map_is_estimated_while_stop_is_offered(void)
{
    g_auto(CrdScenario) scenario =
        SCENARIO(.hero = "AsKs", .ranges = {NULL, "22+,A2s+", "22+,K2s+,A2o+", "55+,AT+", "22+"},
                 .board = "9h2c7d");
    CrdView view = view_of(CRD_YOU);
    view.question.precision.method = CRD_METHOD_EXACT;
    CrdJob job = {.hurried = true};
    g_autoptr(CrdReport) report = crd_report_new(&scenario, &view, &job);
    g_assert_true(job.provisional);
    assert_contains(mark_in(report, "heat", "QQ")->figure.text, "≈");
}

static void test_colours_are_seats(void)
{
    g_auto(CrdScenario) table = three_pairs();
    const CrdView view = view_of(2);
    g_autoptr(CrdReport) three = crd_report_new(&table, &view, NULL);
    g_assert_cmpint(mark_in(three, "next-card", "Qd")->tone, ==, crd_seat_tone(2));
    g_assert_cmpint(mark_in(three, "next-card", "Kd")->tone, ==, CRD_TONE_NEUTRAL);

    g_auto(CrdScenario) pair =
        SCENARIO(.hero = "KsKh", .ranges = {NULL, "AA,QQ"}, .board = "9h2c7d");
    const CrdView theirs = view_of(CRD_OPPONENT);
    g_autoptr(CrdReport) two = crd_report_new(&pair, &theirs, NULL);
    g_assert_cmpint(mark_in(two, "heat", "AA")->tone, ==, crd_seat_tone(CRD_OPPONENT));
    g_assert_cmpint(mark_in(two, "heat", "QQ")->tone, ==, crd_seat_tone(CRD_YOU));
    g_assert_cmpint(mark_in(two, "next-card", "Kd")->tone, ==, crd_seat_tone(CRD_YOU));
    g_assert_cmpint(mark_in(two, "showdown", "loss")->tone, ==, crd_seat_tone(CRD_OPPONENT));
}

static void test_two_seats_have_four_charts(void)
{
    static const ScenarioText cases[] = {
        {.hero = "KsKh", .ranges = {NULL, "AA"}, .board = "9h2c7d"},
        {.ranges = {"KK", "AA"}, .board = "9h2c7d4s"},
        {.ranges = {"KK", "AA"}, .board = "9h2c7d4s3d"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(CrdScenario) scenario = scenario_from(cases[i]);
        const CrdView view = view_of(CRD_OPPONENT);
        g_autoptr(CrdReport) report = crd_report_new(&scenario, &view, NULL);
        g_assert_cmpuint(report->charts->len, ==, 4);
        g_assert_nonnull(crd_report_find_chart(report, "streets"));
        assert_contains(report->caption.headline, "is your equity, against");
    }
}

static void test_hidden(void)
{
    g_auto(CrdScenario) table = three_pairs();
    g_auto(CrdScenario) two = SCENARIO(.ranges = {"KK", "AA"}, .board = "9h2c7d4s");
    CrdView view = view_of(CRD_YOU);
    view.concealment.on = true;
    for (int i = 0; i < 2; i++) {
        g_autoptr(CrdReport) report = crd_report_new(i ? &two : &table, &view, NULL);
        for (guint k = 0; k < report->charts->len; k++) {
            g_assert_null(crd_report_chart(report, k)->remark);
            CRD_FOR_EACH_MARK (mark, crd_report_chart(report, k))
                g_assert_true(mark->concealed && !mark->after.text);
        }
    }
}

static CrdReport *compare(const CrdScenario *present, const CrdScenario *pinned, CrdView view)
{
    g_autoptr(CrdMemo) memo = crd_memo_new();
    g_autoptr(CrdMemo) pinned_memo = crd_memo_new();
    return crd_report_new_compared((CrdSide){present, memo}, (CrdSide){pinned, pinned_memo}, &view,
                                   NULL);
}

/* Without the queens, the aces win on 42 of 44 rivers. */
static void test_pinned_lacks_the_seat(void)
{
    g_auto(CrdScenario) present = three_pairs();
    g_auto(CrdScenario) pinned = SCENARIO(.ranges = {"AsAh", "KsKh"}, .board = "9h2c7d4s");
    g_autoptr(CrdReport) report = compare(&present, &pinned, view_of(2));
    assert_contains(report->caption.contrast.answer, "Seat 3 is not at this showdown");
    g_assert_cmpstr(report->caption.contrast.difference, ==, "");
    g_assert_cmpstr(mark_in(report, "seats", "1")->pinned.figure, ==, "95.45%");
    g_assert_cmpstr(mark_in(report, "seats", "3")->pinned.figure, ==, "–");
    g_assert_false(report->grid->compared);
    g_assert_null(mark_in(report, "streets", "turn,3")->pinned.difference);
    g_assert_null(mark_in(report, "next-card", "Qd")->pinned.difference);

    for (CrdPage page = 0; page < CRD_N_PAGES; page++) {
        CrdView view = crd_view_default(page);
        view.question.player = 2;
        view.question.all_ranges = true;
        g_autoptr(CrdReport) other = compare(&present, &pinned, view);
        if (page == CRD_PAGE_HANDS || page == CRD_PAGE_HITS)
            assert_contains(other->caption.contrast.question, "has no seat 3");

        view.layout.solo = crd_chart_id(CRD_CHART_GRID);
        g_autoptr(CrdReport) enlarged = compare(&present, &pinned, view);
        g_assert_false(crd_report_find_chart(enlarged, CRD_CHART_GRID)->compared);
    }
}

static void test_working(void)
{
    /* Both ace-kings have the straight. The set of jacks fills up on 3 + 3 + 3 + 1 of the 42 rivers
     * (a queen, a ten, a deuce or the last jack), and an ace or a king leaves the straights tied.
     */
    g_auto(CrdScenario) scenario =
        SCENARIO(.ranges = {"AsKh", "AdKc", "JsJh"}, .board = "QcJdTh2s");
    CrdView view = view_of(CRD_YOU);
    view.layout.solo = crd_chart_id("working");
    g_autoptr(CrdReport) report = crd_report_new(&scenario, &view, NULL);
    g_autofree char *text = crd_working_to_text(report->working);
    assert_contains(text, "32 × 1/2");
    assert_contains(text, "= 16 of 42");

    g_auto(CrdScenario) royal = SCENARIO(.ranges = {"2c2d", "3c3d", "4c4d"}, .board = "AsKsQsJsTs");
    g_autoptr(CrdReport) shared = crd_report_new(&royal, &view, NULL);
    g_autofree char *third = crd_working_to_text(shared->working);
    assert_contains(third, "1 × 1/3");
    assert_contains(third, "≈ 0.333333");
}

static void test_estimate(void)
{
    g_auto(CrdScenario) scenario = three_pairs();
    CrdView view = view_of(CRD_YOU);
    view.question.precision = (CrdPrecision){CRD_METHOD_ESTIMATE, 7, 0.01};
    g_autoptr(CrdReport) report = crd_report_new(&scenario, &view, NULL);
    assert_contains(report->caption.figure, "≈");
    assert_contains(report->caption.question, "seed 7");
    for (guint i = 0; i < report->charts->len; i++) {
        CRD_FOR_EACH_MARK (mark, crd_report_chart(report, i))
            g_assert_true(!mark->figure.text || strstr(mark->figure.text, "≈") ||
                          *mark->figure.text == '<');
    }
    g_autoptr(CrdTable) table = crd_report_tabulate(report, NULL);
    g_autofree char *csv = crd_table_to_csv(table);
    g_assert_true(g_str_has_prefix(csv, "player,wins,ties,deals,equity,margin\n1,,,,0."));

    view.layout.solo = crd_chart_id("working");
    g_autoptr(CrdReport) explained = crd_report_new(&scenario, &view, NULL);
    g_autofree char *text = crd_working_to_text(explained->working);
    assert_contains(text, "drawn at random with seed 7");
    assert_contains(text, "±");
}

static void test_question(void)
{
    static const struct {
        ScenarioText scenario;
        const char *words;
    } cases[] = {
        {{.ranges = {NULL, "QQ+"}}, "X · You hold any two cards · Opponent’s range: QQ+"},
        {{.hero = "AsKs", .seats = 10}, "X · You hold A♠ K♠ · 9 seats hold any two cards"},
        {{.ranges = {"AA", "KK"}, .seats = 4, .folded = 3 << 2},
         "X · Your range: AA · Opponent’s range: KK · Seat 3 and Seat 4 folded any two cards"},
        {{.ranges = {"AA", "KK"}, .seats = 10, .folded = 0xff << 2},
         "X · Your range: AA · Opponent’s range: KK · 8 seats folded any two cards"},
        {{.ranges = {"AA", [3] = "KQ"}, .seats = 5, .folded = 3 << 3},
         "X · Your range: AA · Seat 4 folded KQ · Seat 5 folded any two cards · Opponent and Seat "
         "3 "
         "hold any two cards"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(CrdScenario) scenario = scenario_from(cases[i].scenario);
        g_autofree char *words =
            crd_table_in_words(&scenario, crd_scenario_live_seats(&scenario), "X");
        g_assert_cmpstr(words, ==, cases[i].words);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/equity-table/seat-in-view", test_seat_in_view);
    g_test_add_func("/equity-table/streets", test_streets);
    g_test_add_func("/equity-table/streets-cost-nothing-unseen", test_streets_cost_nothing_unseen);
    g_test_add_func("/equity-table/map-needs-a-range", test_map_needs_a_range);
    g_test_add_func("/equity-table/two-seats-have-four-charts", test_two_seats_have_four_charts);
    g_test_add_func("/equity-table/hurried-counts-once", test_hurried_counts_once);
    g_test_add_func("/equity-table/colours-are-seats", test_colours_are_seats);
    g_test_add_func("/equity-table/hidden", test_hidden);
    g_test_add_func("/equity-table/pinned-lacks-the-seat", test_pinned_lacks_the_seat);
    g_test_add_func("/equity-table/working", test_working);
    g_test_add_func("/equity-table/estimate", test_estimate);
    g_test_add_func("/equity-table/question", test_question);
    g_test_add_func("/equity-table/map-is-estimated-while-stop-is-offered",
                    test_map_is_estimated_while_stop_is_offered);
    return g_test_run();
}
