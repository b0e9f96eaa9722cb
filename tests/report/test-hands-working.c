#include "checks.h"
#include "explain/working-builder.h"
#include "explain/working-text.h"
#include "notation/calculator.h"
#include "scenarios.h"

static void check_working(const CrdWorking *working)
{
    for (guint i = 0; i < working->derivations->len; i++) {
        const CrdDerivation *route = crd_working_route(working, i);
        g_autofree char *expression = crd_derivation_expression(route);
        g_auto(MP_RAT) value;
        mpq_init(&value);
        g_assert_true(crd_calculate(expression, &value, NULL, NULL));
        g_assert_cmpfloat_with_epsilon(mpq_get_d(&value), route->enumerated, 1e-9);
        assert_contains(crd_route_verdict(route), "✓");
    }
}

static void check_every_holding(const CrdScenario *plain, GRand *random)
{
    g_auto(CrdScenario) scenario =
        with_random_ranges(plain, random, g_rand_boolean(random) ? WEIGHTS_QUARTERS : WEIGHTS_ANY);
    const CrdSeat seat = g_rand_boolean(random) ? CRD_YOU : CRD_OPPONENT;
    g_autoptr(CrdHandCounts) counts = crd_count_live_hands(&scenario, seat);
    for (CrdHandGrouping grouping = CRD_BY_TYPE; grouping <= CRD_BY_COMBO; grouping++) {
        g_autoptr(GArray) holdings = crd_list_holdings(grouping, scenario.deck);
        for (guint i = 0; i < holdings->len; i += grouping == CRD_BY_COMBO ? 17 : 1) {
            g_autoptr(CrdWorking) working =
                crd_hands_working(&scenario, seat, counts, &g_array_index(holdings, CrdHolding, i));
            check_working(working);
        }
    }
}

static void test_every_holding(void)
{
    for_random_scenarios(41, 12, 100000, check_every_holding);
}

static void test_written_forms(void)
{
    g_auto(CrdScenario) scenario = SCENARIO(.hero = "AsKh");
    g_autoptr(CrdHandCounts) counts = crd_count_live_hands(&scenario, CRD_OPPONENT);
    g_autoptr(CrdWorking) aces =
        crd_hands_working(&scenario, CRD_OPPONENT, counts,
                          &(CrdHolding){CRD_BY_TYPE, crd_type(CRD_ACE, CRD_ACE, CRD_KIND_PAIR)});
    g_autofree char *expression = crd_derivation_expression(crd_working_route(aces, 0));
    g_autofree char *text = crd_working_to_text(aces);
    g_autofree char *latex = crd_working_to_latex(aces);
    g_assert_cmpstr(expression, ==, "C(3,2)");
    assert_contains(text, "= 3 of 1,225 · 0.24% ");
    assert_contains(text, "= 6 of 1,326 · 0.45% ");
    assert_contains(latex, "&\\binom{3}{2} && \\text{two of the 3 of rank A} \\\\\n  &= 3 ");
}

static void test_a_wrong_working_says_so(void)
{
    g_autoptr(CrdWorking) working = crd_working_new("deals");
    CrdDerivation *route = crd_working_add_route(working, NULL, 2e12 + 1, 2e12 + 1);
    crd_term_add_number(crd_route_add_term(route, false, NULL), 2e12, "deals");
    assert_contains(crd_route_verdict(route), "✗");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/hands-working/every-holding", test_every_holding);
    g_test_add_func("/hands-working/written-forms", test_written_forms);
    g_test_add_func("/hands-working/a-wrong-working-says-so", test_a_wrong_working_says_so);
    return g_test_run();
}
