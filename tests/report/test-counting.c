#include "checks.h"
#include "notation/calculator.h"
#include "pages/counting/counting-charts.h"
#include "report/compose.h"
#include "report/report-table.h"
#include "report/table-writer.h"
#include "scenarios.h"
#include "words/big-numbers.h"

/* 52! */
#define DECK_ORDERS "80658175170943878571660636856403766975289505440883277824000000000000"

static CrdReport *report_of_view(const CrdView *view)
{
    g_auto(CrdScenario) scenario = scenario_from((ScenarioText){0});
    return crd_report_new(&scenario, view, NULL);
}

static CrdReport *report_of(int n, int k, bool ordered)
{
    CrdView view = crd_view_default(CRD_PAGE_COUNTING);
    *crd_counting_edit(&view) = crd_choice_clamped((CrdChoice){n, k, ordered});
    return report_of_view(&view);
}

static const CrdMark *mark_of(const CrdReport *report, const char *id, const char *key)
{
    const CrdChart *chart = crd_report_find_chart(report, id);
    g_assert_cmpint(crd_chart_find_mark(chart, key), >=, 0);
    return crd_chart_mark(chart, crd_chart_find_mark(chart, key));
}

static CrdTable *table_of(const CrdReport *report, const char *id)
{
    return crd_report_tabulate(report, crd_report_find_chart(report, id));
}

static void test_five_of_the_deck(void)
{
    g_autoptr(CrdReport) report = report_of(52, 5, false);
    g_autoptr(CrdReport) ordered = report_of(52, 5, true);
    g_assert_cmpstr(report->caption.figure, ==, "2,598,960");
    g_assert_cmpstr(ordered->caption.figure, ==, "311,875,200");
    g_assert_cmpstr(ordered->caption.headline, ==, "permutations: P(52,5) = 52! ÷ 47!");
    g_assert_cmpstr(mark_of(report, "slots", "slot-5")->figure.text, ==, "48");
    g_assert_cmpstr(mark_of(report, "slots", "orders")->figure.text, ==, "120");
    g_assert_cmpstr(mark_of(report, "orders", "all-orders")->figure.text, ==, "≈ 8.07 × 10⁶⁷");
    g_assert_cmpstr(mark_of(report, "orders", "all-orders")->after.text, ==, "68 digits");
    g_assert_cmpstr(mark_of(report, "triangle", "10,5")->figure.text, ==, "252");
    g_assert_cmpstr(mark_of(report, "triangle", "rule:51,4")->figure.text, ==, "249,900");

    g_autoptr(CrdTable) table = table_of(report, "orders");
    g_autofree char *csv = crd_table_to_csv(table);
    g_assert_cmpstr(csv, ==,
                    "quantity,formula,value\nall-orders,52!," DECK_ORDERS "\n"
                    "permutations,\"P(52,5)\",311875200\norders,5!,120\n"
                    "combinations,\"C(52,5)\",2598960\n");
}

static void test_limits(void)
{
    g_autoptr(CrdReport) nothing = report_of(-1, 3, false);
    g_assert_cmpstr(nothing->caption.figure, ==, "1");
    g_assert_cmpstr(mark_of(nothing, "orders", "all-orders")->label, ==, "0!");
    g_assert_cmpstr(mark_of(nothing, "orders", "all-orders")->figure.text, ==, "1");

    g_autoptr(CrdReport) most = report_of(5000, 5000, true);
    g_assert_cmpstr(most->caption.figure, ==, "≈ 4.02 × 10²⁵⁶⁷");
    g_assert_cmpstr(mark_of(most, "slots", "slot-1000")->figure.text, ==, "1");
    g_assert_cmpint(crd_chart_n_marks(crd_report_find_chart(most, "slots")), <=, 10);
}

static int compare_characters(const void *a, const void *b)
{
    return *(const char *)a - *(const char *)b;
}

static void check_listing(int n, int k, int permutations, int combinations)
{
    g_autoptr(CrdReport) report = report_of(n, k, false);
    g_autoptr(CrdTable) table = table_of(report, "arrangements");
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    g_assert_cmpint(crd_table_n_rows(table), ==, permutations);
    g_assert_cmpint(crd_report_find_chart(report, "arrangements")->panel_titles->len, ==,
                    combinations);
    for (int row = 0; row < permutations; row++) {
        const char *order = crd_table_field(table, row, 1).text;
        g_assert_true(g_hash_table_add(seen, (char *)mark_of(report, "arrangements", order)->key));
        g_autofree char *sorted = g_strdup(order);
        qsort(sorted, k, 1, compare_characters);
        g_assert_cmpstr(sorted, ==, crd_table_field(table, row, 0).text);
        g_assert_cmpint(sorted[k - 1], <=, '0' + n);
    }
}

