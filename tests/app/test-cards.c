/* The picker, the cards entry, the street and the deck. */
#include "gestures.h"

#include "app/widgets/toast.h"

static void assert_card_says(Fixture *fixture, const char *card, const char *description)
{
    gtk_test_accessible_assert_property(find_named(fixture, card),
                                        GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description);
}

static void assert_grid_says(Fixture *fixture, const char *type, const char *part)
{
    assert_contains(
        crd_mark_widget_get_description(CRD_MARK_WIDGET(find_mark(fixture, "grid", type))), part);
}

static void test_holding_ace_king(Fixture *fixture)
{
    assert_headline(fixture, 2598960, 2598960);
    press(fixture, "Ace of spades");
    press(fixture, "King of hearts");
    assert_headline(fixture, 2118760, 2118760);
    g_assert_cmpstr(text_of(fixture, "Cards"), ==, "AsKh");
    assert_contains(text_of(fixture, "summary"), "1,225 of 1,326");
    assert_grid_says(fixture, "AA", " 3 of 1,225");
    assert_grid_says(fixture, "AKs", " 2 of 1,225");
    assert_grid_says(fixture, "AKo", " 7 of 1,225");
    press(fixture, "Hands");
    assert_headline(fixture, 1225, 1326);
}

static void test_three_roles(Fixture *fixture)
{
    press(fixture, "Ace of spades");
    press(fixture, "Board");
    press(fixture, "Queen of hearts");
    press(fixture, "Dead");
    press(fixture, "Two of clubs");
    ASSERT_BOARDS(fixture, .hero = "As", .board = "Qh", .dead = "2c");
    assert_card_says(fixture, "Ace of spades", "One of your cards");
    assert_card_says(fixture, "Queen of hearts", "On the board");
    assert_card_says(fixture, "Two of clubs", "Dead");
    g_assert_cmpstr(text_of(fixture, "Cards"), ==, "2c");
    press(fixture, "Board");
    g_assert_cmpstr(text_of(fixture, "Cards"), ==, "Qh");

    press(fixture, "Return All Cards");
    assert_headline(fixture, 2598960, 2598960);
    g_assert_false(gtk_widget_is_sensitive(find_named(fixture, "Return All Cards")));
}

static void test_second_click_returns(Fixture *fixture)
{
    press(fixture, "Ace of spades");
    assert_headline(fixture, 2349060, 2349060);
    press(fixture, "Ace of spades");
    assert_headline(fixture, 2598960, 2598960);
    assert_card_says(fixture, "Ace of spades", "");
}

static void test_another_role_moves(Fixture *fixture)
{
    press(fixture, "Ace of spades");
    press(fixture, "Board");
    press(fixture, "Ace of spades");
    ASSERT_BOARDS(fixture, .board = "As");
}

static void test_secondary_click_kills(Fixture *fixture)
{
    press(fixture, "Flop");
    press(fixture, "Nine of diamonds");
    press_secondary(fixture, "Nine of diamonds");
    press_secondary(fixture, "Two of clubs");
    ASSERT_BOARDS(fixture, .street = CRD_FLOP, .dead = "9d2c");
    press_secondary(fixture, "Nine of diamonds");
    ASSERT_BOARDS(fixture, .street = CRD_FLOP, .dead = "2c");
}

static void test_keyboard(Fixture *fixture)
{
    press(fixture, "Flop");
    gtk_widget_grab_focus(find_named(fixture, "Ace of spades"));
    press_key(fixture, "Right");
    press_key(fixture, "Down");
    press_key(fixture, "Delete");
    ASSERT_BOARDS(fixture, .street = CRD_FLOP, .dead = "Kh");
    press_key(fixture, "Tab");
    g_assert_false(gtk_widget_is_ancestor(focus_of(fixture), find_named(fixture, "picker")));
    press_key(fixture, "<Shift>Tab");
    g_assert_true(focus_of(fixture) == find_named(fixture, "King of hearts"));
}

static void test_full_role_says_so(Fixture *fixture)
{
    type_into(fixture, "Cards", "AsKh");
    press(fixture, "Two of clubs");
    assert_contains(text_of(fixture, "hint"), "only two cards");
    press(fixture, "Board");
    type_into(fixture, "Cards", "QhJh9c8c7c");
    press(fixture, "Two of clubs");
    assert_contains(text_of(fixture, "hint"), "only five cards");
    ASSERT_BOARDS(fixture, .hero = "AsKh", .board = "QhJh9c8c7c");

    press(fixture, "Seven of clubs");
    g_assert_false(gtk_widget_has_css_class(find_named(fixture, "hint"), "error"));
}

