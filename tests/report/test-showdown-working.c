/* The working of the Hits and Equity pages. */
#include "checks.h"
#include "explain/working-text.h"
#include "notation/calculator.h"
#include "report/compose.h"
#include "report/report.h"
#include "report/working-chart.h"
#include "scenarios.h"

static CrdReport *working_report(const CrdScenario *scenario, CrdPage page, CrdMarkId selected)
{
    CrdView view = crd_view_default(page);
    view.layout.solo = crd_chart_id(CRD_CHART_WORKING);
    view.layout.selected = selected;
    return crd_report_new(scenario, &view, NULL);
}

static void assert_route(const CrdReport *report, guint index, const char *expected)
{
    g_autofree char *expression =
        crd_derivation_expression(crd_working_route(report->working, index));
    g_assert_cmpstr(expression, ==, expected);
}

static void test_sets_on_a_flop(void)
{
    g_auto(CrdScenario) scenario = SCENARIO(.board = "Qh7c2d", .street = CRD_FLOP);
    g_autoptr(CrdReport) report =
        working_report(&scenario, CRD_PAGE_HITS, crd_mark_id("made", "set"));
    assert_route(report, 0, "3 + 3 + 3");
    const CrdFactor *combos =
        crd_term_factor(crd_route_term(crd_working_route(report->working, 0), 0), 0);
    g_assert_cmpstr(combos->items->pdata[0], ==, "QsQd");
}

/* Each of the 78 pairs flops quads with its two other cards and any of 48. */
static void test_quads_on_all_flops(void)
{
    g_auto(CrdScenario) scenario = SCENARIO(.street = CRD_FLOP);
    g_autoptr(CrdReport) report =
        working_report(&scenario, CRD_PAGE_HITS, crd_mark_id("made", "quads"));
    assert_route(report, 0, "78*48 + 1248*2");
}

/* On the turn, kings beat aces with two of the 44 rivers. */
static void test_two_outs(void)
{
    g_auto(CrdScenario) scenario =
        SCENARIO(.hero = "KsKh", .board = "2c7d9hJc", .ranges[CRD_OPPONENT] = "AsAh");
    g_autoptr(CrdReport) report = working_report(&scenario, CRD_PAGE_EQUITY, (CrdMarkId){0});
    assert_route(report, 0, "2 + 0*(5/10)");
    assert_route(report, 1, "42 + 0*(5/10)");
    assert_route(report, 2, "1*C(44,1)");
}

static void check_pages(const CrdScenario *plain, GRand *random)
{
    g_auto(CrdScenario) scenario =
        with_random_ranges(plain, random, g_rand_boolean(random) ? WEIGHTS_QUARTERS : WEIGHTS_ANY);
    for (CrdPage page = CRD_PAGE_HITS; page <= CRD_PAGE_EQUITY; page++) {
        g_autoptr(CrdReport) report = working_report(&scenario, page, (CrdMarkId){0});
        g_assert_true(report->offers_working == (report->working != NULL));
        for (guint i = 0; report->working && i < report->working->derivations->len; i++) {
            const CrdDerivation *route = crd_working_route(report->working, i);
            g_autofree char *expression = crd_derivation_expression(route);
            g_auto(MP_RAT) value;
            mpq_init(&value);
            g_assert_true(crd_calculate(expression, &value, NULL, NULL));
            g_assert_cmpfloat_with_epsilon(mpq_get_d(&value), route->enumerated,
                                           1e-9 * route->whole);
            assert_contains(crd_route_verdict(route), "✓");
        }
    }
}

static void test_random_scenarios(void)
{
    for_random_scenarios(43, 24, 1000, check_pages);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/showdown-working/sets-on-a-flop", test_sets_on_a_flop);
    g_test_add_func("/showdown-working/quads-on-all-flops", test_quads_on_all_flops);
    g_test_add_func("/showdown-working/two-outs", test_two_outs);
    g_test_add_func("/showdown-working/random-scenarios", test_random_scenarios);
    return g_test_run();
}
