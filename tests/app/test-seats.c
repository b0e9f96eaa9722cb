/* The seats' chips, and what the ranges of several seats do. */
#include "gestures.h"

static const CrdScenario *scenario_of(Fixture *fixture)
{
    return crd_model_get_scenario(fixture->model);
}

static int seat_in_view(Fixture *fixture)
{
    return (int)crd_model_get_view(fixture->model)->question.player;
}

static void assert_says(Fixture *fixture, const char *name, const char *description)
{
    gtk_test_accessible_assert_property(find_named(fixture, name),
                                        GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description);
}

static void assert_scenario(Fixture *fixture, ScenarioText text)
{
    g_auto(CrdScenario) expected = scenario_from(text);
    g_assert_true(crd_scenario_equal(scenario_of(fixture), &expected));
}

static void choose_for(Fixture *fixture, const char *seat, const char *item)
{
    press_secondary(fixture, seat);
    press(fixture, item);
}

static void add_seats(Fixture *fixture, int count)
{
    for (int i = 0; i < count; i++)
        press(fixture, "Add a Seat");
}

static void test_first_minute(Fixture *fixture)
{
    pick_cards(fixture, "AsKh");
    press_mark(fixture, "grid", "QQ");
    pick_cards(fixture, "Qh7c2d");
    assert_scenario(fixture,
                    (ScenarioText){.hero = "AsKh", .board = "Qh7c2d", .ranges = {NULL, "QQ"}});
}

static void test_any_seat_holds_cards(Fixture *fixture)
{
    pick_cards(fixture, "AsKh");
    press(fixture, "Opponent");
    pick_cards(fixture, "QsQh");
    g_assert_cmphex(scenario_of(fixture)->players[CRD_OPPONENT].cards, ==, cards_from("QsQh"));
    g_assert_cmpstr(text_of(fixture, "holding"), ==, "Opponent holds Q♠ Q♥");
    g_assert_false(is_shown(fixture, "Range"));
    assert_says(fixture, "You", "A♠ K♥");
    press_mark(fixture, "grid", "JJ");
    assert_toast(fixture, "two cards replace its range");

    press(fixture, "You");
    g_assert_cmpstr(text_of(fixture, "holding"), ==, "You hold A♠ K♥");
    assert_says(fixture, "Queen of spades", "In a hand: Opponent");
    /* Its slot comes into sight, and takes the next card. */
    pick_cards(fixture, "QsJs");
    assert_says(fixture, "Opponent: card 1",
                "Jack of spades\nHole cards: A player’s two private cards.");
}

static void test_painted_seat_waits_for_no_cards(Fixture *fixture)
{
    add_seats(fixture, 1);
    press_mark(fixture, "grid", "AA");
    pick_cards(fixture, "Qh");
    assert_scenario(fixture, (ScenarioText){.board = "Qh", .ranges = {NULL, NULL, "AA"}});
}

static void test_ten_seats(Fixture *fixture)
{
    add_seats(fixture, 8);
    g_assert_cmpint(seat_in_view(fixture), ==, 9);
    g_assert_false(is_shown(fixture, "Add a Seat"));
    gtk_widget_activate_action(fixture->window, "win.add-seat", NULL);
    assert_toast(fixture, "only ten seats");

    gtk_window_set_default_size(GTK_WINDOW(fixture->window), 800, 600);
    WAIT_UNTIL(fixture, gtk_widget_get_width(fixture->window) <= 800);
    settle(fixture);
    GtkWidget *chips = find_named(fixture, "chips");
    for (GtkWidget *chip = gtk_widget_get_first_child(chips); chip;
         chip = gtk_widget_get_next_sibling(chip)) {
        graphene_rect_t bounds;
        if (gtk_widget_get_mapped(chip) && gtk_widget_compute_bounds(chip, chips, &bounds))
            g_assert_cmpfloat(bounds.origin.x + bounds.size.width, <=, gtk_widget_get_width(chips));
    }
    g_assert_true(is_shown(fixture, "Seat 9"));

    for (int seats = 9; seats >= CRD_MIN_SEATS; seats--) {
        press(fixture, "Undo");
        g_assert_cmpint(seat_in_view(fixture), ==, seats - 1);
    }
}

static void test_fold(Fixture *fixture)
{
    choose(fixture, "Opponent: Menu", "Fold");
    assert_toast(fixture, "two players who have not folded");
    add_seats(fixture, 1);
    choose_for(fixture, "Opponent", "Fold");
    assert_scenario(fixture, (ScenarioText){.seats = 3, .folded = 1 << CRD_OPPONENT});
    assert_says(fixture, "Opponent", "Folded");
    choose_for(fixture, "Seat 3", "Remove");
    g_assert_cmpint(scenario_of(fixture)->n_seats, ==, 3);
    choose_for(fixture, "Opponent", "Unfold");
    assert_scenario(fixture, (ScenarioText){.seats = 3});
    press(fixture, "Undo");
    choose_for(fixture, "Opponent", "Remove");
    assert_scenario(fixture, (ScenarioText){0});
}

