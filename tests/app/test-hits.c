/* The Hits page. The comments derive the expected figures. */
#include "gestures.h"
#include "notation/card-text.h"

static const CrdMark *grid_cell(Fixture *fixture, const char *type)
{
    const CrdChart *grid = crd_model_get_report(fixture->model)->grid;
    return crd_chart_mark(grid, crd_chart_find_mark(grid, type));
}

static void point_at(Fixture *fixture, const char *chart, const char *key)
{
    gtk_widget_activate_action(fixture->window, "win.point-at", "(ss)", chart, key);
    settle(fixture);
}

/* On Q♥ 7♥ 2♣: AA 6 overpairs, 77 3 sets, AQs 3 top pairs, JTs 4 with one flush draw. */
static void open_flop(Fixture *fixture)
{
    press(fixture, "Flop");
    press(fixture, "Hits");
    type_into(fixture, "range_entry", "AA,77,AQs,JTs");
    type_cards(fixture, "Board", "Qh7h2c");
    assert_headline(fixture, 12, 16);
}

static void test_union_counts_once(Fixture *fixture)
{
    open_flop(fixture);
    press_mark(fixture, "made", "nothing");
    press_mark(fixture, "draw", "flush-draw");
    assert_headline(fixture, 4, 16);
    press_mark(fixture, "made", "top-pair");
    assert_headline(fixture, 7, 16);
    press_mark(fixture, "made", "top-pair:top-kicker");
    assert_headline(fixture, 7, 16);
    press_mark(fixture, "made", "top-pair:top-kicker");
    assert_headline(fixture, 4, 16);
}

static void test_pointing(Fixture *fixture)
{
    open_flop(fixture);
    point_at(fixture, "draw", "flush-draw");
    g_assert_cmpfloat(grid_cell(fixture, "JTs")->range.lit, ==, 0.25);
    g_assert_cmpfloat(grid_cell(fixture, "AA")->range.lit, ==, 0);
    point_at(fixture, "grid", "77");
    assert_contains(
        crd_mark_widget_get_description(CRD_MARK_WIDGET(find_mark(fixture, "made", "set"))),
        "3 of 3");
}

static void test_large_grid_stays_lit(Fixture *fixture)
{
    open_flop(fixture);
    press_mark(fixture, "draw", "flush-draw");
    gtk_widget_activate_action(fixture->window, "win.solo", "s", "grid");
    settle(fixture);
    const CrdChart *grid = crd_report_chart(crd_model_get_report(fixture->model), 0);
    g_assert_cmpfloat(crd_chart_mark(grid, crd_chart_find_mark(grid, "JTs"))->range.lit, ==, 0.25);
    g_assert_cmpfloat(crd_chart_mark(grid, crd_chart_find_mark(grid, "AA"))->range.lit, ==, 0);
}

static void test_narrowing_street_by_street(Fixture *fixture)
{
    open_flop(fixture);
    press_mark(fixture, "made", "set");
    press_mark(fixture, "draw", "flush-draw");
    press(fixture, "Use as Range");
    assert_contains(text_of(fixture, "summary"), "4 of 1,176");
    g_assert_cmpstr(text_of(fixture, "range_entry"), ==, "AA,77,AQs,JTs");
    press(fixture, "Turn: card 4");
    press(fixture, "Three of hearts");
    press_mark(fixture, "made", "flush");
    assert_headline(fixture, 1, 4);
    press(fixture, "Use as Range");
    assert_contains(text_of(fixture, "summary"), "1 of 1,128");
    for (int i = 0; i < 3; i++)
        press(fixture, "Undo");
    assert_contains(text_of(fixture, "summary"), "16 of 1,176");
}

static void test_narrowing_keeps_blocked_combos(Fixture *fixture)
{
    press(fixture, "Hits");
    type_into(fixture, "range_entry", "AJs,ATs,QJs:0.1234567,JTs");
    type_cards(fixture, "You", "AhQc");
    type_cards(fixture, "Board", "Ks8h3h");
    press_secondary(fixture, "Ten of hearts");
    press_mark(fixture, "draw", "flush-draw");
    press(fixture, "Use as Range");
    const CrdScenario *narrowed = &crd_model_get_report(fixture->model)->scenario;
    g_auto(CrdScenario) expected = SCENARIO(.ranges = {NULL, "AhJh,AhTh,QhJh:0.1234567,JhTh"});
    g_assert_true(crd_range_equal(&narrowed->players[CRD_OPPONENT].range->range,
                                  &expected.players[CRD_OPPONENT].range->range));
}

static void test_rows_stay_put(Fixture *fixture)
{
    open_flop(fixture);
    graphene_rect_t before;
    graphene_rect_t after;
    g_assert_true(
        gtk_widget_compute_bounds(find_mark(fixture, "made", "nothing"), fixture->window, &before));
    press_mark(fixture, "made", "top-pair");
    g_assert_true(
        gtk_widget_compute_bounds(find_mark(fixture, "made", "nothing"), fixture->window, &after));
    g_assert_true(graphene_rect_equal(&before, &after));
}

