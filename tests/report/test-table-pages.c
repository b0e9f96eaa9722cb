/* Hands, Boards and Hits at a table. The comments derive the expected figures. */
#include "checks.h"
#include "explain/working-text.h"
#include "pages/boards/boards-counts.h"
#include "pages/hits/hit-selection.h"
#include "report/report-table.h"
#include "report/table-writer.h"
#include "reports.h"

#include <math.h>
#include <string.h>

static CrdView whole_view(CrdPage page, CrdMethod method)
{
    CrdView view = crd_view_default(page);
    view.question.all_ranges = true;
    view.question.precision.method = method;
    view.question.precision.margin = 0.004;
    return view;
}

static CrdCount field_of(const CrdTable *table, const char *key, const char *name)
{
    const int column = crd_table_find_column(table, name);
    g_assert_cmpint(column, >=, 0);
    int row = 0;
    while (row < crd_table_n_rows(table) && !g_str_equal(crd_table_field(table, row, 0).text, key))
        row++;
    g_assert_cmpint(row, <, crd_table_n_rows(table));
    return crd_table_field(table, row, column).number;
}

/* Three combos of AA are live, and six of KK. Against AA the opponent has 1 × 4 of AK, 4 of AQ and
 * 6 of QQ; against KK, 3 × 2, 12 and 6. So AK is in 12 + 36 deals, AQ in 12 + 72 and QQ in 54. */
static const ScenarioText aces_and_kings = {
    .street = CRD_FLOP, .board = "Ah7c2d", .ranges = {"AA,KK", "AK,AQ,QQ"}};

static void test_hits_of_whole_deals(void)
{
    CrdView view = whole_view(CRD_PAGE_HITS, CRD_METHOD_AUTO);
    view.layout.solo = crd_chart_id("working");
    g_autoptr(CrdReport) worked = report_on(&view, aces_and_kings);
    g_autofree char *working = crd_working_to_text(worked->working);
    assert_contains(working, "= 132 of 186 · 70.97%");
    g_assert_cmpfloat(crd_route_value(crd_working_route(worked->working, 0)), ==, 132);

    view.layout.solo = crd_chart_id("");
    g_autoptr(CrdReport) report = report_on(&view, aces_and_kings);
    g_assert_cmpstr(report->caption.figure, ==, "132");
    assert_contains(report->caption.headline, "of 186 deals make top pair or better · 70.97%");
    assert_contains(report->caption.question, "Your range: AA,KK");
    g_assert_cmpstr(mark_of(report, "made", "pocket-pair-below-top")->before.text, ==, "54");
    assert_contains(crd_report_find_chart(report, "blockers")->remark, "without the other ranges");

    view.question.all_ranges = false;
    g_autoptr(CrdReport) alone = report_on(&view, aces_and_kings);
    assert_contains(alone->caption.headline, "of 30 combos");
    assert_contains(alone->caption.question, "Your range is not counted here");
}

static void test_pointing_at_whole_deals(void)
{
    CrdView view = whole_view(CRD_PAGE_HITS, CRD_METHOD_AUTO);
    view.pointed = crd_mark_id("grid", "QQ");
    g_autoptr(CrdReport) report = report_on(&view, aces_and_kings);
    const CrdMark *bar = mark_of(report, "made", "pocket-pair-below-top");
    g_assert_cmpstr(bar->before.text, ==, "54");
    g_assert_cmpstr(bar->figure.text, ==, "100%");
    g_assert_cmpfloat_with_epsilon(bar->bar.base, 54.0 / 186, 1e-12);

    view.pointed = crd_mark_id("made", "top-pair");
    g_autoptr(CrdReport) lit = report_on(&view, aces_and_kings);
    g_assert_cmpstr(lit->grid->caption.figure, ==, "24");
    assert_contains(lit->grid_note, "in the range alone");
    assert_contains(lit->grid->caption.question, "Your range is not counted here");
}

