/* Painting, typing, opening and copying ranges, and what they do to both pages. */
#include "app/compat/dialogs.h"
#include "app/widgets/widget.h"
#include "gestures.h"

static const char entry[] = "range_entry";

static void assert_range(Fixture *fixture, const char *text, const char *summary)
{
    g_assert_cmpstr(text_of(fixture, entry), ==, text);
    assert_contains(text_of(fixture, "summary"), summary);
}

static void act(Fixture *fixture, const char *action, GVariant *parameter)
{
    g_assert_true(gtk_widget_activate_action_variant(fixture->window, action, parameter));
    settle(fixture);
}

static void test_clicks_write_the_entry(Fixture *fixture)
{
    press_mark(fixture, "grid", "AA");
    press_mark(fixture, "grid", "KK");
    assert_range(fixture, "KK+", "12 of 1,326");
    press_mark(fixture, "grid", "AA");
    assert_range(fixture, "KK", "6 of 1,326");
    press_mark(fixture, "grid", "KK");
    assert_range(fixture, "", "1,326 combos");
}

static void test_brush_and_better(Fixture *fixture)
{
    press(fixture, "Sliders");
    gtk_range_set_value(GTK_RANGE(find_named(fixture, "Brush weight")), 25);
    act(fixture, "win.paint", g_variant_new("(sbb)", "ATs", TRUE, FALSE));
    assert_range(fixture, "ATs+:0.25", "4 of 1,326");
    /* Put away, the brush is whole again. */
    press(fixture, "Sliders");
    press_mark(fixture, "grid", "22");
    assert_contains(text_of(fixture, "summary"), "10 of 1,326");
}

static void test_a_stroke_is_one_step(Fixture *fixture)
{
    press_mark(fixture, "grid", "22");
    act(fixture, "win.paint", g_variant_new("(sbb)", "AA", FALSE, FALSE));
    act(fixture, "win.paint", g_variant_new("(sbb)", "KK", FALSE, TRUE));
    act(fixture, "win.paint", g_variant_new("(sbb)", "22", FALSE, TRUE));
    assert_contains(text_of(fixture, "summary"), "18 of 1,326");
    press(fixture, "Undo");
    assert_range(fixture, "22", "6 of 1,326");
}

static void test_single_combos(Fixture *fixture)
{
    gtk_widget_activate_action(find_mark(fixture, "grid", "AKs"), "chart.open-combos", "s", "AKs");
    settle(fixture);
    press(fixture, "A♥ K♥\n0%");
    assert_range(fixture, "AhKh", "1 of 1,326");
    g_assert_true(is_shown(fixture, "A♥ K♥\n100%"));
}

static void test_closing_frees_an_open_popover(Fixture *fixture)
{
    g_autoptr(CrdModel) model =
        crd_model_new(crd_model_get_scenario(fixture->model), crd_model_get_view(fixture->model));
    Fixture other = *fixture;
    other.model = model;
    other.window = GTK_WIDGET(crd_open_window(NULL, model));
    settle(&other);
    gtk_widget_activate_action(find_mark(&other, "grid", "AKs"), "chart.open-combos", "s", "AKs");
    settle(&other);
    GtkWidget *popover = g_object_ref(gtk_widget_get_ancestor(focus_of(&other), GTK_TYPE_POPOVER));
    gtk_window_destroy(GTK_WINDOW(other.window));
    settle(fixture);
    g_assert_finalize_object(popover);
}

static void test_fault_keeps_the_last_range(Fixture *fixture)
{
    type_into(fixture, entry, "QQ+,AZs");
    assert_range(fixture, "QQ+,AZs", "18 of 1,326");
    assert_contains(text_of(fixture, "message"), "Character 5");
    assert_contains(text_of(fixture, "message"), "AZs");
}

static void test_notice(Fixture *fixture)
{
    type_into(fixture, entry, "T9s+");
    assert_contains(text_of(fixture, "message"), "T9s");
    g_assert_false(gtk_widget_has_css_class(find_named(fixture, "message"), "error"));
}

static void test_two_ranges(Fixture *fixture)
{
    type_into(fixture, entry, "AA");
    press(fixture, "You");
    assert_range(fixture, "", "1,326 combos");
    press_mark(fixture, "grid", "KK");
    /* Each of the 6 × 6 pairs of holdings leaves C(48,5) boards. */
    assert_contains(text_of(fixture, "headline"), "61,642,944");
    press(fixture, "Opponent");
    assert_range(fixture, "AA", "6 of 1,326");

    press(fixture, "Sort by Largest Change");
    g_assert_true(has_chart(fixture, "changes"));
    gtk_switch_set_active(GTK_SWITCH(find_named(fixture, "ranges_switch")), FALSE);
    settle(fixture);
    assert_headline(fixture, 2598960, 2598960);
    g_assert_false(has_chart(fixture, "changes"));
}