static void test_edit_shows_while_lit(Fixture *fixture)
{
    open_flop(fixture);
    press_mark(fixture, "made", "set");
    gtk_widget_activate_action(fixture->window, "win.paint", "(sbb)", "98o", FALSE, FALSE);
    settle(fixture);
    g_assert_cmpfloat(grid_cell(fixture, "98o")->range.fill, ==, 1);
    g_assert_cmpfloat(grid_cell(fixture, "98o")->range.lit, ==, 0);
    g_assert_cmpfloat(grid_cell(fixture, "87o")->range.fill, ==, 0);
    assert_contains(text_of(fixture, "summary"), "3 of 28 combos");
}

static void test_by_the_river(Fixture *fixture)
{
    open_flop(fixture);
    press(fixture, "By the River");
    press_mark(fixture, "made-later", "quads");
    /* Each set needs its last seven (46 ways); AA both aces; AQs both queens. */
    assert_headline(fixture, 3 * 46 + 6 + 3, 16 * 1081);
}

static void test_blockers(Fixture *fixture)
{
    open_flop(fixture);
    /* The ace of spades is in three combos of AA, and in A♠ Q♠. */
    assert_contains(
        crd_mark_widget_get_description(CRD_MARK_WIDGET(find_mark(fixture, "blockers", "As"))),
        "4 of 12");
}

static void test_random_board(Fixture *fixture)
{
    press(fixture, "Flop");
    press(fixture, "Hits");
    type_into(fixture, "Board filter", "spades = 3 and has A");
    for (int i = 0; i < 3; i++) {
        choose(fixture, "More for Hits", "Random Board");
        const CrdCardSet board = crd_model_get_scenario(fixture->model)->board.cards;
        g_assert_cmpint(crd_count_bits(board & crd_cards_of_suit(CRD_SPADES)), ==, 3);
        g_assert_true(crd_cards_have(board, crd_card(CRD_ACE, CRD_SPADES)));
    }
}

static void test_random_board_spares_picked_cards(Fixture *fixture)
{
    press(fixture, "Hits");
    type_cards(fixture, "Board", "Qh7h");
    for (int i = 0; i < 3; i++) {
        choose(fixture, "More for Hits", "Random Board");
        const CrdCardSet board = crd_model_get_scenario(fixture->model)->board.cards;
        g_assert_cmpint(crd_count_bits(board), ==, CRD_FLOP);
        g_assert_cmphex(board & cards_from("Qh7h"), ==, cards_from("Qh7h"));
    }
}

static void test_random_board_asks(Fixture *fixture)
{
    open_flop(fixture);
    choose(fixture, "More for Hits", "Random Board");
    press_widget(fixture, find_named_in(find_dialog(fixture, "Replace the Board?"), "_Cancel"));
    g_assert_cmphex(crd_model_get_scenario(fixture->model)->board.cards, ==, cards_from("Qh7h2c"));
    type_into(fixture, "Board filter", "spades = 3");
    choose(fixture, "More for Hits", "Random Board");
    press_widget(fixture, find_named_in(find_dialog(fixture, "Replace the Board?"), "Replace"));
    const CrdCardSet board = crd_model_get_scenario(fixture->model)->board.cards;
    g_assert_cmpint(crd_count_bits(board & crd_cards_of_suit(CRD_SPADES)), ==, 3);
}

static CrdStreet street_of(Fixture *fixture)
{
    return crd_model_get_scenario(fixture->model)->street;
}

static void test_street_follows_board(Fixture *fixture)
{
    type_cards(fixture, "Board", "Qh7h2c");
    press(fixture, "Turn: card 4");
    press(fixture, "Hits");
    g_assert_cmpint(street_of(fixture), ==, CRD_FLOP);
    press(fixture, "Nine of hearts");
    press(fixture, "Three of clubs");
    g_assert_cmpint(street_of(fixture), ==, CRD_RIVER);
    g_assert_true(has_chart(fixture, "blockers"));
    press(fixture, "Three of clubs");
    g_assert_cmpint(street_of(fixture), ==, CRD_TURN);
    press(fixture, "Boards");
    g_assert_cmpint(street_of(fixture), ==, CRD_RIVER);
    press(fixture, "Hits");
    for (int i = 0; i < 3; i++)
        press(fixture, "Undo");
    g_assert_cmpint(street_of(fixture), ==, CRD_FLOP);

    press(fixture, "River");
    press(fixture, "Nine of hearts");
    g_assert_cmpint(street_of(fixture), ==, CRD_RIVER);
    g_assert_false(has_chart(fixture, "blockers"));
}

