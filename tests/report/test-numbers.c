#include "checks.h"
#include "words/numbers.h"

#include <locale.h>

static void assert_figure(CrdFigure figure, const char *expected)
{
    g_assert_cmpstr(figure.text, ==, expected);
}

static void test_counts(void)
{
    assert_figure(crd_format_count(0), "0");
    assert_figure(crd_format_count(999), "999");
    assert_figure(crd_format_count(2598960), "2,598,960");
    assert_figure(crd_format_count(2781381002400), "2,781,381,002,400");
    assert_figure(crd_format_count(1234.5), "1,234.5");
    assert_figure(crd_format_count(0.004), "0.004");
}

static void test_chances(void)
{
    assert_figure(crd_format_chance(228096, 2598960), "8.78% · 1 in 11.4");
    assert_figure(crd_format_three_ways(3, 1225), "3 of 1,225 · 0.24% · 1 in 408");
    assert_figure(crd_format_chance(0, 10), "0% · never");
    assert_figure(crd_format_chance(10, 10), "100% · always");
    assert_figure(crd_format_chance(0, 0), "nothing to count");
    assert_figure(crd_format_change(0.125, 1), "+12.5%");
    assert_figure(crd_format_change(-0.03, 1), "−3.0%");
}

static void test_never_rounds_to_certainty(void)
{
    assert_figure(crd_format_chance(4, 2598960), "0.00015% · 1 in 649,740");
    assert_figure(crd_format_chance(2598956, 2598960), "99.99985% · 1 in 1.0000015");
}

static void test_extremes(void)
{
    assert_figure(crd_format_count(1.7296e-20), "1.73 × 10⁻²⁰");
    assert_figure(crd_format_chance(2e-30, 1), "2.00 × 10⁻²⁸% · 1 in 5.00 × 10²⁹");
    assert_figure(crd_format_chance(0.3 + 0.2 + 0.1, 0.1 + 0.2 + 0.3), "100% · always");
}

static void test_difference(void)
{
    g_assert_cmpfloat(crd_difference(1e7 * (0.1 + 0.2), 1e7 * 0.3), ==, 0);
    g_assert_cmpfloat(crd_difference(2781381002400, 2781381002399), ==, -1);
    g_assert_cmpfloat(crd_difference(0, 1e-17), ==, 1e-17);
}

/* Its mark is the byte 0xA0, which is no UTF-8. */
static void test_older_encoding(void)
{
    g_assert_nonnull(setlocale(LC_NUMERIC, "fr_FR.ISO-8859-1"));
    assert_figure(crd_format_count(1234.5), "1\u00a0234,5");
    use_plain_numbers();
}

static void test_german(void)
{
    use_german_numbers();
    assert_figure(crd_format_three_ways(228096, 2598960),
                  "228.096 of 2.598.960 · 8,78% · 1 in 11,4");
    assert_figure(crd_format_count(1234.5), "1.234,5");
    use_plain_numbers();
}

static void test_plural(void)
{
    g_assert_cmpuint(crd_plural(0), ==, 0);
    g_assert_cmpuint(crd_plural(1), ==, 1);
    g_assert_cmpuint(crd_plural(21), ==, 21);
    g_assert_cmpuint(crd_plural(0.5), ==, 2);
    g_assert_cmpuint(crd_plural(1.5), ==, 2);
    /* Shown as "1". */
    g_assert_cmpuint(crd_plural(0.9999), ==, 1);
    /* 2³² + 1 keeps its last digits, and does not become 1. */
    g_assert_cmpuint(crd_plural(4294967297), ==, 1967297);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/numbers/counts", test_counts);
    g_test_add_func("/numbers/chances", test_chances);
    g_test_add_func("/numbers/never-rounds-to-certainty", test_never_rounds_to_certainty);
    g_test_add_func("/numbers/extremes", test_extremes);
    g_test_add_func("/numbers/difference", test_difference);
    g_test_add_func("/numbers/older-encoding", test_older_encoding);
    g_test_add_func("/numbers/german", test_german);
    g_test_add_func("/numbers/plural", test_plural);
    return g_test_run();
}
