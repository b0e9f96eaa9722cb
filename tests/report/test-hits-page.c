/* Two seats on the Hits page, and its kinds of board. The comments derive the expected figures. */
#include "count/boards/board-count.h"
#include "pages/hits/hits-flags.h"
#include "pages/hits/hits-options.h"
#include "report/concealment.h"
#include "report/report-table.h"
#include "reports.h"

/* You have 6 overpairs, 3 sets and 4 of JTs. The opponent has 12 top pairs and 6 of 99. */
static const ScenarioText queen_high = {
    .street = CRD_FLOP, .board = "Qh7h2c", .ranges = {"AA,77,JTs", "KQ,99"}};

static CrdView view_of_both(void)
{
    CrdView view = crd_view_default(CRD_PAGE_HITS);
    view.question.player = CRD_YOU;
    crd_hits_edit(&view)->beside = CRD_BESIDE_A_RANGE;
    return view;
}

static double field_of(const CrdTable *table, const char *key, const char *name)
{
    const int column = crd_table_find_column(table, name);
    g_assert_cmpint(column, >=, 0);
    for (int row = 0; row < crd_table_n_rows(table); row++) {
        if (g_str_equal(crd_table_field(table, row, 0).text, key))
            return crd_table_field(table, row, column).number.value;
    }
    return -1;
}

static void test_both_ranges(void)
{
    CrdView view = view_of_both();
    g_autoptr(CrdReport) report = report_on(&view, queen_high);
    g_assert_cmpstr(report->caption.figure, ==, "69.23%");
    g_assert_cmpstr(report->caption.headline, ==, "against 66.67% make top pair or better");
    g_assert_cmpstr(report->caption.remark, ==, "You: 9 of 13 combos · Opponent: 12 of 18 combos");
    /* A row stays while either seat can make it. */
    g_assert_cmpstr(mark_of(report, "made", "top-pair")->figure.text, ==, "0%");
    g_assert_cmpstr(mark_of(report, "made", "beside:top-pair")->before.text, ==, "12");
    g_assert_cmpint(crd_chart_find_mark(crd_report_find_chart(report, "made"), "beside:trips"), ==,
                    -1);
    g_autoptr(CrdTable) table = crd_report_tabulate(report, NULL);
    g_assert_cmpfloat(field_of(table, "set", "count"), ==, 3);
    g_assert_cmpfloat(field_of(table, "pocket-pair-below-top", "beside_count"), ==, 6);

    /* Only JTs has three ranks to a straight, with the queen. */
    g_assert_true(
        crd_hits_read_hands("backdoor-straight-draw,set", &report->scenario, &view, NULL));
    g_autoptr(CrdReport) selected = report_on(&view, queen_high);
    g_assert_cmpstr(selected->caption.remark, ==, "You: 7 of 13 combos · Opponent: 0 of 18 combos");
}

static void test_seat_beside(void)
{
    g_auto(CrdScenario) table = SCENARIO(.seats = 4, .ranges = {"AA", NULL, "KK", "QQ"});
    CrdView view = view_of_both();
    CrdSeat seat = CRD_YOU;
    g_assert_true(crd_hits_seat_beside(&view, &table, &seat));
    g_assert_cmpint(seat, ==, 2);
    view.question.player = CRD_OPPONENT;
    g_assert_false(crd_hits_seat_beside(&view, &table, &seat));
    g_assert_true(crd_hits_read_beside_flag("4", &table, &view, NULL));
    g_assert_true(crd_hits_seat_beside(&view, &table, &seat));
    g_assert_cmpint(seat, ==, 3);
    view.question.player = 3;
    g_assert_true(crd_hits_seat_beside(&view, &table, &seat));
    g_assert_cmpint(seat, ==, CRD_YOU);
    g_assert_false(crd_hits_read_beside_flag("4", &table, &view, NULL));
    g_assert_false(crd_hits_read_beside_flag("5", &table, &view, NULL));
}

static void test_working_of_seat_beside(void)
{
    CrdView view = view_of_both();
    view.layout.selected = crd_mark_id("made", "beside:top-pair");
    view.layout.solo = crd_chart_id("working");
    g_autoptr(CrdReport) report = report_on(&view, queen_high);
    g_assert_cmpfloat(crd_route_value(crd_working_route(report->working, 0)), ==, 12);
    view.layout.solo = crd_chart_id("cards");
    g_autoptr(CrdReport) listed = report_on(&view, queen_high);
    g_assert_cmpint(listed->listing.total, ==, 12);
}

static void test_hiding(void)
{
    CrdView view = view_of_both();
    view.concealment.on = true;
    const CrdMarkId yours = crd_mark_id("made", "set");
    crd_reveal_mark(&view.concealment, &yours);
    g_autoptr(CrdReport) report = report_on(&view, queen_high);
    g_assert_null(report->caption.rival.figure);
    g_assert_null(report->caption.remark);
    g_assert_cmpstr(mark_of(report, "made", "set")->figure.text, ==, "23.08%");
    g_assert_cmpstr(mark_of(report, "made", "beside:set")->figure.text, ==, "?");
}