static void test_hands_of_whole_deals(void)
{
    CrdView view = whole_view(CRD_PAGE_HANDS, CRD_METHOD_AUTO);
    view.layout.selected = crd_mark_id("dots", "QQ");
    g_autoptr(CrdReport) report = report_on(&view, aces_and_kings);
    g_assert_cmpstr(report->caption.figure, ==, "54");
    assert_contains(report->caption.headline, "of 186 deals give this seat QQ · 29.03%");
    assert_contains(report->caption.headline, "with the range alone, 20.00%");
    g_assert_cmpstr(mark_of(report, "kinds", "pair")->figure.text, ==, "29.03%");
    g_assert_cmpstr(mark_of(report, "shift", "QQ")->hint, ==, "+45.2%");
    g_assert_cmpstr(mark_of(report, "grid", "QQ")->figure.text, ==, "6");
    g_autofree char *working = crd_working_to_text(report->working);
    assert_contains(working, "6 × 9");

    g_autoptr(CrdTable) table = crd_report_tabulate_by(report, "type");
    g_assert_cmpfloat(field_of(table, "AKo", "deals").value + field_of(table, "AKs", "deals").value,
                      ==, 48);
    g_assert_cmpfloat_with_epsilon(field_of(table, "QQ", "share_of_range").value, 54.0 / 186,
                                   1e-12);
    g_assert_cmpfloat(field_of(table, "QQ", "margin").value, ==, 0);
}

static void test_folded_range_always_counts(void)
{
    /* A folded AA leaves one combo of AA, of C(50,2), and 2 × C(48,2) + 48 flops with an ace. */
    const ScenarioText text = {.street = CRD_FLOP, .ranges[2] = "AA", .folded = 1 << 2, .seats = 3};
    CrdView view = crd_view_default(CRD_PAGE_HANDS);
    g_autoptr(CrdReport) hands = report_on(&view, text);
    const CrdShare aces = mark_of(hands, "dots", "AA")->share;
    g_assert_cmpfloat(aces.part.value, ==, 6);
    g_assert_cmpfloat(aces.whole.value, ==, 6 * 1225);

    view.question.page = CRD_PAGE_BOARDS;
    crd_boards_edit(&view)->with_ranges = false;
    g_autoptr(CrdReport) boards = report_on(&view, text);
    g_autoptr(CrdTable) table = crd_report_tabulate_by(boards, "high");
    g_assert_cmpfloat(field_of(table, "A", "count").value, ==, 6 * (2 * 1128 + 48));
    assert_contains(boards->caption.question, "Seat 3 folded AA");
}

static void test_picked_cards_of_any_seat(void)
{
    /* With A♠ A♥ in seat 3, seat 4's AA is one combo, and no ace is left for the flop. */
    g_auto(CrdScenario) scenario = SCENARIO(.street = CRD_FLOP, .ranges[3] = "AA", .seats = 4);
    scenario.players[2].cards = cards_from("AsAh");
    CrdView view = crd_view_default(CRD_PAGE_HITS);
    view.question.player = 3;
    g_autoptr(CrdReport) hits = crd_report_new(&scenario, &view, NULL);
    g_assert_cmpfloat(hits->caption.share.whole.value, ==, 48 * 47 * 46 / 6.0);
    g_assert_cmpint(crd_chart_find_mark(crd_report_find_chart(hits, "made"), "set"), <, 0);
    assert_contains(hits->caption.question, "What Seat 4 makes");

    view.question.page = CRD_PAGE_HANDS;
    g_autoptr(CrdReport) hands = crd_report_new(&scenario, &view, NULL);
    g_assert_cmpstr(hands->caption.figure, ==, "1");
    g_assert_cmpint(mark_of(hands, "grid", "AA")->tone, ==, crd_seat_tone(3));
}

