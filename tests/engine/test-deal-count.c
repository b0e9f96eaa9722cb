#include "count/boards/board-walk.h"
#include "count/deals/deal-count.h"
#include "count/deals/deal-weigher.h"
#include "plain-count.h"
#include "scenarios.h"

#include <math.h>

static void give_combos(CrdScenario *scenario, CrdSeat seat, const char *const *combos,
                        const double *weights, int length)
{
    CrdRange range = {0};
    for (int i = 0; i < length; i++) {
        const CrdCardSet cards = cards_from(combos[i]);
        range.weights[crd_combo_of(cards)] = weights[i];
    }
    crd_scenario_take_range(scenario, seat, crd_written_range_new("listed", &range));
}

/* Around any river board lie C(47,2) holdings, and then C(45,2). */
static void test_any_two_cards(void)
{
    g_auto(CrdScenario) scenario = SCENARIO(.filter = "straighty and flushy and paired");
    g_autoptr(CrdBoardCounts) one = crd_count_deals(&scenario, NULL);
    g_assert_cmpfloat(one->total.all, ==, 2598960.0 * 1081);
    g_assert_cmpfloat(one->total.matching, ==, 228096.0 * 1081);

    CrdRange full;
    crd_range_fill(&full);
    crd_scenario_take_range(&scenario, CRD_YOU, crd_written_range_new("random", &full));
    g_autoptr(CrdBoardCounts) two = crd_count_deals(&scenario, NULL);
    g_assert_cmpfloat(two->total.all, ==, 2598960.0 * 1081 * 990);
    g_assert_cmpfloat(two->total.matching, ==, 228096.0 * 1081 * 990);
}

/* These weights leave a residue when they are added and taken away as doubles. */
static void test_no_deal_is_zero(void)
{
    static const char *const aces[] = {"AsAh", "AsAd", "AsAc", "AhAd", "AhAc", "AdAc"};
    static const double weights[] = {0.1, 0.7, 0.3, 1 / 3.0, 0.9, 1e-7};
    g_auto(CrdScenario) scenario = SCENARIO(.filter = "has As and has Ah and has Ad");
    give_combos(&scenario, CRD_OPPONENT, aces, weights, G_N_ELEMENTS(aces));
    g_autoptr(CrdBoardCounts) one = crd_count_deals(&scenario, NULL);
    g_assert_cmpfloat(one->total.all, >, 0);
    g_assert_cmpfloat(one->total.matching, ==, 0);

    g_auto(CrdScenario) both = SCENARIO(.filter = "has A");
    give_combos(&both, CRD_OPPONENT, aces, weights, G_N_ELEMENTS(aces));
    give_combos(&both, CRD_YOU, aces, weights, G_N_ELEMENTS(aces));
    g_autoptr(CrdBoardCounts) two = crd_count_deals(&both, NULL);
    g_assert_cmpfloat(two->total.all, >, 0);
    g_assert_cmpfloat(two->total.matching, ==, 0);
}

static void test_tiny_weights(void)
{
    static const char *const combos[] = {"AsAh", "KsKh"};
    g_auto(CrdScenario) scenario =
        SCENARIO(.street = CRD_FLOP, .filter = "has As and has 7d and has 2c");
    give_combos(&scenario, CRD_OPPONENT, combos, (double[]){1e-30, 1e-30}, 2);
    g_autoptr(CrdBoardCounts) all_tiny = crd_count_deals(&scenario, NULL);
    g_assert_cmpfloat_with_epsilon(all_tiny->total.matching, 1e-30, 1e-44);

    give_combos(&scenario, CRD_OPPONENT, combos, (double[]){1, 1e-30}, 2);
    g_autoptr(CrdBoardCounts) one_tiny = crd_count_deals(&scenario, NULL);
    g_assert_cmpfloat_with_epsilon(one_tiny->total.matching, 1e-30, 1e-44);

    /* Only the light combo fits beside the aces, with C(48,3) flops. */
    g_auto(CrdScenario) clash = SCENARIO(.street = CRD_FLOP, .ranges = {"AsAh", "AsKs,7c2d:1e-17"});
    g_autoptr(CrdBoardCounts) counts = crd_count_deals(&clash, NULL);
    g_assert_cmpfloat_with_epsilon(counts->total.all, 17296e-17, 17296e-26);
}

static void assert_near(double count, double expected, double tolerance)
{
    g_assert_cmpfloat(fabs(count - expected), <=, tolerance * expected);
}

static void check_histograms(const CrdScenario *unranged, GRand *random, WeightKind kind,
                             double tolerance)
{
    g_auto(CrdScenario) scenario = with_random_ranges(unranged, random, kind);
    g_autoptr(CrdBoardCounts) counts = crd_count_deals(&scenario, NULL);
    const PlainHistograms plain = plain_deal_histograms(&scenario, plain_board_weight);
    assert_near(counts->total.all, plain.total.all, tolerance);
    assert_near(counts->total.matching, plain.total.matching, tolerance);
    for (int i = 0; i < CRD_N_DIMENSIONS; i++) {
        for (int value = 0; value < crd_dimension_info(i)->n_values; value++) {
            CrdCell cell = {0};
            cell.values[i] = 1U << value;
            const CrdTally bar = crd_board_counts_in(counts, &cell);
            assert_near(bar.all, plain.bars[i][value].all, tolerance);
            assert_near(bar.matching, plain.bars[i][value].matching, tolerance);
        }
    }
}

static void check_usual_weights(const CrdScenario *unranged, GRand *random)
{
    const WeightKind kind = g_rand_int_range(random, WEIGHTS_WHOLE, WEIGHTS_ANY + 1);
    check_histograms(unranged, random, kind, kind == WEIGHTS_ANY ? 1e-11 : 0);
}

static void check_spread_weights(const CrdScenario *unranged, GRand *random)
{
    check_histograms(unranged, random, WEIGHTS_SPREAD, 1e-9);
}

static void test_random_scenarios(void)
{
    for_random_scenarios(6, 150, 2000, check_usual_weights);
    for_random_scenarios(8, 36, 300, check_spread_weights);
}

static void check_each_board(const CrdScenario *unranged, GRand *random)
{
    g_auto(CrdScenario) scenario = with_random_ranges(unranged, random, WEIGHTS_QUARTERS);
    PlainTable table;
    plain_table_init(&table, &scenario);
    g_autoptr(CrdWeigher) weigher = crd_weigher_new(&scenario);

    g_auto(CrdBoardWalk) walk = crd_board_walk_start(&scenario, NULL);
    while (crd_board_walk_next(&walk)) {
        double weights[CRD_N_SUITINGS];
        crd_weigh_group(weigher, walk.group, &walk.possible, weights);
        for (int i = crd_suitings_next(&walk.possible, 0); i < CRD_N_SUITINGS;
             i = crd_suitings_next(&walk.possible, i + 1)) {
            const CrdCardSet board = crd_board_group_cards(walk.group, scenario.street, i);
            g_assert_cmpfloat(weights[i], ==, plain_board_weight(&table, board));
        }
    }
}

static void test_each_board(void)
{
    for_random_scenarios(7, 90, 1000, check_each_board);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/deal-count/any-two-cards", test_any_two_cards);
    g_test_add_func("/deal-count/no-deal-is-zero", test_no_deal_is_zero);
    g_test_add_func("/deal-count/tiny-weights", test_tiny_weights);
    g_test_add_func("/deal-count/random-scenarios", test_random_scenarios);
    g_test_add_func("/deal-count/each-board", test_each_board);
    return g_test_run();
}
