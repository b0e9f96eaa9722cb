/* The controls of the Ask page. The comments derive the expected figures. */
#include "app/widgets/widget.h"
#include "gestures.h"
#include "pages/ask/ask-options.h"

static const char *event_text(Fixture *fixture)
{
    return crd_filter_text(crd_model_get_scenario(fixture->model)->event);
}

static const char *given_text(Fixture *fixture)
{
    return crd_filter_text(crd_model_get_scenario(fixture->model)->given);
}

static GtkWidget *chip_of(Fixture *fixture, const char *row, const char *label)
{
    return find_named_in(find_named(fixture, row), label);
}

static GtkWidget *popover_of(Fixture *fixture, const char *row)
{
    return crd_widget_find(gtk_widget_get_last_child(find_named(fixture, row)), GTK_TYPE_POPOVER);
}

static void press_in_popover(Fixture *fixture, const char *row, const char *choice)
{
    GtkWidget *list = gtk_popover_get_child(GTK_POPOVER(popover_of(fixture, row)));
    press_widget(fixture, find_named_in(list, choice));
}

static void change_chip(Fixture *fixture, const char *row, const char *label, const char *choice)
{
    press_widget(fixture, chip_of(fixture, row, label));
    press_in_popover(fixture, row, choice);
}

static void type_event(Fixture *fixture, const char *text)
{
    press(fixture, "Ask");
    press(fixture, "As Text");
    type_into(fixture, "A as text", text);
}

static void test_chips_write_text(Fixture *fixture)
{
    pick_cards(fixture, "7s7h");
    press(fixture, "Ask");
    press(fixture, "As Text");
    press(fixture, "+ an event");
    GtkWidget *chip = chip_of(fixture, "Event A", "top pair or better");
    change_chip(fixture, "Event A", "top pair or better", "quads");
    g_assert_true(focus_of(fixture) == chip && chip_of(fixture, "Event A", "quads") == chip);
    g_assert_cmpstr(text_of(fixture, "A as text"), ==, "you make quads on flop");
    /* Both other sevens, and any of 48 cards. */
    assert_contains(text_of(fixture, "headline"), "48 of 19,600");

    change_chip(fixture, "Event A", "quads", "Negate");
    g_assert_true(focus_of(fixture) == chip_of(fixture, "Event A", "quads"));
    assert_contains(text_of(fixture, "headline"), "19,552 of 19,600");
    press_key(fixture, "Delete");
    g_assert_true(focus_of(fixture) == find_named(fixture, "+ an event"));

    static const char *const steps[] = {"not you make quads on flop", "you make quads on flop",
                                        "you make top-pair+ on flop", ""};
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
        press(fixture, "Undo");
        g_assert_cmpstr(text_of(fixture, "A as text"), ==, steps[i]);
    }
}

static void test_pickers(Fixture *fixture)
{
    type_event(fixture, "has A on flop");
    change_chip(fixture, "Event A", "the aces", "K");
    press_in_popover(fixture, "Event A", "A");
    g_assert_cmpstr(event_text(fixture), ==, "kings >= 1 on flop");
    /* An empty set waits for its first card. */
    press_in_popover(fixture, "Event A", "Start Afresh");
    g_assert_cmpstr(event_text(fixture), ==, "kings >= 1 on flop");
    press_in_popover(fixture, "Event A", "Q♥");
    assert_contains(text_of(fixture, "headline"), "1,275 of 22,100");
    /* Its choices would be of another event. */
    gtk_widget_activate_action(fixture->window, "win.undo", NULL);
    settle(fixture);
    g_assert_false(gtk_widget_get_visible(popover_of(fixture, "Event A")));

    change_chip(fixture, "Event A", "the board", "you");
    change_chip(fixture, "Event A", "make", "hold a starting hand…");
    change_chip(fixture, "Event A", "QQ+,AKs,AKo", "JJ");
    assert_contains(text_of(fixture, "headline"), "40 of 1,326");
    press_in_popover(fixture, "Event A", "J♠ J♥");
    assert_contains(text_of(fixture, "headline"), "39 of 1,326");
}

static void test_faulty_text(Fixture *fixture)
{
    type_event(fixture, "you hold {AA} or you maek set");
    g_assert_cmpstr(event_text(fixture), ==, "you hold {AA} ");
    g_assert_true(gtk_widget_has_css_class(find_named(fixture, "A as text"), "error"));
    g_assert_true(gtk_widget_has_css_class(fixture->window, "faulty-event"));
    assert_contains(text_of(fixture, "headline"), "6 of 1,326");
    press(fixture, "Boards");
    g_assert_false(gtk_widget_has_css_class(fixture->window, "faulty-event"));
    press(fixture, "Ask");
    change_chip(fixture, "Event A", "you", "the opponent");
    g_assert_cmpstr(text_of(fixture, "A as text"), ==, "opponent holds {AA}");
    g_assert_false(gtk_widget_has_css_class(fixture->window, "faulty-event"));

    type_into(fixture, "B as text", "seat 3 wins");
    g_assert_cmpstr(given_text(fixture), ==, "");
    g_assert_true(gtk_widget_has_css_class(fixture->window, "faulty-given"));
}