static void assert_same_shares(const CrdScenario *a, const CrdScenario *b, const CrdView *view,
                               const char *name)
{
    g_autoptr(CrdReport) one = crd_report_new(a, view, NULL);
    g_autoptr(CrdReport) other = crd_report_new(b, view, NULL);
    g_autoptr(CrdTable) first = crd_report_tabulate(one, NULL);
    g_autoptr(CrdTable) second = crd_report_tabulate(other, NULL);
    const int column = crd_table_find_column(first, name);
    for (int row = 0; row < crd_table_n_rows(first); row++)
        g_assert_cmpfloat_with_epsilon(fmax(-1, crd_table_field(first, row, column).number.value),
                                       fmax(-1, crd_table_field(second, row, column).number.value),
                                       1e-12);
}

/* A folded hand of which nothing is known changes no share, but has the general count answer in
 * place of the page's own. */
static void test_own_counts_equal_whole_deals(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(15);
    for (int round = 0; round < 12; round++) {
        g_auto(CrdScenario) scenario =
            SCENARIO(.deck = CRD_DECK_SHORT, .street = CRD_FLOP + round % 3, .board = "Kh7c",
                     .filter = "suit < 3", .seats = 4);
        for (int seat = 0; seat < scenario.n_seats; seat++)
            scenario.players[seat].cards = random_subset(random, crd_scenario_unseen(&scenario),
                                                         g_rand_int_range(random, 0, 3));
        CrdView view = crd_view_default(CRD_PAGE_BOARDS);
        view.question.player = round % scenario.n_seats;
        CrdScenario folded = scenario;
        folded.players[folded.n_seats++].folded = true;
        assert_same_shares(&scenario, &folded, &view, "share");

        give_random_range(&scenario, view.question.player, random, 0.5, WEIGHTS_QUARTERS);
        folded.players[view.question.player] = scenario.players[view.question.player];
        view.question.page = CRD_PAGE_HITS;
        assert_same_shares(&scenario, &folded, &view, "share");
        view.question.page = CRD_PAGE_HANDS;
        assert_same_shares(&scenario, &folded, &view, "share_of_range_given_filter");
    }
}

static char *product_of_seatings(int n_cards, int n_seats, unsigned long factor)
{
    mpz_t product;
    mpz_init_set_ui(product, factor);
    for (int left = n_cards; left > n_cards - 2 * n_seats; left -= 2)
        mpz_mul_ui(product, product, (unsigned long)left * (left - 1) / 2);
    char *digits = mpz_get_str(g_malloc(mpz_sizeinbase(product, 10) + 2), 10, product);
    mpz_clear(product);
    return digits;
}

static void test_ten_seats_print_in_full(void)
{
    /* Hands of which nothing is known change no share, and multiply every count. 52 flops are
     * trips, and AKo is 12 of 1,326 combos. */
    const ScenarioText text = {.street = CRD_FLOP, .seats = 10, .folded = 0x3fc};
    CrdView view = crd_view_default(CRD_PAGE_BOARDS);
    g_autoptr(CrdReport) boards = report_on(&view, text);
    g_autoptr(CrdTable) table = crd_report_tabulate_by(boards, "pairing");
    g_autofree char *trips = product_of_seatings(49, 8, 52);
    g_autofree char *csv = crd_table_to_csv(table);
    assert_contains(csv, trips);
    g_autofree char *all = product_of_seatings(49, 8, 22100);
    g_assert_cmpstr(boards->caption.share.whole.digits, ==, all);
    g_autofree char *written = crd_write_count(boards->caption.share.whole, 0);
    assert_contains(boards->caption.headline, written);
    g_autofree char *callout = crd_mark_description(mark_of(boards, "pairing", "trips"));
    assert_contains(callout, written);
    g_autofree char *working = crd_working_to_text(boards->working);
    assert_contains(working, "C(52,2) × C(50,2)");
    assert_contains(working, written);

    view.question.page = CRD_PAGE_HANDS;
    g_autoptr(CrdReport) hands = report_on(&view, text);
    g_autoptr(CrdTable) types = crd_report_tabulate_by(hands, "type");
    g_autofree char *aces = product_of_seatings(50, 8, 6);
    g_assert_cmpstr(field_of(types, "AA", "deals").digits, ==, aces);
    g_assert_cmpstr(hands->caption.figure, ==, "0.90%");
}