static void test_every_arrangement(void)
{
    check_listing(3, 3, 6, 1);
    check_listing(5, 3, 60, 10);
    check_listing(5, 4, 120, 5);
    check_listing(9, 1, 9, 9);
    check_listing(9, 2, 72, 36);
}

static void test_sets_have_commas(void)
{
    g_autoptr(CrdReport) digits = report_of(4, 3, false);
    g_assert_cmpstr(crd_report_find_chart(digits, "arrangements")->panel_titles->pdata[1], ==,
                    "{1, 2, 4}");
    g_autoptr(CrdReport) cards = report_of(52, 2, false);
    g_assert_cmpstr(crd_report_find_chart(cards, "arrangements")->panel_titles->pdata[0], ==,
                    "{A♠, K♥}");
}

static void test_every_chart_answers(void)
{
    static const CrdChoice choices[] = {{0, 0, false}, {4, 0, true},   {4, 4, false},
                                        {36, 3, true}, {52, 2, false}, {52, 26, true}};
    for (size_t i = 0; i < G_N_ELEMENTS(choices); i++) {
        g_autoptr(CrdReport) report = report_of(choices[i].n, choices[i].k, choices[i].ordered);
        g_assert_cmpuint(report->charts->len, ==, 4);
        for (guint j = 0; j < report->charts->len; j++) {
            const CrdChart *chart = crd_report_chart(report, j);
            g_autoptr(CrdTable) table = table_of(report, chart->id);
            g_assert_cmpint(crd_table_n_rows(table), >, 0);
            g_assert_cmpint(crd_chart_n_marks(chart), >, 0);
            for (int mark = 0; mark < crd_chart_n_marks(chart); mark++) {
                g_autofree char *description = crd_mark_description(crd_chart_mark(chart, mark));
                assert_contains(description, "\n");
                g_assert_cmpint(crd_chart_find_mark(chart, crd_chart_mark(chart, mark)->key), ==,
                                mark);
            }
        }
    }
}

static void test_concealed(void)
{
    CrdView view = crd_view_default(CRD_PAGE_COUNTING);
    view.concealment.on = true;
    g_autoptr(CrdReport) report = report_of_view(&view);
    g_assert_cmpstr(mark_of(report, "slots", "orders")->figure.text, ==, "?");
    g_autofree char *description = crd_mark_description(mark_of(report, "slots", "orders"));
    g_assert_null(strstr(description, "120"));
    g_assert_null(crd_report_find_chart(report, "arrangements")->note);
}

static void assert_result(const char *text, const char *expected)
{
    mpq_t value;
    mpq_init(value);
    g_assert_true(crd_calculate(text, value, NULL, NULL));
    g_autofree char *result = crd_write_result(value);
    g_assert_cmpstr(result, ==, expected);
    mpq_clear(value);
}

static void test_results(void)
{
    assert_result("0", "= 0");
    assert_result("-123456", "= −123,456");
    assert_result("6/1326", "= 1/221 ≈ 0.004525");
    assert_result("100!", "≈ 9.33 × 10¹⁵⁷ · 158 digits");
    assert_result("10^30-1", "≈ 1.00 × 10³⁰ · 30 digits");
    assert_result("-1/52!", "≈ −1.24 × 10⁻⁶⁸ · a fraction, 1 digit over 68 digits");
    /* Two of 23 people share a birthday. */
    assert_result("1-P(365,23)/365^23", "≈ 0.507 · a fraction, 53 digits over 53 digits");
    use_german_numbers();
    assert_result("20!", "= 2.432.902.008.176.640.000");
    assert_result("52!", "≈ 8,07 × 10⁶⁷ · 68 digits");
    use_plain_numbers();
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/counting/five-of-the-deck", test_five_of_the_deck);
    g_test_add_func("/counting/limits", test_limits);
    g_test_add_func("/counting/every-arrangement", test_every_arrangement);
    g_test_add_func("/counting/every-chart-answers", test_every_chart_answers);
    g_test_add_func("/counting/concealed", test_concealed);
    g_test_add_func("/counting/results", test_results);
    g_test_add_func("/counting/sets-have-commas", test_sets_have_commas);
    return g_test_run();
}
