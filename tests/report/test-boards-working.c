#include "checks.h"
#include "count/deals/deal-count.h"
#include "explain/boards-question.h"
#include "explain/working-text.h"
#include "notation/calculator.h"
#include "pages/boards/boards-table.h"
#include "scenarios.h"

#include <math.h>

enum { ANY_NUMBER_OF_BOARDS = G_MAXINT };

static const CrdDerivation *route_of(const CrdWorking *working, guint index)
{
    g_assert_cmpuint(index, <, working->derivations->len);
    return working->derivations->pdata[index];
}

static const CrdTerm *term_of(const CrdDerivation *route, guint index)
{
    g_assert_cmpuint(index, <, route->terms->len);
    return route->terms->pdata[index];
}

static double calculate(const CrdDerivation *route)
{
    g_autofree char *expression = crd_derivation_expression(route);
    g_autoptr(GError) error = NULL;
    mpq_t exact;
    mpq_init(exact);
    crd_calculate(expression, exact, NULL, &error);
    g_assert_no_error(error);
    const double value = mpq_get_d(exact);
    mpq_clear(exact);
    return value;
}

static int count_enumerated(const CrdDerivation *route)
{
    int count = 0;
    for (guint i = 0; i < route->terms->len; i++) {
        const CrdTerm *term = term_of(route, i);
        g_assert_cmpuint(term->factors->len, >, 0);
        g_assert_true(term->words || route->terms->len == 1);
        for (guint j = 0; j < term->factors->len; j++) {
            const CrdFactor *factor = term->factors->pdata[j];
            g_assert_cmpstr(factor->words, !=, "");
            g_assert_cmpfloat(factor->value, >, 0);
            count += factor->enumerated;
        }
    }
    return count;
}

static void check_cell(const CrdScenario *scenario, const CrdBoardCounts *counts, bool deals,
                       const CrdCell *cell)
{
    const double count = crd_board_counts_in(counts, cell).matching;
    const bool fresh = crd_scenario_unseen(scenario) == crd_deck_cards(scenario->deck);
    const CrdBoardsQuestion question = crd_question_of(scenario, cell);
    const bool has_formula = crd_question_reads_only(&question, CRD_READS_WITH_FORMULAS);
    g_autoptr(CrdWorking) working = crd_boards_working(scenario, counts, deals, cell);
    g_assert_cmpuint(working->derivations->len, >, 0);
    for (guint i = 0; i < working->derivations->len; i++) {
        const CrdDerivation *route = route_of(working, i);
        const double tolerance = deals ? count * 1e-9 : 0;
        if (fabs(calculate(route) - count) > tolerance ||
            fabs(crd_route_value(route) - count) > tolerance)
            g_error("The count is %.17g, but the working is:\n%s", count,
                    crd_working_to_text(working));
        g_assert_cmpfloat(route->enumerated, ==, count);
        g_assert_cmpfloat(route->whole, ==, counts->total.all);

        const int enumerated = count_enumerated(route);
        if (fresh && !deals && has_formula)
            g_assert_cmpint(enumerated, ==, 0);
        if (count == 0 || (enumerated > 0 && !deals))
            g_assert_nonnull(route->remark);
    }
}

static void check_table(const CrdScenario *scenario, const CrdBoardCounts *counts, bool deals,
                        CrdDimensionList by)
{
    g_autoptr(GArray) rows = crd_boards_break_down(counts, scenario->deck, &by);
    for (guint i = 0; i < rows->len; i++)
        check_cell(scenario, counts, deals, &g_array_index(rows, CrdBreakdownRow, i).cell);
}

static void check_bars_and_cells(const CrdScenario *scenario, bool deals)
{
    g_autoptr(CrdBoardCounts) counts =
        deals ? crd_count_deals(scenario, NULL) : crd_count_boards(scenario, NULL);
    check_cell(scenario, counts, deals, &(CrdCell){0});
    for (int i = 0; i < CRD_N_DIMENSIONS; i++)
        check_table(scenario, counts, deals, (CrdDimensionList){1, {i}});
    check_table(scenario, counts, deals,
                (CrdDimensionList){3, {CRD_DIM_PAIRING, CRD_DIM_SUIT, CRD_DIM_STRAIGHT}});
}

