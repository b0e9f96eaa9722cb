/* The slots, the picker, the cards entries, the street and the deck. */
#include "gestures.h"

#include "app/widgets/toast.h"
#include "words/glossary.h"

static void assert_card_says(Fixture *fixture, const char *card, const char *description)
{
    gtk_test_accessible_assert_property(find_named(fixture, card),
                                        GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description);
}

/* After what it holds, a slot explains its word. */
static void assert_slot_says(Fixture *fixture, const char *slot, const char *held, const char *term)
{
    g_autofree char *meaning = crd_gloss_explanation(crd_gloss_for_key(term));
    g_autofree char *description = g_strconcat(held, "\n", meaning, NULL);
    assert_card_says(fixture, slot, description);
}

static void assert_target(Fixture *fixture, const char *slot)
{
    gtk_test_accessible_assert_state(find_named(fixture, slot), GTK_ACCESSIBLE_STATE_PRESSED,
                                     GTK_ACCESSIBLE_TRISTATE_TRUE);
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
    assert_slot_says(fixture, "You: card 1", "Ace of spades", "hole-cards");
    assert_slot_says(fixture, "You: card 2", "King of hearts", "hole-cards");
    assert_contains(text_of(fixture, "summary"), "1,225 of 1,326");
    assert_grid_says(fixture, "AA", " 3 of 1,225");
    assert_grid_says(fixture, "AKs", " 2 of 1,225");
    assert_grid_says(fixture, "AKo", " 7 of 1,225");
    press(fixture, "Hands");
    assert_headline(fixture, 1225, 1326);
}

static void test_three_roles(Fixture *fixture)
{
    pick_cards(fixture, "As");
    press(fixture, "Flop: card 1");
    pick_cards(fixture, "Qh");
    press(fixture, "Next dead card");
    pick_cards(fixture, "2c");
    ASSERT_BOARDS(fixture, .hero = "As", .board = "Qh", .dead = "2c");
    assert_card_says(fixture, "Ace of spades", "One of your cards");
    assert_card_says(fixture, "Queen of hearts", "On the board");
    assert_card_says(fixture, "Two of clubs", "Dead");

    press(fixture, "Type or Return Cards");
    g_assert_cmpstr(text_of(fixture, "You: cards"), ==, "As");
    g_assert_cmpstr(text_of(fixture, "Board: cards"), ==, "Qh");
    g_assert_cmpstr(text_of(fixture, "Dead: cards"), ==, "2c");
    press(fixture, "Return All Cards");
    assert_headline(fixture, 2598960, 2598960);
    g_assert_false(gtk_widget_is_sensitive(find_named(fixture, "Return All Cards")));
    assert_target(fixture, "You: card 1");
}

static void test_target_moves_on(Fixture *fixture)
{
    static const char *const steps[][2] = {
        {"You: card 1", "2c"},   {"You: card 2", "As"},    {"Flop: card 1", "7d"},
        {"Flop: card 2", "Kh"},  {"Flop: card 3", "3s"},   {"Turn: card 4", "Qh"},
        {"River: card 5", "4d"}, {"Next dead card", "9s"}, {"Next dead card", "9h"}};
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
        assert_target(fixture, steps[i][0]);
        pick_cards(fixture, steps[i][1]);
    }
    ASSERT_BOARDS(fixture, .hero = "As2c", .board = "7dKh3sQh4d", .dead = "9s9h");
    assert_slot_says(fixture, "You: card 1", "Two of clubs", "hole-cards");
    for (int i = 0; i < 3; i++)
        press(fixture, "Undo");
    assert_target(fixture, "River: card 5");
}

static void test_turn_stays_the_turn(Fixture *fixture)
{
    pick_cards(fixture, "AsKhQh7c2d9s");
    press(fixture, "Flop: card 2");
    assert_target(fixture, "Flop: card 2");
    assert_slot_says(fixture, "Flop: card 2", "Empty", "flop");
    assert_slot_says(fixture, "Turn: card 4", "Nine of spades, set aside", "turn");
    /* C(48,3): the nine is back in the deck until the flop is whole. */
    assert_headline(fixture, 17296, 17296);
    pick_cards(fixture, "8c");
    ASSERT_BOARDS(fixture, .hero = "AsKh", .board = "Qh8c2d9s");
    assert_target(fixture, "River: card 5");

    press(fixture, "You: card 1");
    assert_slot_says(fixture, "You: card 2", "King of hearts", "hole-cards");
    pick_cards(fixture, "3d");
    assert_slot_says(fixture, "You: card 1", "Three of diamonds", "hole-cards");
}

static void test_many_dead_cards(Fixture *fixture)
{
    type_cards(fixture, "Dead", "AsAhAdAcKsKhKdKcQsQhQdQcJsJhJdJcTsThTdTc");
    /* C(32,5) */
    assert_headline(fixture, 201376, 201376);
    g_assert_true(is_shown(fixture, "Dead: card 3"));
    g_assert_false(is_shown(fixture, "Dead: card 12"));
    press(fixture, "Dead: card 1");
    assert_card_says(fixture, "Ace of spades", "");
    assert_slot_says(fixture, "Dead: card 1", "Ace of hearts", "dead");
    assert_target(fixture, "Next dead card");
}

