/* Equity by kind of board and by flop, and as ranges narrow. The comments derive the figures. */
#include "checks.h"
#include "notation/rule-text.h"
#include "pages/equity/flop-list.h"
#include "report/report-table.h"
#include "reports.h"
#include "storage/scenario-file.h"

/* Of the 46 third cards, the spade and the heart of a rank are alike: 11 classes of two, and 24 of
 * one. After a king the aces need an ace without the last king: 87 − 2 of C(45,2) = 990 runouts. */
#define ACES_AND_KINGS .street = CRD_FLOP, .ranges = {"AsAh", "KsKh"}, .board = "7d2c"
static const double after_a_king = 85.0 / 990;

static CrdView view_by(CrdEquityView by)
{
    CrdView view = crd_view_default(CRD_PAGE_EQUITY);
    crd_equity_edit(&view)->view = by;
    return view;
}

static void assert_share(CrdShare share, double expected)
{
    g_assert_cmpfloat_with_epsilon(crd_share_quotient(share).value, expected, 1e-12);
}

static const CrdMark *first_flop(const CrdReport *report)
{
    const CrdChart *chart = crd_report_find_chart(report, "flops");
    return crd_chart_mark(chart, chart->n_columns);
}

static void press(CrdView *view, const CrdReport *report, const char *chart, const char *key)
{
    const CrdMarkId mark = crd_mark_id(chart, key);
    g_assert_true(
        crd_equity_press(view, &report->scenario, &mark, &mark_of(report, chart, key)->subject));
}

static void test_kinds(void)
{
    const CrdView view = view_by(CRD_EQUITY_BY_BOARD);
    g_autoptr(CrdReport) report = REPORT(&view, ACES_AND_KINGS);
    assert_share(mark_of(report, "high", "K")->share, after_a_king);
    assert_contains(crd_report_find_chart(report, "high")->remark, report->caption.figure);
    g_assert_cmpint(crd_chart_find_mark(crd_report_find_chart(report, "high"), "6"), <, 0);

    g_autoptr(CrdReport) filtered = REPORT(&view, ACES_AND_KINGS, .filter = "high = K");
    assert_share(filtered->caption.share, after_a_king);
    g_assert_true(mark_of(filtered, "high", "K")->chosen);
    g_assert_cmpstr(mark_of(filtered, "high", "A")->figure.text, ==, "–");
}

static void test_sorting_and_band(void)
{
    CrdView view = view_by(CRD_EQUITY_BY_FLOP);
    g_autoptr(CrdReport) report = REPORT(&view, ACES_AND_KINGS);
    const CrdChart *chart = crd_report_find_chart(report, "flops");
    g_assert_cmpstr(chart->note, ==, "1–15 of 35");
    assert_contains(chart->remark, report->caption.figure);
    assert_contains(crd_report_find_chart(report, "flop-spread")->remark, "46 flops");
    /* Under an ace the kings are no top pair. */
    g_assert_cmpint(first_flop(report)->key[0], ==, 'A');
    g_assert_cmpstr(first_flop(report)->cells[1], ==, "100");
    g_assert_cmpstr(first_flop(report)->cells[2], ==, "0");

    press(&view, report, "flops", "equity");
    g_autoptr(CrdReport) rising = REPORT(&view, ACES_AND_KINGS);
    assert_share(first_flop(rising)->share, after_a_king);

    press(&view, report, "flop-spread", "0-100");
    g_autoptr(CrdReport) band = REPORT(&view, ACES_AND_KINGS);
    g_autoptr(CrdTable) table = crd_report_tabulate(band, NULL);
    g_assert_cmpint(crd_table_n_rows(table), ==, 2);
    press(&view, band, "flop-spread", "0-100");
    g_assert_true(crd_band_is_whole(crd_equity_options(&view)->flops.band));

    crd_equity_edit(&view)->flops.page = 99;
    g_autoptr(CrdReport) last = REPORT(&view, ACES_AND_KINGS);
    g_assert_cmpstr(crd_report_find_chart(last, "flops")->note, ==, "31–35 of 35");
}

static void test_hidden_order(void)
{
    CrdView view = view_by(CRD_EQUITY_BY_FLOP);
    crd_equity_edit(&view)->flops = (CrdFlopListing){CRD_FLOP_COLUMN_EQUITY, true, {0, 100}, 0};
    view.concealment.on = true;
    g_autoptr(CrdReport) report = REPORT(&view, ACES_AND_KINGS);
    g_assert_cmpint(first_flop(report)->key[0], ==, 'A');
    g_assert_true(first_flop(report)->concealed);
    g_assert_null(crd_report_find_chart(report, "flops")->remark);
}