static void test_fresh_decks(void)
{
    for (int deck = 0; deck < CRD_N_DECKS; deck++) {
        for (int street = CRD_FLOP; street <= CRD_RIVER; street++) {
            const CrdScenario scenario = CRD_SCENARIO_OF(deck, street);
            g_autoptr(CrdBoardCounts) counts = crd_count_boards(&scenario, NULL);
            check_bars_and_cells(&scenario, false);
            for (int a = 0; a < CRD_N_DIMENSIONS; a++) {
                for (int b = 0; b < a; b++)
                    check_table(&scenario, counts, false, (CrdDimensionList){2, {a, b}});
            }
        }
    }
}

/* Any sets of values, in any of the dimensions. */
static void check_random_cells(const CrdScenario *scenario, GRand *random)
{
    g_autoptr(CrdBoardCounts) counts = crd_count_boards(scenario, NULL);
    for (int i = 0; i < 12; i++) {
        CrdCell cell = {0};
        for (int dimension = 0; dimension < CRD_N_DIMENSIONS; dimension++) {
            if (g_rand_int_range(random, 0, 3) == 0)
                cell.values[dimension] = g_rand_int(random) & crd_dimension_all_values(dimension);
        }
        check_cell(scenario, counts, false, &cell);
    }
}

static void check_boards(const CrdScenario *scenario, GRand *random)
{
    check_bars_and_cells(scenario, false);
    check_random_cells(scenario, random);
}

static void check_without_filter(const CrdScenario *scenario, GRand *random)
{
    CrdScenario unfiltered = *scenario;
    unfiltered.filter = NULL;
    check_boards(&unfiltered, random);
}

static void test_known_cards(void)
{
    for_random_scenarios(1, 30, ANY_NUMBER_OF_BOARDS, check_without_filter);
    for_random_scenarios(2, 30, 300, check_without_filter);
}

/* Most random filters name a card, so this draws until one does not. */
static void check_texture_filter(const CrdScenario *scenario, GRand *random)
{
    g_auto(CrdScenario) fresh = CRD_SCENARIO_INIT;
    while (!fresh.filter || crd_test_reads(fresh.filter->root) & CRD_READS_CARDS) {
        g_autofree char *text = random_filter(random, 2);
        crd_scenario_clear(&fresh);
        fresh = SCENARIO(.deck = scenario->deck, .street = scenario->street, .filter = text);
    }
    g_test_message("instead --filter '%s'", crd_filter_text(fresh.filter));
    CrdScenario known = *scenario;
    known.filter = fresh.filter;
    check_boards(&fresh, random);
    check_boards(&known, random);
}

static void test_filters(void)
{
    for_random_scenarios(3, 24, ANY_NUMBER_OF_BOARDS, check_boards);
    for_random_scenarios(4, 30, ANY_NUMBER_OF_BOARDS, check_texture_filter);
}

static void check_deals(const CrdScenario *scenario, GRand *random)
{
    g_auto(CrdScenario) dealt = with_random_ranges(
        scenario, random, g_rand_int_range(random, WEIGHTS_WHOLE, WEIGHTS_ANY + 1));
    if (g_rand_boolean(random))
        crd_scenario_take_filter(&dealt, NULL);
    check_bars_and_cells(&dealt, true);
}

static void test_deals(void)
{
    for_random_scenarios(5, 60, 20000, check_deals);
}

static CrdWorking *working_for(ScenarioText text)
{
    g_auto(CrdScenario) scenario = scenario_from(text);
    g_autoptr(CrdBoardCounts) counts = crd_count_boards(&scenario, NULL);
    return crd_boards_working(&scenario, counts, false, &(CrdCell){0});
}

