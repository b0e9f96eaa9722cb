/* A figure and its neighbour agree. The comments derive the expected figures. */
#include "checks.h"
#include "explain/working-text.h"
#include "pages/hits/hit-selection.h"
#include "report/report-table.h"
#include "reports.h"

#include <string.h>

static double sum_of_figures(const CrdChart *chart)
{
    double sum = 0;
    for (int i = 0; i < crd_chart_n_marks(chart); i++) {
        g_autoptr(GString) digits = g_string_new(crd_chart_mark(chart, i)->figure.text);
        g_string_replace(digits, ",", "", 0);
        sum += g_ascii_strtod(digits->str, NULL);
    }
    return sum;
}

static void select_bar(CrdView *view, const char *key)
{
    const CrdSubject bar = {CRD_SUBJECT_HITS, .hits.bar = crd_hit_bar_find(CRD_HITS_MADE, key)};
    g_assert_true(crd_hits_press(view, &(CrdScenario)CRD_SCENARIO_INIT, NULL, &bar));
}

static void test_average_combos(void)
{
    /* Each such flop has one ace and no king, which leaves three combos of AA and all six of KK. */
    CrdView view = crd_view_default(CRD_PAGE_HITS);
    crd_hits_edit(&view)->to = CRD_RIVER;
    select_bar(&view, "set");
    g_autoptr(CrdReport) report =
        REPORT(&view, .street = CRD_FLOP, .filter = "high = A and unpaired and not has K",
               .ranges[CRD_OPPONENT] = "AA,KK");
    g_assert_cmpstr(mark_of(report, "made", "set")->before.text, ==, "3");
    g_assert_cmpstr(mark_of(report, "made", "pocket-pair-below-top")->before.text, ==, "6");
    g_assert_cmpstr(mark_of(report, "grid", "AA")->figure.text, ==, "3");
    g_assert_cmpstr(report->grid->caption.figure, ==, "3");
    g_assert_cmpstr(report->grid->caption.headline, ==, "of 9 combos, on average · 33.33%");
    /* Quads: 3 × 46 runouts with the last ace, 6 with both kings, out of 1,081 for each combo. */
    g_assert_cmpstr(mark_of(report, "made-later", "quads")->before.text, ==, "0.13");
}

static void test_grid_shows_the_range(void)
{
    const CrdView view = crd_view_default(CRD_PAGE_HANDS);
    g_autoptr(CrdReport) report =
        REPORT(&view, .board = "Ks8h3h", .ranges[CRD_OPPONENT] = "AhJh,AhTh,KQo:0.25,AA:0.5");
    g_assert_cmpstr(mark_of(report, "grid", "AJs")->figure.text, ==, "1");
    g_assert_cmpstr(mark_of(report, "grid", "ATs")->figure.text, ==, "1");
    g_assert_cmpstr(mark_of(report, "grid", "KQo")->figure.text, ==, "2.25");
    g_assert_cmpstr(mark_of(report, "grid", "AA")->figure.text, ==, "3");
    g_assert_cmpstr(report->grid->caption.figure, ==, "7.25");
    g_assert_cmpfloat(sum_of_figures(report->grid), ==, 7.25);
}

static void test_lit_grid_adds_up(void)
{
    /* On Q♥ 7♥ 2♣ the sets are 3 each of QQ, 77 and 22, and the overpairs 6 each of AA and KK. */
    CrdView view = crd_view_default(CRD_PAGE_HITS);
    select_bar(&view, "set");
    select_bar(&view, "overpair");
    g_autoptr(CrdReport) report =
        REPORT(&view, .street = CRD_FLOP, .board = "Qh7h2c", .ranges[CRD_OPPONENT] = "22+");
    g_assert_cmpfloat(sum_of_figures(report->grid), ==, 21);
    g_assert_cmpstr(report->grid->caption.figure, ==, "21");
    assert_contains(report->grid->caption.question, "Set, Overpair");
    g_autoptr(CrdTable) table = crd_report_tabulate(report, report->grid);
    g_assert_cmpfloat(crd_table_field(table, 0, crd_table_n_columns(table) - 1).number.value, ==,
                      6);
    g_assert_cmpstr(report->selection, ==, "Selected: Set, Overpair");
}

