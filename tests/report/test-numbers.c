#include "checks.h"
#include "words/numbers.h"

#include <locale.h>

static void assert_figure(CrdFigure figure, const char *expected)
{
    g_assert_cmpstr(figure.text, ==, expected);
}

static void test_counts(void)
{
    assert_figure(crd_format_number(0), "0");
    assert_figure(crd_format_number(999), "999");
    assert_figure(crd_format_number(2598960), "2,598,960");
    assert_figure(crd_format_number(2781381002400), "2,781,381,002,400");
    assert_figure(crd_format_number(1234.5), "1,234.5");
    assert_figure(crd_format_number(0.004), "0.004");
}

static void test_chances(void)
{
    assert_figure(crd_format_chance(crd_share(228096, 2598960)), "8.78% · 1 in 11.4");
    assert_figure(crd_format_three_ways(crd_share(3, 1225)), "3 of 1,225 · 0.24% · 1 in 408");
    assert_figure(crd_format_chance(crd_share(0, 10)), "0% · never");
    assert_figure(crd_format_chance(crd_share(10, 10)), "100% · always");
    assert_figure(crd_format_chance(crd_share(0, 0)), "nothing to count");
    assert_figure(crd_format_change(0.125), "+12.5%");
    assert_figure(crd_format_change(-0.03), "−3.0%");
}

static void test_never_rounds_to_certainty(void)
{
    assert_figure(crd_format_chance(crd_share(4, 2598960)), "0.00015% · 1 in 649,740");
    assert_figure(crd_format_chance(crd_share(2598956, 2598960)), "99.99985% · 1 in 1.0000015");
}

static void test_extremes(void)
{
    assert_figure(crd_format_number(1.7296e-20), "1.73 × 10⁻²⁰");
    assert_figure(crd_format_chance(crd_fraction(2e-30)), "2.00 × 10⁻²⁸% · 1 in 5.00 × 10²⁹");
    assert_figure(crd_format_chance(crd_share(0.3 + 0.2 + 0.1, 0.1 + 0.2 + 0.3)), "100% · always");
}

static double difference_of(double from, double to)
{
    return crd_count_difference(crd_count(from), crd_count(to), NULL).value;
}

static void test_difference(void)
{
    g_assert_cmpfloat(difference_of(1e7 * (0.1 + 0.2), 1e7 * 0.3), ==, 0);
    g_assert_cmpfloat(difference_of(2781381002400, 2781381002399), ==, -1);
    g_assert_cmpfloat(difference_of(0, 1e-17), ==, 1e-17);
}

static CrdCount whole(const char *digits, GStringChunk *store)
{
    mpz_t value;
    mpz_init_set_str(value, digits, 10);
    const CrdCount count = crd_count_whole(value, store);
    mpz_clear(value);
    return count;
}

static void test_large_counts(void)
{
    g_autoptr(GStringChunk) store = g_string_chunk_new(64);
    const CrdCount all = whole("300000000000000000000000000003", store);
    const CrdCount third = whole("100000000000000000000000000001", store);
    const CrdCount nearly = whole("300000000000000000000000000002", store);
    assert_figure(crd_format_three_ways((CrdShare){third, all}),
                  "100,000,000,000,000,000,000,000,000,001 of "
                  "300,000,000,000,000,000,000,000,000,003 · 33.33% · 1 in 3");
    assert_figure(crd_format_chance((CrdShare){all, all}), "100% · always");
    assert_figure(crd_format_chance((CrdShare){nearly, all}), "≈ 100% · ≈ 1 in 1");
    assert_figure(crd_format_short_count(all, 15), "≈ 3.00 × 10²⁹");
    g_assert_cmpfloat(crd_count_difference(nearly, all, store).value, ==, 1);
    assert_figure(crd_format_difference(crd_share_of_one(crd_count_difference(all, third, store))),
                  "−200,000,000,000,000,000,000,000,000,002");
    /* 2⁵³ + 1 is the first that a double lacks. */
    assert_figure(crd_format_count(whole("9007199254740993", store)), "9,007,199,254,740,993");
    /* With its decimals this passes 2⁶³. */
    assert_figure(crd_format_decimal(1e17, 2), "100,000,000,000,000,000.00");
}

