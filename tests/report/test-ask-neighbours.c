/* On the Ask page a figure and its neighbour agree, as they are written. */
#include "pages/ask/ask-options.h"
#include "report/venn.h"
#include "reports.h"

#include <math.h>
#include <string.h>

static const ScenarioText questions[] = {
    {.street = CRD_FLOP,
     .hero = "7s7h",
     .ranges[1] = "QQ+,AK",
     .event = "you make set+",
     .given = "opponent makes top-pair+"},
    {.street = CRD_TURN,
     .board = "Kh9d4c",
     .ranges = {"AK,99:0.5", "QJs,TT+"},
     .event = "you win",
     .given = "not brings pair"},
    {.hero = "KsKh", .seats = 10, .event = "anyone holds {AA}", .given = "anyone holds {QQ}"},
    {.deck = CRD_DECK_SHORT, .filter = "has A", .event = "flushy", .given = "paired on flop"},
};

/* The number that a text starts with. */
static double number_in(const char *text)
{
    g_autoptr(GString) digits = g_string_new(text);
    g_string_replace(digits, ",", "", 0);
    g_string_replace(digits, "\n", "", 0);
    return g_ascii_strtod(digits->str, NULL);
}

static double count_of(const CrdReport *report, const char *key)
{
    return number_in(mark_of(report, "table", key)->figure.text);
}

static void assert_percent(const char *text, double part, double whole)
{
    /* A large sum of weights is written to the nearest whole number. */
    g_assert_cmpfloat_with_epsilon(number_in(text), 100 * part / whole, 0.005 + 100 / whole);
}

static void assert_close(double count, double expected)
{
    g_assert_cmpfloat_with_epsilon(count, expected, 1e-3 * expected);
}

static void check_table_and_chances(const CrdReport *report)
{
    const double both = count_of(report, "a-and-b");
    const double a = count_of(report, "a");
    const double b = count_of(report, "b");
    const double all = count_of(report, "all");
    assert_close(both + count_of(report, "a-and-not-b"), a);
    assert_close(both + count_of(report, "not-a-and-b"), b);
    assert_close(a + count_of(report, "not-a"), all);
    assert_close(b + count_of(report, "not-b"), all);

    const char *counts = strstr(report->caption.headline, " · ") + strlen(" · ");
    /* Counts of 14 digits and more are left to the table. */
    g_assert_cmpint(strstr(counts, " of ") != NULL, ==, b < 1e13);
    if (b < 1e13) {
        g_assert_cmpfloat(number_in(counts), ==, both);
        g_assert_cmpfloat(number_in(strstr(counts, " of ") + strlen(" of ")), ==, b);
    }
    assert_percent(report->caption.figure, both, b);
    assert_percent(strstr(report->caption.remark, " is ") + strlen(" is "), a, all);
    assert_percent(mark_of(report, "chances", "a-given-b")->figure.text, both, b);
    assert_percent(mark_of(report, "chances", "b-given-a")->figure.text, both, a);
    assert_percent(mark_of(report, "chances", "a-or-b")->figure.text, a + b - both, all);
}

static void check_diagram(const CrdReport *report, CrdDiagram diagram)
{
    const double all = count_of(report, "all");
    CRD_FOR_EACH_MARK (mark, crd_report_find_chart(report, crd_diagram_names[diagram])) {
        const double count = count_of(report, mark->key);
        const char *condition = strstr(mark->key, "-and-");
        const double whole = condition && diagram != CRD_DIAGRAM_VENN
                                 ? count_of(report, condition + strlen("-and-"))
                                 : all;
        assert_close(mark->region.size, count / all);
        if (diagram != CRD_DIAGRAM_TREE)
            assert_percent(mark->figure.text, count, whole);
        else if (mark->before.text)
            assert_percent(mark->before.text, count, whole);
        if (diagram == CRD_DIAGRAM_TREE && all < 1e12)
            g_assert_cmpfloat(number_in(mark->figure.text), ==, count);
    }
}

static void test_page(void)
{
    CrdView view = crd_view_default(CRD_PAGE_ASK);
    for (size_t i = 0; i < G_N_ELEMENTS(questions) * CRD_N_DIAGRAMS; i++) {
        crd_ask_edit(&view)->diagram = i % CRD_N_DIAGRAMS;
        g_autoptr(CrdReport) report = report_on(&view, questions[i / CRD_N_DIAGRAMS]);
        check_table_and_chances(report);
        check_diagram(report, i % CRD_N_DIAGRAMS);
    }
}

/* By adding up thin slices. */
static double overlap_of(const CrdVenn *venn)
{
    enum { SLICES = 20000 };
    const double *radii = venn->radii;
    const double step = 2 * radii[0] / SLICES;
    double area = 0;
    for (int i = 0; i < SLICES; i++) {
        const double x = (i + 0.5) * step - radii[0];
        const double other = x - venn->distance;
        area +=
            2 * step *
            sqrt(fmax(0, fmin(radii[0] * radii[0] - x * x, radii[1] * radii[1] - other * other)));
    }
    return area;
}

static void test_circles(void)
{
    static const double cases[][3] = {
        {0.125, 0.584, 0.07}, {0.3, 0.3, 0.3}, {0.1, 0.4, 0.1}, {0.2, 0.1, 0}, {0.5, 0.02, 0.001}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const CrdVenn venn = crd_venn_of(cases[i][0], cases[i][1], cases[i][2]);
        for (int k = 0; k < 2; k++)
            g_assert_cmpfloat_with_epsilon(G_PI * pow(venn.radii[k], 2), cases[i][k], 1e-9);
        g_assert_cmpfloat_with_epsilon(overlap_of(&venn), cases[i][2], 1e-5);
        g_assert_true(crd_venn_fits_frame(&venn));
    }
    /* A circle fills at most π/4 of a rectangle. */
    const CrdVenn large = crd_venn_of(0.8, 0, 0);
    g_assert_false(crd_venn_fits_frame(&large));
    g_assert_true(crd_venn_of(1e-6, 0.5, 1e-6).enlarged);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/ask-neighbours/page", test_page);
    g_test_add_func("/ask-neighbours/circles", test_circles);
    return g_test_run();
}