static void test_range_size_is_live(void)
{
    /* The twelve pairs but deuces are 72 combos. The flop takes three each of QQ and 77. */
    const CrdView view = crd_view_default(CRD_PAGE_HITS);
    g_autoptr(CrdReport) report =
        REPORT(&view, .street = CRD_FLOP, .board = "Qh7h2c",
               .ranges[CRD_OPPONENT] = "AA,KK,QQ,JJ,TT,99,88,77,66,55,44,33");
    assert_contains(report->caption.question, "66 live combos");
    assert_contains(report->caption.headline, "of 66 combos");
}

static void test_headline_of_one_chart(void)
{
    /* J♥ T♥ is the only draw, and its other three combos make nothing. */
    CrdView view = crd_view_default(CRD_PAGE_HITS);
    view.layout.solo = crd_chart_id("draw");
    g_autoptr(CrdReport) report =
        REPORT(&view, .street = CRD_FLOP, .board = "Qh7h2c", .ranges[CRD_OPPONENT] = "AA,JTs");
    g_assert_cmpstr(report->caption.figure, ==, "1");
    assert_contains(report->caption.headline, "of 10 combos make a flush or straight draw");

    g_autoptr(CrdReport) river = REPORT(&view, .board = "Qh7h2c3d4d");
    g_assert_null(crd_report_find_chart(river, "draw"));
}

static void test_impossible_rows_fold(void)
{
    CrdView view = crd_view_default(CRD_PAGE_HITS);
    const ScenarioText aces = {.street = CRD_FLOP, .board = "Qh7d2c", .ranges[CRD_OPPONENT] = "AA"};
    g_autoptr(CrdReport) report = report_on(&view, aces);
    g_assert_cmpint(crd_chart_n_marks(crd_report_find_chart(report, "made")), ==, 1);
    assert_contains(crd_report_find_chart(report, "made")->remark, "Straight, Set, Trips");

    view.concealment.on = true;
    g_autoptr(CrdReport) hidden = report_on(&view, aces);
    g_assert_cmpint(crd_chart_n_marks(crd_report_find_chart(hidden, "made")), ==, CRD_N_MADE);
}

static void test_river_blockers(void)
{
    /* The flushes are A♥ K♥ and A♥ J♥. Your ace of hearts removes both. */
    CrdView view = crd_view_default(CRD_PAGE_HITS);
    select_bar(&view, "flush");
    g_autoptr(CrdReport) report =
        REPORT(&view, .hero = "AhQc", .board = "Qh7h2c9h3d", .ranges[CRD_OPPONENT] = "AKs,AJs");
    g_assert_cmpstr(mark_of(report, "blockers", "Ah")->figure.text, ==, "2");
    g_assert_cmpstr(mark_of(report, "blockers", "Kh")->figure.text, ==, "1");
    g_assert_cmpstr(crd_report_find_chart(report, "blockers")->caption.figure, ==, "2");
}

static void test_percentage_beside_a_of_b(void)
{
    /* Of the 4 × C(13,5) one-suit boards, 4 × C(12,4) have the ace: 5 in 13. */
    const CrdView view = crd_view_default(CRD_PAGE_BOARDS);
    g_autoptr(CrdReport) report = REPORT(&view, .filter = "has A");
    const CrdMark *bar = mark_of(report, "suit", "5");
    g_assert_cmpstr(bar->figure.text, ==, "1,980");
    g_assert_cmpstr(bar->after.text, ==, "of 5,148");
    g_assert_true(g_str_has_prefix(bar->extra.text, "38.46%"));
    g_assert_null(crd_working_route(report->working, 0)->remark);
}

