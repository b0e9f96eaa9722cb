#include "calculator.h"
#include "checks.h"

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
        {"0.5", 0, "0.", "fraction"},
        {"5!!", 0, "5!!", "double factorial"},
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
    g_test_add_func("/calculator/limits", test_limits);
    return g_test_run();
}
