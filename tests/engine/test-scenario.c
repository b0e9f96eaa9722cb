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
    g_auto(CrdScenario) with_gap = SCENARIO(.board = "2c ? 7d Ks");
    g_assert_true(crd_scenario_equal(&scenario, &with_gap));
    crd_scenario_move_cards(&scenario, cards_from("Qs"), CRD_ROLE_BOARD);

    g_auto(CrdScenario) same = SCENARIO(.board = "2c Qs 7d Ks");
    g_auto(CrdScenario) reordered = SCENARIO(.board = "2c 7d Ks Qs");
    g_assert_true(crd_scenario_equal(&scenario, &same));
    g_assert_false(crd_scenario_equal(&scenario, &reordered));
    g_assert_true(crd_scenario_counts_alike(&scenario, &reordered));
}

static void test_set_aside(void)
{
    static const struct {
        const char *board;
        CrdStreet street;
        const char *in_play;
    } cases[] = {
        {"2cAh7dKsQs", CRD_RIVER, "2cAh7dKsQs"}, {"2cAh7dKsQs", CRD_TURN, "2cAh7dKs"},
        {"2cAh7dKsQs", CRD_FLOP, "2cAh7d"},      {"?Ah7dKsQs", CRD_RIVER, "Ah7d"},
        {"2cAh7d?Qs", CRD_RIVER, "2cAh7d"},      {"????Qs", CRD_RIVER, ""},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(CrdScenario) scenario = SCENARIO(.board = cases[i].board, .street = cases[i].street);
        g_auto(CrdScenario) wanted = SCENARIO(.board = cases[i].in_play, .street = cases[i].street);
        const CrdScenario in_play = crd_scenario_in_play(&scenario);
        g_assert_true(crd_scenario_equal(&in_play, &wanted));
        g_assert_cmpuint(crd_scenario_set_aside(&scenario), ==,
                         scenario.board.cards ^ wanted.board.cards);
    }
}

/* Only a card that is dealt to the board brings the street back to it. */
static void test_street_stays(void)
{
    g_auto(CrdScenario) scenario = SCENARIO(.board = "2cAh7dKs", .street = CRD_FLOP);
    crd_scenario_move_cards(&scenario, cards_from("3c"), CRD_ROLE_DEAD);
    crd_scenario_deal_to_slot(&scenario, 1, crd_card(CRD_THREE, CRD_CLUBS));
    g_auto(CrdScenario) changed = SCENARIO(.board = "2c3c7dKs", .street = CRD_FLOP);
    g_assert_true(crd_scenario_equal(&scenario, &changed));
    crd_scenario_deal_to_slot(&scenario, 3, crd_card(CRD_FOUR, CRD_CLUBS));
    g_assert_cmpint(scenario.street, ==, CRD_TURN);
}

static void test_seats(void)
{
    g_auto(CrdScenario) scenario =
        SCENARIO(.hero = "As", .ranges = {NULL, "KK", NULL, "QQ"}, .seats = 5, .folded = 1 << 4);
    g_assert_cmpuint(crd_scenario_live_seats(&scenario), ==, 0x0f);
    g_assert_cmpuint(crd_scenario_seats_taking_part(&scenario), ==, 0x1b);
    crd_scenario_set_cards(&scenario, crd_seat_role(2), cards_from("As"));
    assert_refused(&scenario, "As is a card of both seat 1 and seat 3");
    crd_scenario_remove_seat(&scenario, 2);
    crd_scenario_remove_seat(&scenario, CRD_OPPONENT);
    g_auto(CrdScenario) left =
        SCENARIO(.hero = "As", .ranges = {NULL, "QQ"}, .seats = 3, .folded = 1 << 2);
    g_assert_true(crd_scenario_equal(&scenario, &left));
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
    g_test_add_func("/scenario/set-aside", test_set_aside);
    g_test_add_func("/scenario/street-stays", test_street_stays);
    g_test_add_func("/scenario/seats", test_seats);
    g_test_add_func("/scenario/copy-outlives-original", test_copy_outlives_original);
    return g_test_run();
}