static void test_hands_page(Fixture *fixture)
{
    press(fixture, "Hands");
    type_into(fixture, entry, "QQ+,AK");
    assert_contains(
        crd_mark_widget_get_description(CRD_MARK_WIDGET(find_mark(fixture, "dots", "AA"))),
        "6 of 34");
    press(fixture, "Ace of spades");
    assert_headline(fixture, 34 - 3 - 4, 1275);
}

static void test_short_deck(Fixture *fixture)
{
    type_into(fixture, entry, "AA,32s");
    act(fixture, "win.deck", g_variant_new_string("short"));
    assert_contains(text_of(fixture, "summary"), "6 of 630");
    press(fixture, "Undo");
    assert_range(fixture, "AA,32s", "10 of 1,326");
}

static bool drop_on(GObject *target, const GValue *value)
{
    gboolean taken = FALSE;
    g_signal_emit_by_name(target, "drop", value, 0.0, 0.0, &taken);
    return taken;
}

static void test_drop_that_outlives_its_window(Fixture *fixture)
{
    g_autoptr(CrdModel) model =
        crd_model_new(crd_model_get_scenario(fixture->model), crd_model_get_view(fixture->model));
    GtkWidget *window = GTK_WIDGET(crd_open_window(NULL, model));
    g_autoptr(GObject) target = controller_of(window, GTK_TYPE_DROP_TARGET);
    gtk_window_destroy(GTK_WINDOW(window));
    g_auto(GValue) text = G_VALUE_INIT;
    g_value_set_static_string(g_value_init(&text, G_TYPE_STRING), "AA");
    g_assert_false(drop_on(target, &text));
    g_assert_false(crd_model_can_undo(model));
}

static void test_open_and_drop(Fixture *fixture)
{
    g_autofree char *path = scratch_path("range.txt");
    g_assert_true(g_file_set_contents(path, "# early\r\n[50]AA[/50]\r\nKK\r\n", -1, NULL));
    act(fixture, "win.open-file", g_variant_new_string(path));
    assert_contains(text_of(fixture, "summary"), "9 of 1,326");

    g_assert_true(g_file_set_contents(path, "QQ\nAZs\n", -1, NULL));
    g_auto(GValue) file = G_VALUE_INIT;
    g_value_take_object(g_value_init(&file, G_TYPE_FILE), g_file_new_for_path(path));
    g_autoptr(GObject) target = controller_of(fixture->window, GTK_TYPE_DROP_TARGET);
    g_assert_true(drop_on(target, &file));
    settle(fixture);
    assert_toast(fixture, "line 2");
    assert_contains(text_of(fixture, "summary"), "9 of 1,326");
}

static void test_copy_and_paste(Fixture *fixture)
{
    type_into(fixture, entry, "QQ+,AKs:0.5");
    choose(fixture, "Library", "Tags, for Flopzilla and GTO+");
    choose(fixture, "Library", "Clear");
    assert_range(fixture, "", "1,326 combos");
    choose(fixture, "Library", "Paste");
    WAIT_UNTIL(fixture, *text_of(fixture, entry));
    settle(fixture);
    assert_range(fixture, "QQ+,[50]AKs[/50]", "20 of 1,326");
}

static void test_copy_says_what_is_lost(Fixture *fixture)
{
    type_into(fixture, entry, "AA,AhKh,KK:0.001");
    choose(fixture, "Library", "Whole Types, for TexasSolver");
    assert_toast(fixture, "their combos: AKs.");
    assert_toast(fixture, "left out: KK.");
    choose(fixture, "Library", "Clear");
    choose(fixture, "Library", "Paste");
    WAIT_UNTIL(fixture, *text_of(fixture, entry));
    g_assert_cmpstr(text_of(fixture, entry), ==, "AA,AKs:0.25");
}

static GtkWidget *find_chooser(Fixture *fixture)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    for (const GList *link = windows; link; link = link->next) {
        if (crd_widget_find(link->data, CRD_TYPE_ALERT) && gtk_widget_get_mapped(link->data))
            return link->data;
    }
    return NULL;
}

static void choose_range(Fixture *fixture, guint position)
{
    WAIT_UNTIL(fixture, find_chooser(fixture));
    gtk_widget_activate_action(find_named_in(find_chooser(fixture), "Ranges"), "list.activate-item",
                               "u", position);
    settle(fixture);
    g_assert_null(find_chooser(fixture));
}