static void test_table_has_one_population(void)
{
    const CrdView view = crd_view_default(CRD_PAGE_BOARDS);
    g_autoptr(CrdReport) report = REPORT(&view, .filter = "pairing = quads");
    g_assert_cmpfloat(sum_of_figures(crd_report_find_chart(report, "three-way")), ==, 13 * 48);
}

static void test_whole_is_said_once(void)
{
    const CrdView view = crd_view_default(CRD_PAGE_BOARDS);
    g_autoptr(CrdReport) report = REPORT(&view, .street = CRD_FLOP);
    g_assert_cmpstr(report->caption.figure, ==, "22,100");
    g_assert_cmpstr(report->caption.headline, ==, "flops");
    g_assert_cmpstr(report->grid->caption.headline, ==, "combos");
}

static char *working_of_range(const char *range)
{
    const CrdView view = crd_view_default(CRD_PAGE_HANDS);
    g_autoptr(CrdReport) report = REPORT(&view, .ranges[CRD_OPPONENT] = range);
    return crd_working_to_text(report->working);
}

static void test_equals_sign_is_true(void)
{
    g_autofree char *full = working_of_range("AA:0.333");
    assert_contains(full, "0.333 × 6");
    assert_contains(full, "= 1.998 of");
    g_autofree char *rounded = working_of_range("AA:0.33333333");
    assert_contains(rounded, "≈ 2 of");
    g_assert_cmpstr(crd_working_number(9017187.5).text, ==, "9,017,187.5");
}

static char *page_in_words(CrdPage page, ScenarioText text)
{
    CrdView view = crd_view_default(page);
    view.layout.working = true;
    view.layout.working_column = true;
    g_autoptr(CrdReport) report = report_on(&view, text);
    GString *words = g_string_new(report->caption.question);
    for (guint i = 0; i < report->charts->len; i++) {
        CRD_FOR_EACH_MARK (mark, crd_report_chart(report, i)) {
            g_autofree char *description = crd_mark_description(mark);
            g_string_append_printf(words, "\n%s", description);
        }
    }
    return g_string_free(words, FALSE);
}

static void test_plain_draw_stays_on_ask(void)
{
    static const ScenarioText cases[] = {
        {.street = CRD_FLOP, .filter = "aces >= 1"},
        {.street = CRD_TURN, .board = "Qh7c2d", .seats = 3, .ranges = {"AK", "QQ+", "JJ"}}};
    static const CrdPage pages[] = {CRD_PAGE_HANDS, CRD_PAGE_BOARDS, CRD_PAGE_HITS,
                                    CRD_PAGE_EQUITY};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        for (size_t k = 0; k < G_N_ELEMENTS(pages); k++) {
            ScenarioText text = cases[i];
            g_autofree char *expected = page_in_words(pages[k], text);
            for (text.draw = 2; text.draw <= CRD_N_CARDS; text.draw += 25) {
                g_autofree char *words = page_in_words(pages[k], text);
                g_assert_cmpstr(words, ==, expected);
            }
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/neighbours/average-combos", test_average_combos);
    g_test_add_func("/neighbours/grid-shows-the-range", test_grid_shows_the_range);
    g_test_add_func("/neighbours/lit-grid-adds-up", test_lit_grid_adds_up);
    g_test_add_func("/neighbours/range-size-is-live", test_range_size_is_live);
    g_test_add_func("/neighbours/headline-of-one-chart", test_headline_of_one_chart);
    g_test_add_func("/neighbours/impossible-rows-fold", test_impossible_rows_fold);
    g_test_add_func("/neighbours/river-blockers", test_river_blockers);
    g_test_add_func("/neighbours/percentage-beside-a-of-b", test_percentage_beside_a_of_b);
    g_test_add_func("/neighbours/table-has-one-population", test_table_has_one_population);
    g_test_add_func("/neighbours/whole-is-said-once", test_whole_is_said_once);
    g_test_add_func("/neighbours/equals-sign-is-true", test_equals_sign_is_true);
    g_test_add_func("/neighbours/plain-draw-stays-on-ask", test_plain_draw_stays_on_ask);
    return g_test_run();
}