/* With a dead diamond the classes stay, but one flop cannot come. */
static void test_compared(void)
{
    CrdView view = view_by(CRD_EQUITY_BY_FLOP);
    crd_equity_edit(&view)->flops.rising = true;
    g_auto(CrdScenario) present = SCENARIO(ACES_AND_KINGS);
    g_auto(CrdScenario) pinned = SCENARIO(ACES_AND_KINGS, .dead = "Kd");
    g_autoptr(CrdMemo) memo = crd_memo_new();
    g_autoptr(CrdMemo) other = crd_memo_new();
    g_autoptr(CrdReport) report =
        crd_report_new_compared((CrdSide){&present, memo}, (CrdSide){&pinned, other}, &view, NULL);
    g_assert_cmpfloat(mark_of(report, "flops", "Kd7d2c")->pinned.share.whole.value, ==, 0);
    /* Any ace now wins: C(44,2) − C(42,2) of C(44,2). */
    assert_share(mark_of(report, "flops", "Kc7d2c")->pinned.share, 85.0 / 946);
    assert_share(mark_of(report, "flops", "Kc7d2c")->share, after_a_king);
}

static void test_saved(void)
{
    g_auto(CrdScenarioFile) file = crd_scenario_file_blank(CRD_PAGE_EQUITY);
    *crd_equity_edit(&file.view) =
        (CrdEquityOptions){CRD_EQUITY_BY_FLOP, 1U << CRD_DIM_NUTS,
                           .flops = {CRD_FLOP_COLUMN_TOP_PAIR + CRD_OPPONENT, true, {425, 450}, 7}};
    g_autoptr(JsonNode) json = crd_scenario_file_to_json(&file);
    g_auto(CrdScenarioFile) read = crd_scenario_file_blank(CRD_PAGE_HANDS);
    g_assert_true(crd_scenario_file_from_json(json, &read, NULL));
    g_assert_true(crd_view_equal(&file.view, &read.view));

    JsonObject *view = json_object_get_object_member(json_node_get_object(json), "view");
    json_object_set_int_member(json_object_get_object_member(view, "equity"), "from", 45);
    g_autoptr(GError) error = NULL;
    g_assert_false(crd_scenario_file_from_json(json, &read, &error));
    assert_contains(error->message, "less than");
}

/* On the turn only the 3 sets of kings are left, and the aces have 2 rivers of 44. On the flop the
 * 6 queens were there too, and won with a queen and no ace: 87 − 4 of 990 runouts. */
static void test_narrowed_streets(void)
{
    const double on_flop = (3 * 85 + 6 * (990 - 83)) / (9 * 990.0);
    const CrdView view = view_by(CRD_EQUITY_BY_HAND);
    g_auto(CrdScenario) scenario = SCENARIO(.ranges = {"AsAh", "KK,QQ"}, .board = "Ks8h3d2c");
    g_assert_true(crd_add_keep("opponent makes set on turn", &scenario, NULL));
    g_autoptr(CrdReport) turn = crd_report_new(&scenario, &view, NULL);
    assert_share(mark_of(turn, "streets", "turn,1")->share, 2.0 / 44);
    assert_share(mark_of(turn, "streets", "flop,1")->share, on_flop);

    crd_scenario_set_cards(&scenario, CRD_ROLE_BOARD, cards_from("Ks8h3d"));
    g_autoptr(CrdReport) flop = crd_report_new(&scenario, &view, NULL);
    assert_share(flop->caption.share, on_flop);
    assert_share(mark_of(flop, "next-card", "2c")->share, 2.0 / 44);
    assert_contains(crd_report_find_chart(flop, "next-card")->remark, "go on");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/equity-boards/kinds", test_kinds);
    g_test_add_func("/equity-boards/sorting-and-band", test_sorting_and_band);
    g_test_add_func("/equity-boards/hidden-order", test_hidden_order);
    g_test_add_func("/equity-boards/compared", test_compared);
    g_test_add_func("/equity-boards/saved", test_saved);
    g_test_add_func("/equity-boards/narrowed-streets", test_narrowed_streets);
    return g_test_run();
}