static void test_remove(Fixture *fixture)
{
    static const char *const ranges[] = {"AA", "KK", "QQ"};
    for (size_t i = 0; i < G_N_ELEMENTS(ranges); i++) {
        add_seats(fixture, 1);
        type_into(fixture, "Range", ranges[i]);
    }
    press(fixture, "Seat 4");
    choose_for(fixture, "Seat 3", "Remove");
    g_assert_cmpstr(text_of(fixture, "Range"), ==, "KK");
    press(fixture, "Seat 4");
    gtk_widget_grab_focus(find_named(fixture, "Seat 4"));
    press_key(fixture, "Menu");
    press(fixture, "Remove");
    g_assert_cmpint(seat_in_view(fixture), ==, 2);
    press(fixture, "Undo");
    press(fixture, "Undo");
    assert_scenario(fixture, (ScenarioText){.ranges = {NULL, NULL, "AA", "KK", "QQ"}});
    press(fixture, "Seat 5");
    press(fixture, "Redo");
    g_assert_cmpstr(text_of(fixture, "Range"), ==, "QQ");
}

static void test_rename(Fixture *fixture)
{
    const char *name = "<b>_B&B %s";
    choose(fixture, "Opponent: Menu", "Rename…");
    GtkWidget *dialog = find_dialog(fixture, "Name of the Seat");
    gtk_editable_set_text(GTK_EDITABLE(find_named_in(dialog, "Name")), name);
    press_widget(fixture, find_named_in(dialog, "_Rename"));
    press(fixture, name);
    pick_cards(fixture, "QsQh");
    g_assert_cmpstr(text_of(fixture, "holding"), ==, "<b>_B&B %s holds Q♠ Q♥");
    for (int i = 0; i < 3; i++)
        press(fixture, "Undo");
    g_assert_true(is_shown(fixture, "Opponent"));
}

static void test_pinned_has_fewer_seats(Fixture *fixture)
{
    pick_cards(fixture, "AsKhQh7c2d9s");
    gtk_widget_activate_action(fixture->window, "win.compare", NULL);
    add_seats(fixture, 1);
    press_mark(fixture, "grid", "JJ");
    for (int page = 0; page < CRD_N_PAGES; page++) {
        gtk_widget_activate_action(fixture->window, "win.page", "s", crd_page_info(page)->name);
        settle(fixture);
        g_assert_cmpint(crd_model_get_report(fixture->model)->view.question.player, ==, 2);
    }
    gtk_widget_activate_action(fixture->window, "win.compare-swap", NULL);
    settle(fixture);
    g_assert_cmpint(seat_in_view(fixture), ==, CRD_OPPONENT);
}

static void test_lesson_has_fewer_seats(Fixture *fixture)
{
    add_seats(fixture, 2);
    g_auto(CrdScenario) step = CRD_SCENARIO_INIT;
    crd_model_set_aside(fixture->model, &step);
    settle(fixture);
    g_assert_cmpint(seat_in_view(fixture), ==, CRD_OPPONENT);
    g_assert_false(is_shown(fixture, "Seat 3"));
    crd_model_bring_back(fixture->model);
    settle(fixture);
    g_assert_true(is_shown(fixture, "Seat 4: card 1"));
}

static void test_account_for_the_ranges(Fixture *fixture)
{
    press(fixture, "Hands");
    type_into(fixture, "Range", "KK+");
    g_assert_false(is_shown(fixture, "ranges_switch"));
    press(fixture, "You");
    type_into(fixture, "Range", "AA");
    press(fixture, "Opponent");
    gtk_switch_set_active(GTK_SWITCH(find_named(fixture, "ranges_switch")), TRUE);
    settle(fixture);
    g_assert_true(crd_model_get_report(fixture->model)->view.question.all_ranges);
    press(fixture, "Hits");
    g_assert_true(gtk_switch_get_active(GTK_SWITCH(find_named(fixture, "ranges_switch"))));

    /* The Boards page has an option of its own. */
    gtk_switch_set_active(GTK_SWITCH(find_named(fixture, "ranges_switch")), FALSE);
    press(fixture, "Boards");
    g_assert_true(gtk_switch_get_active(GTK_SWITCH(find_named(fixture, "ranges_switch"))));
    /* With a flop, the exact count of three seats is quick under the sanitizers too. */
    pick_cards(fixture, "Qh7c2d");
    press(fixture, "Equity");
    g_assert_false(is_shown(fixture, "ranges_switch"));
    add_seats(fixture, 1);
    assert_contains(text_of(fixture, "question"), "accounting for the ranges");

    press(fixture, "Hands");
    choose_for(fixture, "Seat 3", "Fold");
    g_assert_false(is_shown(fixture, "ranges_switch"));
    assert_contains(text_of(fixture, "ranges_note"), "folded seat");
}

int main(int argc, char **argv)
{
    window_tests_init(&argc, &argv);
    add_window_test("/seats/first-minute", test_first_minute);
    add_window_test("/seats/any-seat-holds-cards", test_any_seat_holds_cards);
    add_window_test("/seats/painted-seat-waits-for-no-cards", test_painted_seat_waits_for_no_cards);
    add_window_test("/seats/ten-seats", test_ten_seats);
    add_window_test("/seats/fold", test_fold);
    add_window_test("/seats/remove", test_remove);
    add_window_test("/seats/rename", test_rename);
    add_window_test("/seats/pinned-has-fewer-seats", test_pinned_has_fewer_seats);
    add_window_test("/seats/lesson-has-fewer-seats", test_lesson_has_fewer_seats);
    add_window_test("/seats/account-for-the-ranges", test_account_for_the_ranges);
    return g_test_run();
}
