/* The Hits page. The comments derive the expected figures. */
#include "gestures.h"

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
    press(fixture, "board_button");
    type_into(fixture, "Cards", "Qh7h2c");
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
    press_mark(fixture, "made", "top-pair:weak-kicker");
    assert_headline(fixture, 4, 16);
}

static void test_pointing(Fixture *fixture)
{
    open_flop(fixture);
    point_at(fixture, "draw", "flush-draw");
    g_assert_cmpfloat(grid_cell(fixture, "JTs")->fill, ==, 0.25);
    g_assert_cmpfloat(grid_cell(fixture, "AA")->fill, ==, 0);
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
    g_assert_cmpfloat(crd_chart_mark(grid, crd_chart_find_mark(grid, "JTs"))->fill, ==, 0.25);
    g_assert_cmpfloat(crd_chart_mark(grid, crd_chart_find_mark(grid, "AA"))->fill, ==, 0);
}

static void test_narrowing_street_by_street(Fixture *fixture)
{
    open_flop(fixture);
    press_mark(fixture, "made", "set");
    press_mark(fixture, "draw", "flush-draw");
    press(fixture, "Use as Range");
    assert_contains(text_of(fixture, "summary"), "4 of 1,176");
    g_assert_cmpstr(text_of(fixture, "range_entry"), ==, "77,JhTh");
    press(fixture, "Three of hearts");
    press_mark(fixture, "made", "flush");
    assert_headline(fixture, 1, 4);
    press(fixture, "Use as Range");
    g_assert_cmpstr(text_of(fixture, "range_entry"), ==, "JhTh");
    for (int i = 0; i < 3; i++)
        press(fixture, "Undo");
    g_assert_cmpstr(text_of(fixture, "range_entry"), ==, "AA,77,AQs,JTs");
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
        press(fixture, "Random Board");
        const CrdCardSet board = crd_model_get_scenario(fixture->model)->board;
        g_assert_cmpint(crd_count_bits(board & crd_cards_of_suit(CRD_SPADES)), ==, 3);
        g_assert_true(crd_cards_have(board, crd_card(CRD_ACE, CRD_SPADES)));
    }
}

int main(int argc, char **argv)
{
    window_tests_init(&argc, &argv);
    add_window_test("/hits/union-counts-once", test_union_counts_once);
    add_window_test("/hits/pointing", test_pointing);
    add_window_test("/hits/large-grid-stays-lit", test_large_grid_stays_lit);
    add_window_test("/hits/narrowing-street-by-street", test_narrowing_street_by_street);
    add_window_test("/hits/by-the-river", test_by_the_river);
    add_window_test("/hits/blockers", test_blockers);
    add_window_test("/hits/random-board", test_random_board);
    return g_test_run();
}
