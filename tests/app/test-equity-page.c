/* The Equity page. The comments derive the expected figures. */
#include "gestures.h"

static const char *description_of(Fixture *fixture, const char *chart, const char *key)
{
    return crd_mark_widget_get_description(CRD_MARK_WIDGET(find_mark(fixture, chart, key)));
}

/* K♠ K♥ against aces on a dry turn wins on the last two kings of 44 rivers. */
static void open_turn(Fixture *fixture)
{
    type_cards(fixture, "You", "KsKh");
    type_cards(fixture, "Board", "2c7d9h4s");
    type_into(fixture, "range_entry", "AA");
    press(fixture, "Equity");
}

static void test_charts(Fixture *fixture)
{
    open_turn(fixture);
    assert_contains(text_of(fixture, "headline"), "4.55%");
    assert_contains(description_of(fixture, "showdown", "win"), "12 of 264");
    assert_contains(description_of(fixture, "heat", "AA"), "95.45%");
    assert_contains(description_of(fixture, "next-card", "Kd"), "Equity: 100%");
    assert_contains(description_of(fixture, "next-card", "Qd"), "Equity: 0%");
    assert_contains(description_of(fixture, "streets", "turn,1"), "Equity: 4.55%");
}

static void test_chart_that_gives_way(Fixture *fixture)
{
    open_turn(fixture);
    g_assert_false(has_chart(fixture, "curves"));
    choose(fixture, "view_button", "Curves");
    g_assert_true(has_chart(fixture, "curves"));
    press(fixture, "Back to All Charts");
    g_assert_true(has_chart(fixture, "showdown"));
}

static void test_follows_the_brush(Fixture *fixture)
{
    open_turn(fixture);
    press_mark(fixture, "grid", "QQ");
    /* Against queens it loses only to the last two queens. */
    assert_contains(description_of(fixture, "showdown", "win"), "264 of 528");
}

static void test_clash(Fixture *fixture)
{
    open_turn(fixture);
    erase(fixture, "range_entry", 2);
    type_into(fixture, "range_entry", "KsKd");
    assert_contains(text_of(fixture, "headline"), "no deal");
    assert_contains(crd_model_get_report(fixture->model)->fault, "Ks block");
}

static void test_top_slider(Fixture *fixture)
{
    /* 1% is 13 combos, which hold the aces and the kings but not the queens too. */
    press(fixture, "Sliders");
    gtk_range_set_value(GTK_RANGE(find_named(fixture, "Top share of hands")), 1);
    settle(fixture);
    g_assert_cmpstr(text_of(fixture, "range_entry"), ==, "1%");
    assert_contains(text_of(fixture, "summary"), "12 of 1,326");
    press(fixture, "Undo");
    g_assert_cmpfloat(gtk_range_get_value(GTK_RANGE(find_named(fixture, "Top share of hands"))), ==,
                      100);
}

static void test_map_deals_a_card(Fixture *fixture)
{
    open_turn(fixture);
    press_mark(fixture, "next-card", "Ks");
    assert_contains(text_of(fixture, "headline"), "4.55%");
    press_mark(fixture, "next-card", "Kd");
    g_assert_cmpint(crd_model_get_scenario(fixture->model)->board.order[CRD_RIVER - 1], ==,
                    crd_card(CRD_KING, CRD_DIAMONDS));
    assert_contains(text_of(fixture, "headline"), "100%");
    press(fixture, "Undo");
    assert_contains(text_of(fixture, "headline"), "4.55%");

    gtk_widget_grab_focus(find_mark(fixture, "next-card", "Kd"));
    press_key(fixture, "Menu");
    press_widget(fixture, find_named_in(find_chart(fixture, "next-card"), "Show the Working"));
    g_assert_true(has_chart(fixture, "working"));
    g_assert_cmpint(crd_count_bits(crd_model_get_scenario(fixture->model)->board.cards), ==, 4);
}

static void test_map_deals_over_a_card_set_aside(Fixture *fixture)
{
    open_turn(fixture);
    press(fixture, "Flop");
    press_mark(fixture, "next-card", "Kd");
    g_auto(CrdScenario) expected =
        SCENARIO(.street = CRD_TURN, .hero = "KsKh", .board = "2c7d9hKd", .ranges = {NULL, "AA"});
    g_assert_true(crd_scenario_equal(crd_model_get_scenario(fixture->model), &expected));
}

/* After a king on 7♦ 2♣ the aces need an ace without the last king: 85 of 990 runouts. */
static void open_two_cards_of_flop(Fixture *fixture, const char *view)
{
    type_cards(fixture, "You", "AsAh");
    type_cards(fixture, "Board", "7d2c");
    type_into(fixture, "range_entry", "KsKh");
    press(fixture, "Equity");
    choose(fixture, "view_button", view);
}

static void test_kind_narrows_the_filter(Fixture *fixture)
{
    open_two_cards_of_flop(fixture, "By Kind of Board");
    press_mark(fixture, "high", "K");
    assert_contains(text_of(fixture, "headline"), "8.59%");
    press_mark(fixture, "high", "K");
    g_assert_null(crd_model_get_scenario(fixture->model)->filter);
}

static void test_table_deals_a_flop(Fixture *fixture)
{
    open_two_cards_of_flop(fixture, "By Flop: Every Flop in a Table");
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(find_named(fixture, "Page of Flops")), 3);
    settle(fixture);
    assert_contains(description_of(fixture, "flops", "Kd7d2c"), "Equity: 8.59%");
    press_mark(fixture, "flops", "Kd7d2c");
    assert_contains(text_of(fixture, "headline"), "8.59%");
    g_assert_true(has_chart(fixture, "next-card"));
    press(fixture, "Undo");
    g_assert_nonnull(find_mark(fixture, "flops", "Kd7d2c"));

    press_mark(fixture, "flop-spread", "900-1000");
    g_assert_true(is_shown(fixture, "List All Flops"));
    press(fixture, "List All Flops");
    g_assert_false(is_shown(fixture, "List All Flops"));
}

int main(int argc, char **argv)
{
    window_tests_init(&argc, &argv);
    add_window_test("/equity-page/charts", test_charts);
    add_window_test("/equity-page/chart-that-gives-way", test_chart_that_gives_way);
    add_window_test("/equity-page/follows-the-brush", test_follows_the_brush);
    add_window_test("/equity-page/clash", test_clash);
    add_window_test("/equity-page/top-slider", test_top_slider);
    add_window_test("/equity-page/map-deals-a-card", test_map_deals_a_card);
    add_window_test("/equity-page/map-deals-over-a-card-set-aside",
                    test_map_deals_over_a_card_set_aside);
    add_window_test("/equity-page/kind-narrows-the-filter", test_kind_narrows_the_filter);
    add_window_test("/equity-page/table-deals-a-flop", test_table_deals_a_flop);
    return g_test_run();
}