static void test_choice_among_ranges(Fixture *fixture)
{
    g_autofree char *path = scratch_path("range.json");
    g_assert_true(g_file_set_contents(path, "{\"call\": \"22\", \"raise\": \"KK+\"}", -1, NULL));
    act(fixture, "win.open-file", g_variant_new_string(path));
    choose_range(fixture, 1);
    assert_range(fixture, "KK+", "12 of 1,326");

    gdk_clipboard_set_text(gtk_widget_get_clipboard(fixture->window), "#Range0#QQ\n#Range1#AKs\n");
    choose(fixture, "Library: raise", "Paste");
    choose_range(fixture, 0);
    assert_range(fixture, "QQ", "6 of 1,326");

    g_auto(GValue) text = G_VALUE_INIT;
    g_value_set_static_string(g_value_init(&text, G_TYPE_STRING), "UTG\tAA\nBTN\tAK\n");
    g_autoptr(GObject) target = controller_of(fixture->window, GTK_TYPE_DROP_TARGET);
    g_assert_true(drop_on(target, &text));
    choose_range(fixture, 1);
    assert_range(fixture, "AKs,AKo", "16 of 1,326");
    press(fixture, "Undo");
    assert_range(fixture, "QQ", "6 of 1,326");
}

static void paste_over_entry(Fixture *fixture, const char *text)
{
    GtkEditable *line = gtk_editable_get_delegate(GTK_EDITABLE(find_named(fixture, entry)));
    gdk_clipboard_set_text(gtk_widget_get_clipboard(fixture->window), text);
    gtk_editable_select_region(line, 0, -1);
    gtk_widget_activate_action(GTK_WIDGET(line), "clipboard.paste", NULL);
}

static void test_sheets_in_the_entry(Fixture *fixture)
{
    static const char actions[] = "Hand,Call,Raise\nQQ,0.5,0.5\nAJs,1,0\n";
    paste_over_entry(fixture, "AA\t100%\nKK\t50%\n");
    WAIT_UNTIL(fixture, *text_of(fixture, entry));
    settle(fixture);
    assert_range(fixture, "AA,KK:0.5", "9 of 1,326");
    paste_over_entry(fixture, actions);
    WAIT_UNTIL(fixture, find_chooser(fixture));
    gtk_window_close(GTK_WINDOW(find_chooser(fixture)));
    assert_range(fixture, "AA,KK:0.5", "9 of 1,326");
    paste_over_entry(fixture, actions);
    choose_range(fixture, 0);
    assert_range(fixture, "QQ:0.5,AJs", "7 of 1,326");
}

/* An edit leaves the grid to be drawn soon after, by when the model may have gone. */
static void test_panel_outlives_its_window(Fixture *fixture)
{
    g_auto(CrdScenario) scenario = SCENARIO(.hero = "AsKh");
    CrdModel *model =
        crd_model_new(crd_model_get_scenario(fixture->model), crd_model_get_view(fixture->model));
    GtkWidget *window = GTK_WIDGET(crd_open_window(NULL, model));
    GtkWidget *summary = find_named_in(window, "summary");
    GtkWidget *panel =
        g_object_ref(gtk_widget_get_ancestor(summary, g_type_from_name("CrdRangePanel")));
    g_assert_true(crd_model_edit(model, &scenario, NULL, NULL));
    gtk_window_destroy(GTK_WINDOW(window));
    g_assert_finalize_object(model);
    g_assert_false(g_idle_remove_by_data(panel));
    g_object_unref(panel);
}

int main(int argc, char **argv)
{
    window_tests_init(&argc, &argv);
    add_window_test("/ranges/clicks-write-the-entry", test_clicks_write_the_entry);
    add_window_test("/ranges/brush-and-better", test_brush_and_better);
    add_window_test("/ranges/a-stroke-is-one-step", test_a_stroke_is_one_step);
    add_window_test("/ranges/single-combos", test_single_combos);
    add_window_test("/ranges/closing-frees-an-open-popover", test_closing_frees_an_open_popover);
    add_window_test("/ranges/fault-keeps-the-last-range", test_fault_keeps_the_last_range);
    add_window_test("/ranges/notice", test_notice);
    add_window_test("/ranges/two-ranges", test_two_ranges);
    add_window_test("/ranges/hands-page", test_hands_page);
    add_window_test("/ranges/short-deck", test_short_deck);
    add_window_test("/ranges/open-and-drop", test_open_and_drop);
    add_window_test("/ranges/copy-and-paste", test_copy_and_paste);
    add_window_test("/ranges/copy-says-what-is-lost", test_copy_says_what_is_lost);
    add_window_test("/ranges/choice-among-ranges", test_choice_among_ranges);
    add_window_test("/ranges/sheets-in-the-entry", test_sheets_in_the_entry);
    add_window_test("/ranges/panel-outlives-its-window", test_panel_outlives_its_window);
    add_window_test("/ranges/drop-that-outlives-its-window", test_drop_that_outlives_its_window);
    return g_test_run();
}
