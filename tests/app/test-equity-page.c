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
    press(fixture, "Curves");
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
    return g_test_run();
}