static void test_compare(void)
{
    const CrdView view = view_of_both();
    g_auto(CrdScenario) present = scenario_from(queen_high);
    g_auto(CrdScenario) pinned =
        SCENARIO(.street = CRD_FLOP, .board = "9h7h2c", .ranges = {"AA,77,JTs", "KQ,99"});
    g_autoptr(CrdMemo) memo = crd_memo_new();
    g_autoptr(CrdMemo) pinned_memo = crd_memo_new();
    g_autoptr(CrdReport) report = crd_report_new_compared(
        (CrdSide){&present, memo}, (CrdSide){&pinned, pinned_memo}, &view, NULL);
    /* Three sets of nines, beside 16 of KQ. */
    const CrdMark *sets = mark_of(report, "made", "beside:set");
    g_assert_cmpfloat(sets->pinned.share.part.value, ==, 3);
    g_assert_cmpfloat(sets->pinned.share.whole.value, ==, 19);
    g_assert_cmpfloat(sets->share.part.value, ==, 0);
}

/* With A♠ A♥ out, 19,600 − C(48,3) = 2,304 flops are ace-high, and C(48,3) − C(44,3) = 4,052 are
 * king-high. The aces are a set or better on each of the first, and an overpair or better on each
 * of the second. */
static void test_kinds_of_board(void)
{
    CrdView view = view_of_both();
    g_auto(CrdScenario) scenario = SCENARIO(.street = CRD_FLOP, .ranges = {"AsAh", "2s2h"});
    g_assert_true(crd_hits_read_hands("set+", &scenario, &view, NULL));
    g_autoptr(CrdReport) report = crd_report_new(&scenario, &view, NULL);
    g_autoptr(CrdTable) table = crd_report_tabulate_by(report, "high");
    g_assert_cmpfloat(field_of(table, "A", "count"), ==, 2304);
    g_assert_cmpfloat(field_of(table, "A", "deals"), ==, 2304);
    g_assert_cmpfloat(field_of(table, "K", "deals"), ==, 4052);
    /* Three kings make a full house. */
    g_assert_cmpfloat(field_of(table, "K", "count"), ==, 4);
    g_assert_cmpfloat(field_of(table, "2", "beside_deals"), ==, 0);

    CrdTally sum = {0};
    CRD_FOR_EACH_MARK (mark, crd_report_find_chart(report, CRD_CHART_BY_BOARD)) {
        if (mark->column == 0)
            crd_tally_add(&sum, (CrdTally){mark->share.whole.value, mark->share.part.value});
    }
    g_assert_cmpfloat(sum.all, ==, 19600);
    g_assert_cmpfloat(sum.matching, ==, report->caption.share.part.value);
}

static void test_commands_keep_their_draws(void)
{
    CrdView view = view_of_both();
    view.layout.table_only = true;
    g_autoptr(CrdReport) usual = report_on(&view, queen_high);
    g_autoptr(CrdTable) short_table = crd_report_tabulate_by(usual, "draw");
    g_assert_cmpint(crd_table_n_rows(short_table), ==, 7);
    g_assert_true(crd_hits_read_draws("all", &usual->scenario, &view, NULL));
    g_autoptr(CrdReport) all = report_on(&view, queen_high);
    g_autoptr(CrdTable) table = crd_report_tabulate_by(all, "draw");
    g_assert_cmpstr(crd_table_field(table, 7, 0).text, ==, "backdoor-straight-draw");
    g_assert_cmpfloat(field_of(table, "backdoor-straight-draw", "count"), ==, 4);
}

static void test_bad_hands(void)
{
    static const char *const texts[] = {"",         "set,", "sets",      "gutshot+",
                                        "draw/set", "+",    "flush-draw"};
    const CrdScenario river = CRD_SCENARIO_INIT;
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        CrdView view = view_of_both();
        g_autoptr(GError) error = NULL;
        g_assert_false(crd_hits_read_hands(texts[i], &river, &view, &error));
        g_assert_nonnull(error);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/hits-page/both-ranges", test_both_ranges);
    g_test_add_func("/hits-page/seat-beside", test_seat_beside);
    g_test_add_func("/hits-page/working-of-seat-beside", test_working_of_seat_beside);
    g_test_add_func("/hits-page/hiding", test_hiding);
    g_test_add_func("/hits-page/compare", test_compare);
    g_test_add_func("/hits-page/kinds-of-board", test_kinds_of_board);
    g_test_add_func("/hits-page/commands-keep-their-draws", test_commands_keep_their_draws);
    g_test_add_func("/hits-page/bad-hands", test_bad_hands);
    return g_test_run();
}
