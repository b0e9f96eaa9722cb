#include "checks.h"
#include "notation/calculator.h"

#include <string.h>

static char *calculate(const char *text, GError **error)
{
    g_auto(MP_RAT) value;
    mpq_init(&value);
    return crd_calculate(text, &value, NULL, error) ? crd_write_exact(&value) : NULL;
}

static void test_values(void)
{
    static const char *const cases[][2] = {
        {"C(52,5)", "2598960"},
        {"p(52, 5)", "311875200"},
        {"B[13,2]", "78"},
        {"0!", "1"},
        {"20!", "2432902008176640000"},
        {"52 x51 ÷ 2", "1326"},
        {"6/1326", "1/221"},
        {"79·1,024", "80896"},
        {"C(1000,999)", "1000"},
        {"C(3,5)", "0"},
        {"P(3,5)", "0"},
        {"2^3^2 − 3!", "506"},
        {"-2^2", "-4"},
        {"2^-2", "1/4"},
        {"2^3!", "64"},
        {"(3!)!", "720"},
        {"7-2-1", "4"},
        {"8/4/2", "1"},
        {"(0-1)^(10^40+1)", "-1"},
        {"0^0", "1"},
        {"C(10^20,1)", "100000000000000000000"},
        {"10^99999/10^99998", "10"},
        {"C(13,5) × 4⁵", "1317888"},
        {"(4⁴−4)·2¹⁰", "258048"},
        {"-3²", "-9"},
        {"≈ 1.25 × 10⁻³", "1/800"},
        {"= 1/1,326 ≈ 0.0007541", "1/1326"},
        {"8.78%", "439/5000"},
        {"17!!", "34459425"},
        {"8!! + 0!!", "385"},
        {"=COMBIN(52;5)/Fact(3)", "433160"},
        {"permut(5,2) + FACTDOUBLE(5) + power(2,3) + 2**3", "51"},
        {"FAKULTÄT(4) + fact.doble(4)", "32"},
        {"C(1,326;2)", "878475"},
        {"C((1,326),2)", "878475"},
        {"C(C(4;2),2) * 1,000", "15000"},
        {"2.5/(2.5+7.5)", "1/4"},
        {"0.1 + .2", "3/10"},
        {"1,024.50", "2049/2"},
        {"2.6E+06 + 1e-1", "26000001/10"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *value = calculate(cases[i][0], NULL);
        g_assert_cmpstr(value, ==, cases[i][1]);
    }
    g_autofree char *large = calculate("10000!", NULL);
    g_assert_cmpuint(strlen(large), ==, 35660);
}

static void test_faults(void)
{
    static const FaultCase cases[] = {
        {"1 + 1/0", 4, "1/0", "zero"},
        {"0^-1", 0, "0^-1", "zero"},
        {"C(52,", 5, "", "ends too soon"},
        {"(0-1)!", 0, "(0-1)!", "not negative"},
        {"C(5,1/2)", 0, "C(5,1/2)", "whole"},
        {"2^(1/2)", 0, "2^(1/2)", "exponent"},
        {"1,02", 0, "1,02", "thousands"},
        {"0,500", 0, "0,500", "2.5"},
        {"2.598.960", 5, ".", "operator"},
        {"5!!!", 3, "!", "operator"},
        {"2.5!!", 0, "2.5!!", "whole"},
        {"combina(4,2)", 0, "c", "a number"},
        {"2⁻", 1, "⁻", "operator"},
        {"99999!!", 0, "99999!!", "100,000 digits"},
        {"1e999999999999", 0, "1e999999999999", "100,000 digits"},
        {"(1]", 2, "]", ")"},
        {"2 3", 2, "3", "operator"},
        {"9^9^9^9", 2, "9^9^9", "100,000 digits"},
        {"99999999!", 0, "99999999!", "100,000 digits"},
        {"10^100000", 0, "10^100000", "100,000 digits"},
        {"C(10^9,10^8)", 0, "C(10^9,10^8)", "100,000 digits"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_autofree char *value = calculate(cases[i].text, &error);
        g_assert_null(value);
        assert_fault(error, &cases[i]);
    }
}

static void test_other_marks(void)
{
    static const CrdNumberMarks german = {".", ","};
    static const CrdNumberMarks french = {"\u202f", ","};
    static const struct {
        const CrdNumberMarks *marks;
        const char *text;
        const char *value; /* NULL if it is refused */
    } cases[] = {
        {&german, "1,500*2", "3"},
        {&german, "2.598.960", "2598960"},
        {&german, "C(52,5) / 1.326", "1960"},
        {&german, "C(1.326,2)", "878475"},
        {&german, "C(2,5*2; 2)", "10"},
        {&german, "42,26\u00a0%", "2113/5000"},
        {&german, "2.5", NULL},
        {&german, "C(2,5*2,2)", NULL},
        {&french, "2\u202f598 960 + 0,5", "5197921/2"},
        {&french, "2 3", NULL},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(MP_RAT) value;
        mpq_init(&value);
        const bool read = crd_calculate_with(cases[i].text, *cases[i].marks, &value, NULL, NULL);
        g_autofree char *written = read ? crd_write_exact(&value) : NULL;
        g_assert_cmpstr(written, ==, cases[i].value);
    }
}

static void test_limits(void)
{
    static const struct {
        size_t length;
        char filler;
        const char *cause;
    } cases[] = {{66, '(', "64 levels"}, {66, '-', "64 levels"}, {4097, '1', "4,096"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strnfill(cases[i].length, cases[i].filler);
        g_autoptr(GError) error = NULL;
        g_autofree char *value = calculate(text, &error);
        g_assert_null(value);
        assert_contains(error->message, cases[i].cause);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/calculator/values", test_values);
    g_test_add_func("/calculator/faults", test_faults);
    g_test_add_func("/calculator/other-marks", test_other_marks);
    g_test_add_func("/calculator/limits", test_limits);
    return g_test_run();
}