static void test_second_click_returns(Fixture *fixture)
{
    press(fixture, "Ace of spades");
    assert_headline(fixture, 2349060, 2349060);
    press(fixture, "Ace of spades");
    assert_headline(fixture, 2598960, 2598960);
    assert_card_says(fixture, "Ace of spades", "");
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

static void test_slots_by_keyboard(Fixture *fixture)
{
    gtk_widget_grab_focus(find_named(fixture, "Type or Return Cards"));
    gtk_widget_child_focus(find_named(fixture, "slot_row"), GTK_DIR_TAB_BACKWARD);
    g_assert_true(focus_of(fixture) == find_named(fixture, "You: card 1"));
    press_key(fixture, "Right");
    press_key(fixture, "Right");
    g_assert_true(focus_of(fixture) == find_named(fixture, "Flop: card 1"));
    press_key(fixture, "Tab");
    g_assert_false(gtk_widget_is_ancestor(focus_of(fixture), find_named(fixture, "slot_row")));
}

static void test_full_role_says_so(Fixture *fixture)
{
    press(fixture, "Type or Return Cards");
    type_into(fixture, "You: cards", "AsKh2c");
    assert_contains(text_of(fixture, "fault"), "only two cards");
    erase(fixture, "You: cards", 2);
    g_assert_false(is_shown(fixture, "fault"));
    type_into(fixture, "Board: cards", "QhJh9c8c7c2c");
    assert_contains(text_of(fixture, "fault"), "only five cards");
    ASSERT_BOARDS(fixture, .hero = "AsKh", .board = "QhJh9c8c7c");
}

static void test_typing(Fixture *fixture)
{
    press(fixture, "Flop");
    press(fixture, "Type or Return Cards");
    type_into(fixture, "You: cards", "a♠ 10");
    assert_contains(text_of(fixture, "fault"), "Character 4: “10” is not a card");
    ASSERT_BOARDS(fixture, .street = CRD_FLOP, .hero = "As");
    type_into(fixture, "You: cards", "h");
    ASSERT_BOARDS(fixture, .street = CRD_FLOP, .hero = "AsTh");
    g_assert_cmpstr(text_of(fixture, "You: cards"), ==, "a♠ 10h");
    assert_card_says(fixture, "Ten of hearts", "One of your cards");
}

static void test_typing_a_taken_card(Fixture *fixture)
{
    press(fixture, "Flop");
    press(fixture, "Ace of spades");
    press(fixture, "Type or Return Cards");
    type_into(fixture, "Dead: cards", "As");
    assert_contains(text_of(fixture, "fault"), "both one of your cards and dead");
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
    type_cards(fixture, "Board", "Qh7c2d");
    press(fixture, "Turn: card 4");
    pick_cards(fixture, "As");
    ASSERT_BOARDS(fixture, .street = CRD_TURN, .board = "Qh7c2dAs");
    type_cards(fixture, "Board", "3h");
    ASSERT_BOARDS(fixture, .street = CRD_RIVER, .board = "Qh7c2dAs3h");
}

static void test_earlier_street_loses_nothing(Fixture *fixture)
{
    pick_cards(fixture, "KsKhQh7c2dAs3h");
    press(fixture, "Flop");
    assert_slot_says(fixture, "Turn: card 4", "Ace of spades, set aside", "turn");
    /* C(47,2), with all six pairs of aces. */
    assert_grid_says(fixture, "AA", " 6 of 1,081");
    press(fixture, "You: card 2");
    pick_cards(fixture, "Kd");
    for (int page = 0; page < CRD_N_PAGES; page++) {
        gtk_widget_activate_action(fixture->window, "win.page", "s", crd_page_info(page)->name);
        settle(fixture);
        g_assert_cmpint(crd_model_get_scenario(fixture->model)->street, ==, CRD_FLOP);
    }
    press(fixture, "Boards");
    press(fixture, "River");
    ASSERT_BOARDS(fixture, .hero = "KsKd", .board = "Qh7c2dAs3h");
}

static void test_counting_has_no_column(Fixture *fixture)
{
    press(fixture, "Counting");
    g_assert_false(is_shown(fixture, "picker"));
    press(fixture, "Hands");
    g_assert_true(is_shown(fixture, "picker"));
}

static void test_short_deck(Fixture *fixture)
{
    type_cards(fixture, "You", "As2c");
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
    press(fixture, "Type or Return Cards");
    type_into(fixture, "You: cards", "AsK");
    type_into(fixture, "Board: cards", "2c");
    g_assert_cmpstr(text_of(fixture, "You: cards"), ==, "AsK");
    press(fixture, "Return All Cards");
    g_assert_cmpstr(text_of(fixture, "You: cards"), ==, "");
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
    add_window_test("/cards/target-moves-on", test_target_moves_on);
    add_window_test("/cards/turn-stays-the-turn", test_turn_stays_the_turn);
    add_window_test("/cards/many-dead-cards", test_many_dead_cards);
    add_window_test("/cards/slots-by-keyboard", test_slots_by_keyboard);
    add_window_test("/cards/earlier-street-loses-nothing", test_earlier_street_loses_nothing);
    add_window_test("/cards/counting-has-no-column", test_counting_has_no_column);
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