static void test_filter_keeps_its_street(Fixture *fixture)
{
    press(fixture, "Hits");
    type_into(fixture, "Board filter", "monotone");
    press(fixture, "Boards");
    ASSERT_BOARDS(fixture, .street = CRD_FLOP, .filter = "monotone");
}

static void test_random_board_keeps_later_streets(Fixture *fixture)
{
    type_cards(fixture, "Board", "Qh7h2c9s3d");
    press(fixture, "Hits");
    press(fixture, "Flop");
    press(fixture, "Flop: card 2");
    for (int i = 0; i < 10; i++) {
        choose(fixture, "More for Hits", "Random Board");
        const CrdScenario *scenario = crd_model_get_scenario(fixture->model);
        g_autofree char *board = crd_write_role(scenario, CRD_ROLE_BOARD);
        g_assert_true(g_pattern_match_simple("Qh??2c9s3d", board));
        g_assert_cmpint(scenario->street, ==, CRD_FLOP);
    }
}

static void test_narrowing_with_cards_set_aside(Fixture *fixture)
{
    type_cards(fixture, "Board", "Qh7h2cQs");
    type_into(fixture, "Range", "QQ+");
    press(fixture, "Hits");
    press(fixture, "Flop");
    press_mark(fixture, "made", "set");
    press(fixture, "Use as Range");
    /* The queen of spades is back in the deck, so three pairs of queens make the set. */
    assert_contains(text_of(fixture, "summary"), "3 of 1,176");
}

static void test_narrowing_beside_a_draw(Fixture *fixture)
{
    g_auto(CrdScenario) scenario = SCENARIO(.street = CRD_FLOP, .filter = "high = 9", .draw = 4,
                                            .ranges[CRD_OPPONENT] = "AA,AKs");
    g_assert_true(crd_model_edit(fixture->model, &scenario, NULL, NULL));
    press(fixture, "Hits");
    press_mark(fixture, "made", "overpair");
    press(fixture, "Use as Range");
    g_assert_true(g_str_has_prefix(text_of(fixture, "range_entry"), "AA"));
    g_assert_null(strstr(text_of(fixture, "range_entry"), "AKs"));
}

/* You hold any two cards: 1,176 combos, of which 9 are sets. */
static void test_both_ranges(Fixture *fixture)
{
    open_flop(fixture);
    choose(fixture, "One Range", "Opponent against You");
    press_mark(fixture, "made", "beside:set");
    g_assert_cmpstr(crd_model_get_report(fixture->model)->caption.remark, ==,
                    "Opponent: 3 of 16 combos · You: 9 of 1,176 combos");
    choose(fixture, "Both Ranges", "One Range");
    assert_headline(fixture, 3, 16);
}

/* With A♠ A♥ out, 12 × 4 flops are trips, and each makes a full house. */
static void test_kinds_of_board(Fixture *fixture)
{
    press(fixture, "Hits");
    type_into(fixture, "range_entry", "AsAh");
    choose(fixture, "Split By", "Pairing");
    press_mark(fixture, "by-board", "trips");
    assert_headline(fixture, 48, 48);
    g_assert_cmpstr(crd_filter_text(crd_model_get_scenario(fixture->model)->filter), ==,
                    "pairing = trips");
    press_mark(fixture, "by-board", "trips");
    g_assert_null(crd_model_get_scenario(fixture->model)->filter);
}

int main(int argc, char **argv)
{
    window_tests_init(&argc, &argv);
    add_window_test("/hits/union-counts-once", test_union_counts_once);
    add_window_test("/hits/both-ranges", test_both_ranges);
    add_window_test("/hits/kinds-of-board", test_kinds_of_board);
    add_window_test("/hits/pointing", test_pointing);
    add_window_test("/hits/large-grid-stays-lit", test_large_grid_stays_lit);
    add_window_test("/hits/narrowing-street-by-street", test_narrowing_street_by_street);
    add_window_test("/hits/by-the-river", test_by_the_river);
    add_window_test("/hits/blockers", test_blockers);
    add_window_test("/hits/random-board", test_random_board);
    add_window_test("/hits/random-board-spares-picked-cards",
                    test_random_board_spares_picked_cards);
    add_window_test("/hits/random-board-asks", test_random_board_asks);
    add_window_test("/hits/narrowing-keeps-blocked-combos", test_narrowing_keeps_blocked_combos);
    add_window_test("/hits/rows-stay-put", test_rows_stay_put);
    add_window_test("/hits/edit-shows-while-lit", test_edit_shows_while_lit);
    add_window_test("/hits/street-follows-board", test_street_follows_board);
    add_window_test("/hits/filter-keeps-its-street", test_filter_keeps_its_street);
    add_window_test("/hits/random-board-keeps-later-streets",
                    test_random_board_keeps_later_streets);
    add_window_test("/hits/narrowing-with-cards-set-aside", test_narrowing_with_cards_set_aside);
    add_window_test("/hits/narrowing-beside-a-draw", test_narrowing_beside_a_draw);
    return g_test_run();
}
