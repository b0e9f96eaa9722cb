#include "checks.h"
#include "scenarios.h"

static void assert_refused(const CrdScenario *scenario, const char *cause)
{
    g_autoptr(GError) error = NULL;
    g_assert_false(crd_scenario_check(scenario, &error));
    assert_contains(error->message, cause);
}

static void test_street_limits(void)
{
    CrdScenario flop = CRD_SCENARIO_OF(CRD_DECK_FULL, CRD_FLOP);
    crd_scenario_set_cards(&flop, CRD_ROLE_BOARD, cards_from("AsKsQsJs"));
    assert_refused(&flop, "a flop has only three");
    CrdScenario scenario = CRD_SCENARIO_INIT;
    scenario.dead = crd_deck_cards(CRD_DECK_FULL) & ~cards_from("2s3s4s5s6s");
    g_assert_true(crd_scenario_check(&scenario, NULL));
    scenario.dead |= cards_from("6s");
    assert_refused(&scenario, "needs 5 more, and the deck has 4");
}

static void test_moving_cards(void)
{
    g_auto(CrdScenario) scenario = SCENARIO(.street = CRD_FLOP, .hero = "AsKh", .board = "2c3c4c");
    crd_scenario_move_cards(&scenario, cards_from("As"), CRD_ROLE_BOARD);
    g_auto(CrdScenario) moved = SCENARIO(.street = CRD_TURN, .hero = "Kh", .board = "2c3c4cAs");
    g_assert_true(crd_scenario_equal(&scenario, &moved));
}

static void test_board_order(void)
{
    g_auto(CrdScenario) scenario = SCENARIO(.board = "2c Ah 7d Ks");
    crd_scenario_move_cards(&scenario, cards_from("Ah"), CRD_ROLE_NONE);
    crd_scenario_move_cards(&scenario, cards_from("Qs"), CRD_ROLE_BOARD);
    const CrdCard dealt[] = {crd_card(CRD_TWO, CRD_CLUBS), crd_card(CRD_SEVEN, CRD_DIAMONDS),
                             crd_card(CRD_KING, CRD_SPADES), crd_card(CRD_QUEEN, CRD_SPADES)};
    g_assert_cmpmem(scenario.board.order, sizeof dealt, dealt, sizeof dealt);

    g_auto(CrdScenario) same = SCENARIO(.board = "2c 7d Ks Qs");
    g_auto(CrdScenario) reordered = SCENARIO(.board = "2c 7d Qs Ks");
    g_assert_true(crd_scenario_equal(&scenario, &same));
    g_assert_false(crd_scenario_equal(&scenario, &reordered));
    g_assert_true(crd_scenario_counts_alike(&scenario, &reordered));
}

static void test_copy_outlives_original(void)
{
    CrdScenario original = SCENARIO(.filter = "flushy");
    g_auto(CrdScenario) copy = crd_scenario_copy(&original);
    g_assert_true(crd_scenario_equal(&original, &copy));
    crd_scenario_clear(&original);
    g_assert_false(crd_scenario_equal(&original, &copy));
    g_assert_cmpstr(crd_filter_text(copy.filter), ==, "flushy");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/scenario/street-limits", test_street_limits);
    g_test_add_func("/scenario/moving-cards", test_moving_cards);
    g_test_add_func("/scenario/board-order", test_board_order);
    g_test_add_func("/scenario/copy-outlives-original", test_copy_outlives_original);
    return g_test_run();
}