static void test_typing(Fixture *fixture)
{
    press(fixture, "Flop");
    type_into(fixture, "Cards", "a♠ 10");
    assert_contains(text_of(fixture, "hint"), "Character 4: “10” is not a card");
    ASSERT_BOARDS(fixture, .street = CRD_FLOP, .hero = "As");
    type_into(fixture, "Cards", "h");
    ASSERT_BOARDS(fixture, .street = CRD_FLOP, .hero = "AsTh");
    g_assert_cmpstr(text_of(fixture, "Cards"), ==, "a♠ 10h");
    assert_card_says(fixture, "Ten of hearts", "One of your cards");
}

static void test_typing_a_taken_card(Fixture *fixture)
{
    press(fixture, "Flop");
    press(fixture, "Ace of spades");
    press(fixture, "Dead");
    type_into(fixture, "Cards", "As");
    assert_contains(text_of(fixture, "hint"), "both one of your cards and dead");
    ASSERT_BOARDS(fixture, .street = CRD_FLOP, .hero = "As");
}

static void test_streets(Fixture *fixture)
{
    press(fixture, "Turn");
    assert_headline(fixture, 270725, 270725);
    press(fixture, "Flop");
    assert_headline(fixture, 22100, 22100);
    press(fixture, "Flop");
    g_assert_true(gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(find_named(fixture, "Flop"))));
}

static void test_board_moves_the_street_on(Fixture *fixture)
{
    press(fixture, "Flop");
    press(fixture, "Board");
    type_into(fixture, "Cards", "Qh7c2d");
    press(fixture, "Ace of spades");
    ASSERT_BOARDS(fixture, .street = CRD_TURN, .board = "Qh7c2dAs");
    g_assert_cmpstr(text_of(fixture, "Cards"), ==, "Qh7c2dAs");

    press(fixture, "Flop");
    assert_toast(fixture, "a flop has only three");
    g_assert_false(gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(find_named(fixture, "Flop"))));
    g_assert_true(gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(find_named(fixture, "Turn"))));
}

static void test_short_deck(Fixture *fixture)
{
    type_into(fixture, "Cards", "As2c");
    choose(fixture, "52 cards", "Short deck: 36 cards, six to ace");
    assert_toast(fixture, "2♣");
    ASSERT_BOARDS(fixture, .deck = CRD_DECK_SHORT, .hero = "As");
    g_assert_false(is_shown(fixture, "Five of hearts"));
    g_assert_true(is_shown(fixture, "Six of hearts"));

    choose(fixture, "36 cards", "Full deck: 52 cards");
    assert_headline(fixture, 2349060, 2349060);
    g_assert_true(is_shown(fixture, "Five of hearts"));
}

static void test_half_typed_text_stays(Fixture *fixture)
{
    type_into(fixture, "cards_entry", "AsK");
    press(fixture, "Hands");
    g_assert_cmpstr(text_of(fixture, "cards_entry"), ==, "AsK");
    press(fixture, "Two of clubs");
    g_assert_cmpstr(text_of(fixture, "cards_entry"), ==, "As2c");
}

static void test_messages_in_quick_succession(Fixture *fixture)
{
    CrdWindow *window = CRD_WINDOW(fixture->window);
    crd_tell(window, "One");
    crd_toast_offer(window, "Press", "win.working");
    press(fixture, "Press");
    g_assert_false(crd_model_get_view(fixture->model)->layout.working);
    g_assert_false(is_shown(fixture, "One"));
    crd_tell(window, "Two");
    crd_toast_offer(window, "Press", "win.working");
    crd_tell(window, "Three");
    settle(fixture);
    assert_toast(fixture, "Three");
    g_assert_false(is_shown(fixture, "Press"));
}

int main(int argc, char **argv)
{
    window_tests_init(&argc, &argv);
    add_window_test("/cards/holding-ace-king", test_holding_ace_king);
    add_window_test("/cards/three-roles", test_three_roles);
    add_window_test("/cards/second-click-returns", test_second_click_returns);
    add_window_test("/cards/another-role-moves", test_another_role_moves);
    add_window_test("/cards/secondary-click-kills", test_secondary_click_kills);
    add_window_test("/cards/keyboard", test_keyboard);
    add_window_test("/cards/full-role-says-so", test_full_role_says_so);
    add_window_test("/cards/typing", test_typing);
    add_window_test("/cards/typing-a-taken-card", test_typing_a_taken_card);
    add_window_test("/cards/streets", test_streets);
    add_window_test("/cards/board-moves-the-street-on", test_board_moves_the_street_on);
    add_window_test("/cards/short-deck", test_short_deck);
    add_window_test("/cards/half-typed-text-stays", test_half_typed_text_stays);
    add_window_test("/cards/messages-in-quick-succession", test_messages_in_quick_succession);
    return g_test_run();
}