static void test_swap_and_clear(Fixture *fixture)
{
    type_event(fixture, "you hold {AA}");
    type_into(fixture, "B as text", "you hold {22+}");
    assert_contains(text_of(fixture, "headline"), "6 of 78");
    choose(fixture, "Menu of A", "Swap A and B");
    assert_contains(text_of(fixture, "headline"), "6 of 6");
    choose(fixture, "Menu of B", "Negate All of It");
    assert_contains(text_of(fixture, "headline"), "72 of 1,320");
    choose(fixture, "Menu of B", "Clear");
    assert_contains(text_of(fixture, "headline"), "78 of 1,326");
}

static void test_removed_seat(Fixture *fixture)
{
    press(fixture, "Add a Seat");
    type_event(fixture, "seat 3 holds {AA}");
    type_into(fixture, "B as text", "opponent holds {KK}");
    gtk_widget_activate_action(fixture->window, "win.remove-seat", "i", CRD_OPPONENT);
    settle(fixture);
    g_assert_cmpstr(event_text(fixture), ==, "opponent holds {AA}");
    g_assert_nonnull(crd_model_get_report(fixture->model)->fault);
    change_chip(fixture, "Condition B", "a missing seat", "you");
    /* 6 × 6 of 6 × 1,225. */
    assert_contains(text_of(fixture, "headline"), "36 of 7,350");
}

static void test_long_event(Fixture *fixture)
{
    enum { N_TESTS = 200, MOST_HEIGHT = 130 };
    g_autoptr(GString) text = g_string_new("has 2");
    for (int i = 1; i < N_TESTS; i++)
        g_string_append(text, " or has A");
    type_event(fixture, "");
    gtk_editable_set_text(GTK_EDITABLE(find_named(fixture, "A as text")), text->str);
    settle(fixture);
    g_assert_cmpint(gtk_widget_get_height(find_named(fixture, "Event A")), <, MOST_HEIGHT);
    press(fixture, "188 more tests ›");
    g_assert_true(is_shown(fixture, "‹ 12 earlier tests"));
    press(fixture, "+ or");
    g_assert_true(is_shown(fixture, "‹ 192 earlier tests") && is_shown(fixture, "make"));
}

static void test_split_by(Fixture *fixture)
{
    const CrdKeyList *keys = &crd_ask_options(crd_model_get_view(fixture->model))->keys;
    press(fixture, "Ask");
    choose(fixture, "Split By", "Highest card");
    change_chip(fixture, "Keys to split by", "on the river", "on the flop");
    g_assert_cmpint(crd_model_get_scenario(fixture->model)->street, ==, CRD_FLOP);
    choose(fixture, "Split By", "How many of the hearts");
    change_chip(fixture, "Keys to split by", "the hearts", "♦");
    const CrdCardSet red = crd_cards_of_suit(CRD_HEARTS) | crd_cards_of_suit(CRD_DIAMONDS);
    g_assert_true(crd_key_lists_equal(
        keys,
        &(CrdKeyList){
            2, {{CRD_KEY_DIMENSION, .dimension = CRD_DIM_HIGH}, {CRD_KEY_COUNT, .cards = red}}}));
    press_in_popover(fixture, "Keys to split by", "Remove");
    g_assert_cmpint(keys->length, ==, 1);

    /* No file could keep the same key twice. */
    press(fixture, "Do Not Split");
    choose(fixture, "Split By", "How many of the hearts");
    choose(fixture, "Split By", "How many of the aces");
    change_chip(fixture, "Keys to split by", "the aces", "Start Afresh");
    press_in_popover(fixture, "Keys to split by", "♥");
    assert_toast(fixture, "already");
    g_assert_cmpuint(keys->keys[1].cards, ==, crd_cards_of_rank(CRD_ACE));
    press_in_popover(fixture, "Keys to split by", "Remove");
    g_assert_cmpint(keys->length, ==, 1);
    press(fixture, "Do Not Split");
    g_assert_false(is_shown(fixture, "Keys to split by"));
}

static void test_undo_keys(Fixture *fixture)
{
    const CrdKeyList *keys = &crd_ask_options(crd_model_get_view(fixture->model))->keys;
    press(fixture, "Ask");
    choose(fixture, "Split By", "Lowest card");
    gtk_widget_activate_action(fixture->window, "win.example", "s", "connectors");
    settle(fixture);
    g_assert_cmpint(keys->keys[0].kind, ==, CRD_KEY_MADE);
    press(fixture, "Undo");
    g_assert_true(crd_key_lists_equal(
        keys, &(CrdKeyList){1, {{CRD_KEY_DIMENSION, .dimension = CRD_DIM_LOW}}}));
    press(fixture, "Undo");
    g_assert_cmpint(keys->length, ==, 0);
    press(fixture, "Redo");
    g_assert_cmpint(keys->length, ==, 1);
}