static void assert_looks_estimated(const CrdReport *report)
{
    g_assert_cmpint(report->provenance.kind, ==, CRD_COUNT_ESTIMATE);
    assert_contains(report->caption.question, "Estimated from");
    for (guint i = 0; i < report->charts->len; i++) {
        const CrdChart *chart = crd_report_chart(report, i);
        if (chart->measure != CRD_MEASURE_SHARE)
            continue;
        CRD_FOR_EACH_MARK (mark, chart) {
            const bool can_happen = mark->share.part.value > 0 || mark->share.part.margin > 0;
            g_assert_true(!can_happen || mark->share.part.kind == CRD_COUNT_ESTIMATE);
            if (can_happen && mark->figure.text)
                g_assert_true(g_str_has_prefix(mark->figure.text, "≈") ||
                              *mark->figure.text == '<');
        }
    }
    g_autoptr(CrdTable) table = crd_report_tabulate(report, NULL);
    g_autofree char *text = crd_table_to_text(table, report);
    assert_contains(text, "±");
    g_assert_null(strstr(text, "never"));
    const int margin = crd_table_find_column(table, "margin");
    for (int row = 0; row < crd_table_n_rows(table); row++)
        g_assert_cmpfloat(crd_table_field(table, row, margin).number.value, >, 0);
}

static void test_estimates(void)
{
    const ScenarioText text = {
        .street = CRD_FLOP, .filter = "high >= 9", .ranges = {"QQ+,AK", "22+,AJs+", "KQ,JTs"}};
    const char *const rows[][3] = {
        {"hands", "kind", "pair"}, {"boards", "high", "A"}, {"hits", "made", "set"}};
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        CrdPage page;
        g_assert_true(crd_read_page(rows[i][0], &page, NULL));
        const CrdView counting = whole_view(page, CRD_METHOD_EXACT);
        const CrdView drawing = whole_view(page, CRD_METHOD_ESTIMATE);
        g_autoptr(CrdReport) exact = report_on(&counting, text);
        g_autoptr(CrdReport) estimate = report_on(&drawing, text);
        assert_looks_estimated(estimate);
        g_assert_true(g_str_has_prefix(estimate->caption.figure, "≈"));

        g_autoptr(CrdTable) counted = crd_report_tabulate_by(exact, rows[i][1]);
        g_autoptr(CrdTable) drawn = crd_report_tabulate_by(estimate, rows[i][1]);
        g_assert_cmpfloat_with_epsilon(field_of(drawn, rows[i][2], "share").value,
                                       field_of(counted, rows[i][2], "share").value,
                                       2 * field_of(drawn, rows[i][2], "margin").value);
        g_assert_cmpint(
            field_of(drawn, rows[i][2], page == CRD_PAGE_HANDS ? "deals" : "count").kind, ==,
            CRD_COUNT_ESTIMATE);
    }
}

static void test_what_never_came_up(void)
{
    /* 77 makes a set, but its weight keeps it out of any sample. No combo makes two pair. */
    CrdView view = whole_view(CRD_PAGE_HITS, CRD_METHOD_ESTIMATE);
    const ScenarioText text = {
        .street = CRD_FLOP, .board = "Ah7c2d", .ranges = {"KK,QQ", "AK,JJ,77:0.000000000001"}};
    g_autoptr(CrdReport) report = report_on(&view, text);
    g_assert_true(g_str_has_prefix(mark_of(report, "made", "set")->figure.text, "< "));
    assert_contains(crd_report_find_chart(report, "made")->remark, "Two pair");

    view.layout.solo = crd_chart_id("working");
    g_autoptr(CrdReport) worked = report_on(&view, text);
    g_autofree char *working = crd_working_to_text(worked->working);
    assert_contains(working, "an estimate, not a count");
    assert_contains(working, "with seed 1");
}

