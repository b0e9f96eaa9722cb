/* The Counting page's controls, its triangle and its calculator. */
#include "gestures.h"

static const char calculator[] = "Calculator";
static const char result[] = "calculator_result";

static GtkSpinButton *spin_named(Fixture *fixture, const char *name)
{
    return GTK_SPIN_BUTTON(find_named(fixture, name));
}

static void test_controls_follow_the_page(Fixture *fixture)
{
    g_assert_false(is_shown(fixture, calculator));
    type_into(fixture, "Board filter", "flushi");
    press(fixture, "Counting");
    g_assert_true(is_shown(fixture, calculator));
    g_assert_false(is_shown(fixture, "Board filter"));
    g_assert_false(is_shown(fixture, "Flop"));
    assert_contains(text_of(fixture, "question"), "choose 5 of 52");
    press(fixture, "Boards");
    g_assert_false(is_shown(fixture, calculator));
    assert_contains(text_of(fixture, "question"), "Character 1");
}

static void test_choice(Fixture *fixture)
{
    press(fixture, "Counting");
    assert_contains(text_of(fixture, "headline"), "2,598,960");
    gtk_switch_set_active(GTK_SWITCH(find_named(fixture, "order_switch")), TRUE);
    settle(fixture);
    assert_contains(text_of(fixture, "headline"), "311,875,200");

    gtk_spin_button_set_value(spin_named(fixture, "n_spin"), 3);
    settle(fixture);
    g_assert_cmpint(gtk_spin_button_get_value_as_int(spin_named(fixture, "k_spin")), ==, 3);
    assert_contains(text_of(fixture, "question"), "choose 3 of 3, if order matters");
    g_assert_nonnull(find_mark(fixture, "arrangements", "321"));
}

static void enter(Fixture *fixture, const char *name, const char *text)
{
    gtk_editable_set_text(GTK_EDITABLE(spin_named(fixture, name)), text);
    gtk_spin_button_update(spin_named(fixture, name));
    settle(fixture);
}

static void test_k_before_n(Fixture *fixture)
{
    press(fixture, "Counting");
    enter(fixture, "n_spin", "11");
    enter(fixture, "k_spin", "23");
    assert_contains(text_of(fixture, "question"), "choose 23 of 23");
    enter(fixture, "n_spin", "365");
    assert_contains(text_of(fixture, "question"), "choose 23 of 365");
}

static void test_triangle(Fixture *fixture)
{
    press(fixture, "Counting");
    press_mark(fixture, "triangle", "rule:51,4");
    assert_contains(text_of(fixture, "headline"), "249,900");
    press_mark(fixture, "triangle", "10,4");
    assert_contains(text_of(fixture, "headline"), "210");
    g_assert_cmpint(gtk_spin_button_get_value_as_int(spin_named(fixture, "n_spin")), ==, 10);
    g_assert_cmpint(gtk_spin_button_get_value_as_int(spin_named(fixture, "k_spin")), ==, 4);
}

static void calculate(Fixture *fixture, const char *text, const char *expected)
{
    gtk_editable_set_text(GTK_EDITABLE(find_named(fixture, calculator)), "");
    type_into(fixture, calculator, text);
    WAIT_UNTIL(fixture, !gtk_widget_has_css_class(find_named(fixture, result), "pending"));
    assert_contains(text_of(fixture, result), expected);
}

static void test_calculator(Fixture *fixture)
{
    press(fixture, "Counting");
    calculate(fixture, "6/C(52,2)", "1/221");
    calculate(fixture, "2+<b>", "Character 3");
    gtk_test_accessible_assert_state(find_named(fixture, calculator), GTK_ACCESSIBLE_STATE_INVALID,
                                     GTK_ACCESSIBLE_INVALID_TRUE);
    g_assert_false(gtk_widget_get_sensitive(find_named(fixture, "copy_button")));
    calculate(fixture, "9^9^9^9", "Character");

    calculate(fixture, "20000!", "77,338 digits");
    press(fixture, "copy_button");
    g_auto(GValue) copied = G_VALUE_INIT;
    g_value_init(&copied, G_TYPE_STRING);
    g_assert_true(gdk_content_provider_get_value(
        gdk_clipboard_get_content(gtk_widget_get_clipboard(fixture->window)), &copied, NULL));
    g_assert_cmpuint(strlen(g_value_get_string(&copied)), ==, 77338);
    g_assert_true(g_str_has_prefix(g_value_get_string(&copied), "1819206320"));

    /* The window closes before this one has answered. */
    gtk_editable_set_text(GTK_EDITABLE(find_named(fixture, calculator)), "20000!/19999!");
}

static void test_short_result_after_long(Fixture *fixture)
{
    press(fixture, "Counting");
    calculate(fixture, "2^64-1", "= 18,446,744,073,709,551,615");
    gtk_editable_set_text(GTK_EDITABLE(find_named(fixture, calculator)), "2");
    WAIT_UNTIL(fixture, !gtk_widget_has_css_class(find_named(fixture, result), "pending"));
    g_assert_cmpstr(text_of(fixture, result), ==, "= 2");
    g_assert_true(gtk_label_get_selectable(GTK_LABEL(find_named(fixture, result))));
}

int main(int argc, char **argv)
{
    window_tests_init(&argc, &argv);
    add_window_test("/counting-page/calculator", test_calculator);
    add_window_test("/counting-page/controls-follow-the-page", test_controls_follow_the_page);
    add_window_test("/counting-page/choice", test_choice);
    add_window_test("/counting-page/k-before-n", test_k_before_n);
    add_window_test("/counting-page/short-result-after-long", test_short_result_after_long);
    add_window_test("/counting-page/triangle", test_triangle);
    return g_test_run();
}
