/* Compare in the window. There are C(52,5) = 2,598,960 river boards, and C(50,5) = 2,118,760 once
 * two cards are held. */
#include "gestures.h"

static const char *description_of(Fixture *fixture, const char *chart, const char *key)
{
    return crd_mark_widget_get_description(CRD_MARK_WIDGET(find_mark(fixture, chart, key)));
}

static void pin_and_hold(Fixture *fixture)
{
    press(fixture, "Compare");
    type_cards(fixture, "You", "AsKh");
}

static void test_pin(Fixture *fixture)
{
    g_assert_false(is_shown(fixture, "pinned_question"));
    press(fixture, "Compare");
    assert_contains(text_of(fixture, "compare_advice"), "Now change");
    g_assert_false(crd_model_can_undo(fixture->model));

    type_cards(fixture, "You", "AsKh");
    assert_contains(text_of(fixture, "pinned_question"), "All river boards · No known cards");
    assert_contains(text_of(fixture, "compare_legend"), "percentage points");
    g_assert_cmpstr(text_of(fixture, "compared_figures"), ==, "2,598,960 → 2,118,760");
    g_assert_cmpstr(text_of(fixture, "difference"), ==, "−480,200");
    assert_contains(description_of(fixture, "pairing", "quads"), "Pinned: 624 of 2,598,960");
    assert_contains(description_of(fixture, "grid", "AA"), "Difference: −3");

    press(fixture, "Hands");
    g_assert_cmpstr(text_of(fixture, "difference"), ==, "−101");
    press(fixture, "Counting");
    assert_contains(text_of(fixture, "compare_advice"), "Only the range grid");
}

static void test_swap(Fixture *fixture)
{
    pin_and_hold(fixture);
    press(fixture, "Swap Pinned and Present");
    ASSERT_BOARDS(fixture, .street = CRD_RIVER);
    assert_contains(text_of(fixture, "pinned_question"), "You hold A♠ K♥");
    g_assert_cmpstr(text_of(fixture, "difference"), ==, "+480,200");
}

static void test_nothing_is_lost(Fixture *fixture)
{
    pin_and_hold(fixture);
    press(fixture, "Pin the Present Scenario Instead");
    g_assert_cmpstr(text_of(fixture, "difference"), ==, "±0");
    press(fixture, "Bring It Back");
    g_assert_cmpstr(text_of(fixture, "difference"), ==, "−480,200");

    press(fixture, "Stop Comparing");
    g_assert_false(is_shown(fixture, "pinned_question"));
    ASSERT_BOARDS(fixture, .hero = "AsKh");
    assert_toast(fixture, "put away");
    gtk_widget_activate_action(fixture->window, "win.compare-restore", NULL);
    settle(fixture);
    g_assert_cmpstr(text_of(fixture, "difference"), ==, "−480,200");

    /* The pin stays while Undo takes the cards back. */
    press(fixture, "Undo");
    g_assert_cmpstr(text_of(fixture, "difference"), ==, "±0");
}

/* A flop cannot have five of a suit, so only the pinned scenario gives the page that bar. */
static void test_pinned_only_mark(Fixture *fixture)
{
    press(fixture, "Compare");
    press(fixture, "Flop");
    assert_contains(description_of(fixture, "suit", "5"), "Pinned: 5,148 of 2,598,960");
    press_mark(fixture, "suit", "5");
    assert_headline(fixture, 0, 22100);
}

static void test_export(Fixture *fixture)
{
    pin_and_hold(fixture);
    g_autofree char *path = scratch_path("pairing.csv");
    gtk_widget_activate_action(fixture->window, "win.export-to", "(ss)", "pairing", path);
    WAIT_UNTIL(fixture, g_file_test(path, G_FILE_TEST_EXISTS));
    g_autofree char *csv = file_text(path);
    /* Quads of the 11 whole ranks, with any of 46 kickers. */
    assert_contains(csv, "\nquads,506,");
    assert_contains(csv, ",624,-118,");
}

static void test_narrow_header(Fixture *fixture)
{
    g_assert_false(is_shown(fixture, "page_button"));
    pin_and_hold(fixture);
    gtk_widget_activate_action(fixture->window, "win.side-column", NULL);
    gtk_window_set_default_size(GTK_WINDOW(fixture->window), 800, 600);
    WAIT_UNTIL(fixture, gtk_widget_get_width(fixture->window) <= 800);
    settle(fixture);
    g_assert_false(is_shown(fixture, "page_button"));

    gtk_window_set_default_size(GTK_WINDOW(fixture->window), 640, 600);
    WAIT_UNTIL(fixture, gtk_widget_get_width(fixture->window) <= 640);
    settle(fixture);
    choose(fixture, "page_button", "Hands");
    g_assert_cmpstr(text_of(fixture, "difference"), ==, "−101");
    g_assert_cmpint(gtk_widget_get_width(fixture->window), <=, 640);
}

int main(int argc, char **argv)
{
    window_tests_init(&argc, &argv);
    add_window_test("/compare-bar/pin", test_pin);
    add_window_test("/compare-bar/swap", test_swap);
    add_window_test("/compare-bar/nothing-is-lost", test_nothing_is_lost);
    add_window_test("/compare-bar/pinned-only-mark", test_pinned_only_mark);
    add_window_test("/compare-bar/export", test_export);
    add_window_test("/compare-bar/narrow-header", test_narrow_header);
    return g_test_run();
}