static void test_published_forms(void)
{
    static const struct {
        ScenarioText text;
        const char *expression;
    } cases[] = {
        {{0}, "C(52,5)"},
        {{.deck = CRD_DECK_SHORT, .street = CRD_FLOP}, "C(36,3)"},
        {{.filter = "pairing = two-pair"}, "C(13,2)*C(4,2)^2*11*4"},
        {{.filter = "suit-pattern = 3-1-1"}, "12*13^2*C(13,3)"},
        {{.filter = "high = A"}, "C(52,5) - C(48,5)"},
        {{.filter = "straight = 1"}, "4*624 + 32*56"},
        {{.filter = "straight = 2"}, "79*1024 + 283*1536 + 218*624 + 46*56"},
        {{.filter = "straight = 3"}, "923*1024 + 391*1536 + 64*624"},
        {{.filter = "straight = 4"}, "275*1024 + 41*1536"},
        {{.filter = "straight = 5"}, "10*1024"},
        {{.filter = "paired and suit = 3 and straight = 3"}, "391*4*120"},
        {{.filter = "nuts = straight-flush", .street = CRD_FLOP}, "4*64"},
        {{.hero = "AsKh"}, "C(50,5)"},
        {{.hero = "AsKs", .street = CRD_FLOP, .filter = "spades = 3"}, "C(11,3)"},
        {{.hero = "AsKh", .board = "Qh7h2d", .filter = "suit = 4"}, "C(10,2)"},
        {{.hero = "AsKh", .street = CRD_FLOP, .filter = "pairing = trips"}, "11*C(4,3) + 2*C(3,3)"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(CrdWorking) working = working_for(cases[i].text);
        g_autofree char *expression = crd_derivation_expression(route_of(working, 0));
        g_assert_cmpstr(expression, ==, cases[i].expression);
    }
}

static void test_other_routes(void)
{
    static const double six_cases[] = {80896, 16896, 137216, 30720, 63488, 15360};
    g_autoptr(CrdWorking) four = working_for((ScenarioText){.filter = "straight = 4"});
    g_assert_cmpuint(route_of(four, 1)->terms->len, ==, G_N_ELEMENTS(six_cases));
    for (guint i = 0; i < G_N_ELEMENTS(six_cases); i++)
        g_assert_cmpfloat(term_of(route_of(four, 1), i)->value, ==, six_cases[i]);

    g_autoptr(CrdWorking) three = working_for((ScenarioText){.filter = "straight = 3"});
    const CrdDerivation *complement = route_of(three, 1);
    g_assert_cmpstr(complement->name, ==, "By complement");
    g_assert_cmpfloat(term_of(complement, 0)->value, ==, 2598960);
    g_assert_cmpfloat(crd_route_value(complement), ==, 1585664);
}

static void test_lists_rank_sets(void)
{
    static const char *const expected[] = {"K83", "K82", "K72", "Q72"};
    g_autoptr(CrdWorking) working = working_for((ScenarioText){.filter = "straight = 1"});
    const GPtrArray *items = crd_term_factor(term_of(route_of(working, 0), 0), 0)->items;
    g_assert_cmpuint(items->len, ==, G_N_ELEMENTS(expected));
    for (guint i = 0; i < items->len; i++)
        g_assert_cmpstr(items->pdata[i], ==, expected[i]);
}

static void test_past_a_dozen_terms(void)
{
    g_autoptr(CrdWorking) working =
        working_for((ScenarioText){.hero = "AsKh", .filter = "straight = 3"});
    const CrdDerivation *route = route_of(working, 0);
    g_autofree char *expression = crd_derivation_expression(route);
    g_assert_true(g_str_has_prefix(expression, "923*1024 + 391*1536 + 64*624 - "));
    g_assert_cmpint(count_enumerated(route), ==, 2);
    g_assert_cmpstr(term_of(route, 3)->words, ==, "with A♠");
    assert_contains(route->remark, "enumerated");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/boards-working/published-forms", test_published_forms);
    g_test_add_func("/boards-working/other-routes", test_other_routes);
    g_test_add_func("/boards-working/lists-rank-sets", test_lists_rank_sets);
    g_test_add_func("/boards-working/past-a-dozen-terms", test_past_a_dozen_terms);
    g_test_add_func("/boards-working/fresh-decks", test_fresh_decks);
    g_test_add_func("/boards-working/known-cards", test_known_cards);
    g_test_add_func("/boards-working/filters", test_filters);
    g_test_add_func("/boards-working/deals", test_deals);
    return g_test_run();
}