static void test_compare_keeps_margin_last(void)
{
    g_auto(CrdScenario) present = SCENARIO(.street = CRD_FLOP, .ranges = {"AK", "QQ+", "AQ"});
    g_auto(CrdScenario) pinned = SCENARIO(.street = CRD_FLOP);
    const CrdView view = whole_view(CRD_PAGE_BOARDS, CRD_METHOD_ESTIMATE);
    g_autoptr(CrdMemo) memo = crd_memo_new();
    g_autoptr(CrdMemo) pinned_memo = crd_memo_new();
    g_autoptr(CrdReport) report = crd_report_new_compared(
        (CrdSide){&present, memo}, (CrdSide){&pinned, pinned_memo}, &view, NULL);
    g_autoptr(CrdTable) table = crd_report_tabulate_by(report, "pairing");
    g_autofree char *csv = crd_table_to_csv(table);
    assert_contains(csv, "share_without_ranges_difference,margin,pinned_margin\n");
    g_assert_cmpfloat(field_of(table, "trips", "pinned_count").value, ==, 52);
    g_assert_cmpint(field_of(table, "trips", "count_difference").kind, ==, CRD_COUNT_ESTIMATE);
    g_assert_true(g_str_has_prefix(mark_of(report, "pairing", "one-pair")->pinned.difference, "≈"));
}

static void test_no_deal_says_why(void)
{
    const CrdPage pages[] = {CRD_PAGE_HANDS, CRD_PAGE_BOARDS, CRD_PAGE_HITS};
    for (size_t i = 0; i < G_N_ELEMENTS(pages); i++) {
        const CrdView view = whole_view(pages[i], CRD_METHOD_AUTO);
        g_autoptr(CrdReport) report =
            REPORT(&view, .street = CRD_FLOP, .ranges = {"AA", "AA", "AA"});
        assert_contains(report->fault, "Seat 3");
        g_assert_cmpuint(report->charts->len, ==, 1);
        g_assert_cmpstr(crd_report_chart(report, 0)->empty, ==, report->fault);
    }
}

static void test_sample_at_a_table(void)
{
    CrdView view = crd_view_default(CRD_PAGE_BOARDS);
    crd_boards_edit(&view)->sample = (CrdSampleView){.shown = true, .seed = 1, .size = 100};
    g_autoptr(CrdReport) report = REPORT(&view, .street = CRD_FLOP, .ranges = {"AK", "QQ+", "AQ"});
    assert_contains(report->caption.question, "draws all boards alike");
    const CrdShare trips = mark_of(report, "pairing", "trips")->share;
    g_assert_cmpfloat(trips.part.value, ==, 52);
    g_assert_cmpfloat(trips.whole.value, ==, 22100);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/table-pages/hits-of-whole-deals", test_hits_of_whole_deals);
    g_test_add_func("/table-pages/pointing-at-whole-deals", test_pointing_at_whole_deals);
    g_test_add_func("/table-pages/hands-of-whole-deals", test_hands_of_whole_deals);
    g_test_add_func("/table-pages/folded-range-always-counts", test_folded_range_always_counts);
    g_test_add_func("/table-pages/picked-cards-of-any-seat", test_picked_cards_of_any_seat);
    g_test_add_func("/table-pages/own-counts-equal-whole-deals", test_own_counts_equal_whole_deals);
    g_test_add_func("/table-pages/ten-seats-print-in-full", test_ten_seats_print_in_full);
    g_test_add_func("/table-pages/estimates", test_estimates);
    g_test_add_func("/table-pages/what-never-came-up", test_what_never_came_up);
    g_test_add_func("/table-pages/compare-keeps-margin-last", test_compare_keeps_margin_last);
    g_test_add_func("/table-pages/no-deal-says-why", test_no_deal_says_why);
    g_test_add_func("/table-pages/sample-at-a-table", test_sample_at_a_table);
    return g_test_run();
}