static void test_kernel_sum_must_be_exact(void)
{
    if (g_test_subprocess()) {
        crd_count(0x1p53);
        return;
    }
    g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
    g_test_trap_assert_stderr("*assertion failed*");
}

static CrdShare estimate(double fraction, double margin)
{
    return crd_share_of_one(crd_count_estimated(fraction, margin));
}

/* Such as that of a seat which the pinned scenario lacks. */
static void test_share_of_nothing(void)
{
    const CrdShare nothing = {0};
    assert_figure(crd_format_percent(nothing), "–");
    assert_figure(crd_format_brief_percent(nothing), "–");
    assert_figure(crd_format_whole_percent(nothing), "–");
}

static void test_estimates(void)
{
    assert_figure(crd_format_percent(estimate(0.34412, 0.001)), "≈ 34.4% ± 0.1");
    assert_figure(crd_format_percent(estimate(0.34412, 0.00041)), "≈ 34.41% ± 0.05");
    assert_figure(crd_format_three_ways(estimate(0.25, 0.001)), "≈ 25.0% ± 0.1 · ≈ 1 in 4");
    assert_figure(crd_format_chance(estimate(0, 0.0001)), "< 0.01% · < 1 in 10,000");
    assert_figure(crd_format_chance(estimate(1, 0.0001)), "≈ 100.00% ± 0.01 · ≈ 1 in 1");
    assert_figure(crd_format_count(crd_count_estimated(1234.4, 11.2)), "≈ 1,234 ± 12");
    assert_figure(crd_format_whole_percent(estimate(0.66, 0.001)), "≈66");
    assert_figure(crd_format_brief_percent(estimate(0.213, 0.001)), "≈21.3");
    assert_figure(crd_format_brief_percent(estimate(0, 0.0001)), "<0.01");
    assert_figure(crd_format_first_briefly(estimate(0.34412, 0.001)), "≈ 34.4%");
    assert_figure(crd_format_first_margin(estimate(0.34412, 0.001)), "± 0.1");
    assert_figure(crd_format_odds(estimate(0.0013, 0.0001)), "≈ 1 in 769");
    assert_figure(crd_format_count(crd_count_weighted(2.104e25)), "≈ 2.10 × 10²⁵");
    const CrdCount change = crd_count_difference(crd_count_estimated(0.3, 0.001),
                                                 crd_count_estimated(0.35, 0.001), NULL);
    assert_figure(crd_format_points(crd_share_of_one(change)), "≈ +5.0 pt ± 0.2");
}

/* Its mark is the byte 0xA0, which is no UTF-8. */
static void test_older_encoding(void)
{
    g_assert_nonnull(setlocale(LC_NUMERIC, "fr_FR.ISO-8859-1"));
    assert_figure(crd_format_number(1234.5), "1\u00a0234,5");
    use_plain_numbers();
}

static void test_german(void)
{
    use_german_numbers();
    assert_figure(crd_format_three_ways(crd_share(228096, 2598960)),
                  "228.096 of 2.598.960 · 8,78% · 1 in 11,4");
    assert_figure(crd_format_number(1234.5), "1.234,5");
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
    g_test_add_func("/numbers/large-counts", test_large_counts);
    g_test_add_func("/numbers/kernel-sum-must-be-exact", test_kernel_sum_must_be_exact);
    g_test_add_func("/numbers/share-of-nothing", test_share_of_nothing);
    g_test_add_func("/numbers/estimates", test_estimates);
    g_test_add_func("/numbers/older-encoding", test_older_encoding);
    g_test_add_func("/numbers/german", test_german);
    g_test_add_func("/numbers/plural", test_plural);
    return g_test_run();
}