static void test_first_key_takes_the_street(Fixture *fixture)
{
    press(fixture, "Ask");
    press(fixture, "Set mining against a strong range");
    choose(fixture, "Split By", "Highest card");
    g_assert_cmpint(crd_model_get_scenario(fixture->model)->street, ==, CRD_FLOP);
    assert_contains(text_of(fixture, "headline"), "41,402 of 343,382");
}

static void test_example_and_diagrams(Fixture *fixture)
{
    pick_cards(fixture, "AsKs");
    press(fixture, "Ask");
    press(fixture, "Set mining against a strong range");
    assert_contains(text_of(fixture, "headline"), "41,402 of 343,382");
    press(fixture, "Venn");
    g_assert_true(has_chart(fixture, "venn") && !has_chart(fixture, "area"));
    WAIT_UNTIL(fixture, focus_of(fixture) == find_named(fixture, "Venn"));
    press(fixture, "Undo");
    g_auto(CrdScenario) before = SCENARIO(.hero = "AsKs");
    g_assert_true(crd_scenario_equal(crd_model_get_scenario(fixture->model), &before));

    choose(fixture, "Examples", "Draws");
    press(fixture, "A runner-runner flush");
    assert_contains(text_of(fixture, "headline"), "90 of 2,162");
}

static void test_filter_is_never_unseen(Fixture *fixture)
{
    press(fixture, "Ask");
    g_assert_false(is_shown(fixture, "filter_entry"));
    press_key(fixture, "<Control>f");
    type_into(fixture, "filter_entry", "paired");
    press(fixture, "+ an event");
    g_assert_true(is_shown(fixture, "filter_entry"));
    erase(fixture, "filter_entry", strlen("paired"));
    g_assert_true(is_shown(fixture, "filter_entry"));
    press(fixture, "+ or");
    g_assert_false(is_shown(fixture, "filter_entry"));
}

static void test_ask_about_this(Fixture *fixture)
{
    press(fixture, "Flop");
    type_into(fixture, "filter_entry", "rainbow");
    gtk_widget_grab_focus(find_mark(fixture, "pairing", "one-pair"));
    press_key(fixture, "Menu");
    press(fixture, "Ask About This");
    g_assert_cmpstr(event_text(fixture), ==, "rainbow on flop");
    g_assert_cmpstr(given_text(fixture), ==, "pairing = one-pair on flop");
    /* 13 × 6 × 48 paired flops, of which half have a third suit. */
    assert_contains(text_of(fixture, "headline"), "1,872 of 3,744");
    press(fixture, "Undo");
    g_auto(CrdScenario) before = SCENARIO(.street = CRD_FLOP, .filter = "rainbow");
    g_assert_true(crd_scenario_equal(crd_model_get_scenario(fixture->model), &before));
}

static void test_plain_draw(Fixture *fixture)
{
    pick_cards(fixture, "AsKs");
    type_event(fixture, "has A on flop");
    press(fixture, "Plain Draw");
    g_assert_cmpstr(event_text(fixture), ==, "has A");
    /* Your cards take no part: C(52,5) − C(48,5). */
    assert_contains(text_of(fixture, "headline"), "886,656 of 2,598,960");

    gtk_spin_button_set_value(GTK_SPIN_BUTTON(find_named(fixture, "Cards drawn")), 13);
    settle(fixture);
    change_chip(fixture, "Event A", "has", "Suit pattern");
    change_chip(fixture, "Event A", "suits split 4-3-3-3", "4-4-3-2");
    assert_contains(text_of(fixture, "headline"), "136,852,887,600 of 635,013,559,600");

    press(fixture, "the whole deck");
    press_widget(fixture, find_named_in(find_named(fixture, "The cards in the deck"), "2♣"));
    /* C(51,13) */
    assert_contains(text_of(fixture, "headline"), "of 476,260,169,700");
    for (int i = 0; i < 5; i++)
        gtk_widget_activate_action(fixture->window, "win.undo", NULL);
    settle(fixture);
    g_assert_cmpstr(event_text(fixture), ==, "has A on flop");
    g_assert_false(is_shown(fixture, "Cards drawn"));
}

int main(int argc, char **argv)
{
    window_tests_init(&argc, &argv);
    add_window_test("/ask-page/chips-write-text", test_chips_write_text);
    add_window_test("/ask-page/pickers", test_pickers);
    add_window_test("/ask-page/faulty-text", test_faulty_text);
    add_window_test("/ask-page/swap-and-clear", test_swap_and_clear);
    add_window_test("/ask-page/removed-seat", test_removed_seat);
    add_window_test("/ask-page/long-event", test_long_event);
    add_window_test("/ask-page/split-by", test_split_by);
    add_window_test("/ask-page/undo-keys", test_undo_keys);
    add_window_test("/ask-page/first-key-takes-the-street", test_first_key_takes_the_street);
    add_window_test("/ask-page/example-and-diagrams", test_example_and_diagrams);
    add_window_test("/ask-page/filter-is-never-unseen", test_filter_is_never_unseen);
    add_window_test("/ask-page/ask-about-this", test_ask_about_this);
    add_window_test("/ask-page/plain-draw", test_plain_draw);
    return g_test_run();
}
