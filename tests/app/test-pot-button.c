/* The Pot button. */
#include "app/model/edits.h"
#include "gestures.h"

static const char *description_of(Fixture *fixture, const char *key)
{
    return crd_mark_widget_get_description(CRD_MARK_WIDGET(find_mark(fixture, "pot", key)));
}

/* K♠ K♥ against aces wins on two of 44 rivers. */
static void open_pot(Fixture *fixture)
{
    type_cards(fixture, "You", "KsKh");
    type_cards(fixture, "Board", "2c7d9h4s");
    type_into(fixture, "range_entry", "AA");
    g_assert_false(is_shown(fixture, "Pot"));
    press(fixture, "Equity");
    press(fixture, "Pot");
}

static void test_typing(Fixture *fixture)
{
    open_pot(fixture);
    type_into(fixture, "pot_entry", "1,000");
    g_assert_false(has_chart(fixture, "pot"));
    type_into(fixture, "bet_entry", "50");
    assert_contains(description_of(fixture, "needed"), "50 ÷ 1,100");
    assert_contains(description_of(fixture, "call-value"), "Chips: 0");

    type_into(fixture, "bet_entry", "x");
    assert_contains(text_of(fixture, "pot_fault"), "“50x” is not an amount");
    g_assert_cmpfloat(crd_model_get_scenario(fixture->model)->bet, ==, 50);
}

static void test_sizes_and_undo(Fixture *fixture)
{
    open_pot(fixture);
    press(fixture, "Bet a Third of the Pot");
    g_assert_cmpstr(text_of(fixture, "pot_entry"), ==, "100");
    g_assert_cmpstr(text_of(fixture, "bet_entry"), ==, "33.33");
    press(fixture, "Bet the Pot");
    assert_contains(description_of(fixture, "needed"), "33.33%");
    crd_model_undo(fixture->model);
    g_assert_cmpstr(text_of(fixture, "bet_entry"), ==, "33.33");

    press(fixture, "Remove the Pot Odds");
    g_assert_false(has_chart(fixture, "pot"));
    press(fixture, "Undo");
    press(fixture, "Hits");
    assert_contains(description_of(fixture, "defence"), "75.00%");
    press_mark(fixture, "pot", "defence");
    press(fixture, "Show the Working");
    assert_contains(crd_model_get_report(fixture->model)->working->subject, "must defend");
}

static void test_equity_opens_on_your_call(Fixture *fixture)
{
    g_auto(CrdScenario) table = SCENARIO(.hero = "KsKh", .board = "2c7d9h4sJd", .seats = 3);
    table.pot = 100;
    table.bet = 50;
    g_assert_true(crd_model_edit(fixture->model, &table, NULL, NULL));
    press(fixture, "Hits");
    crd_view_show_seat(fixture->model, 2);
    press(fixture, "Equity");
    assert_contains(text_of(fixture, "headline"), "your 3-way equity");
    crd_view_show_seat(fixture->model, 2);
    settle(fixture);
    assert_contains(text_of(fixture, "headline"), "Seat 3’s 3-way equity");
}

int main(int argc, char **argv)
{
    window_tests_init(&argc, &argv);
    add_window_test("/pot-button/typing", test_typing);
    add_window_test("/pot-button/sizes-and-undo", test_sizes_and_undo);
    add_window_test("/pot-button/equity-opens-on-your-call", test_equity_opens_on_your_call);
    return g_test_run();
}
