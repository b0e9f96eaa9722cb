/* Groups and keeps in the window. The comments derive the expected figures. */
#include "gestures.h"
#include "storage/scenario-file.h"

static const char range[] = "22+,A2s+,K9s+,Q9s+,J9s+,T9s,98s,ATo+,KTo+,QJo";

static void act(Fixture *fixture, const char *action, const char *first, const char *second)
{
    g_assert_true(
        gtk_widget_activate_action(fixture->window, action, second ? "(ss)" : "s", first, second));
    settle(fixture);
}

/* "Value 66, Bluff 15" */
static void assert_bars(Fixture *fixture, const char *id, const char *expected)
{
    const CrdChart *chart = crd_report_find_chart(crd_model_get_report(fixture->model), id);
    g_autoptr(GString) bars = g_string_new(NULL);
    g_assert_nonnull(chart);
    CRD_FOR_EACH_MARK (mark, chart)
        g_string_append_printf(bars, "%s%s %s", bars->len ? ", " : "", mark->label,
                               mark->figure.text);
    g_assert_cmpstr(bars->str, ==, expected);
}

static bool says(GtkWidget *widget, const char *text)
{
    if (!gtk_widget_get_mapped(widget))
        return false;
    bool found = GTK_IS_LABEL(widget) && strstr(gtk_label_get_text(GTK_LABEL(widget)), text);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = says(child, text);
    return found;
}

static const char *question_of(Fixture *fixture)
{
    return crd_model_get_report(fixture->model)->caption.question;
}

static const CrdMark *grid_cell(Fixture *fixture, const char *type)
{
    const CrdChart *grid = crd_model_get_report(fixture->model)->grid;
    return crd_chart_mark(grid, crd_chart_find_mark(grid, type));
}

static void open_flop(Fixture *fixture)
{
    press(fixture, "Hits");
    gtk_editable_set_text(GTK_EDITABLE(find_named(fixture, "range_entry")), range);
    type_cards(fixture, "Board", "Ks8h3h");
}

/* Value is 9 sets, 6 aces and 51 top pairs. Bluff is the 20 pairs of hearts, less 5 with a king. */
static void open_with_groups(Fixture *fixture)
{
    open_flop(fixture);
    choose(fixture, "Add a Group", "Value, Bluff and Check");
    assert_bars(fixture, "groups", "Value 66, Bluff 15, Check 156");
}

static void assert_export(Fixture *fixture, const char *chart, const char *part)
{
    g_autofree char *name = g_strconcat(chart, ".csv", NULL);
    g_autofree char *path = scratch_path(name);
    g_autofree char *csv = NULL;
    act(fixture, "win.export-to", chart, path);
    g_assert_true(g_file_get_contents(path, &csv, NULL, NULL));
    assert_contains(csv, part);
}

static void test_flop_to_river(Fixture *fixture)
{
    open_with_groups(fixture);
    g_assert_true(says(fixture->window, "4.4 Value to 1 Bluff"));
    g_assert_true(says(fixture->window, "66 · 27.85%"));
    assert_bars(fixture, "streets", "Dealt 266, Flop 237, To the turn 81");
    g_assert_cmpfloat(grid_cell(fixture, "A5s")->range.groups[0].fill, ==, 0.25);
    g_assert_cmpint(grid_cell(fixture, "A5s")->range.groups[0].tone, ==, crd_group_tone(1));

    press(fixture, "Turn: card 4");
    pick_cards(fixture, "6c");
    assert_contains(question_of(fixture), "narrowed to 81 combos");
    g_assert_cmpfloat(grid_cell(fixture, "A5s")->range.gone, ==, 0.75);
    choose(fixture, "Add a Group", "Value, Bluff and Check");
    /* The ace-six of hearts now has a pair. */
    assert_bars(fixture, "groups", "Value 66, Bluff 14, Check 1");
    g_assert_true(says(fixture->window, "Stopped on the flop: Check"));
    /* The queen of hearts is in three king-queens and four draws. */
    pick_cards(fixture, "Qh");
    assert_bars(fixture, "streets", "Dealt 266, Flop 237, Turn 81, River 73");

    /* The ace of hearts is in 3 aces, 3 ace-kings and 9 draws. Under that ace, the kings without
     * one are no top pair and stop on the turn, but for the 4 that make a flush. */
    g_auto(CrdScenario) draft = crd_model_draft(fixture->model);
    crd_scenario_deal_to_slot(&draft, CRD_TURN - 1, crd_lowest_bit(cards_from("Ah")));
    g_assert_true(crd_model_edit(fixture->model, &draft, NULL, NULL));
    press(fixture, "Turn");
    /* Value: 9 sets, 3 aces, 9 ace-kings, and 4 + 6 flushes. */
    assert_bars(fixture, "streets", "Dealt 266, Flop 237, Turn 66, To the river 31");
    press(fixture, "Flop");
    assert_bars(fixture, "groups", "Value 66, Bluff 15, Check 156");
    g_assert_cmpstr(text_of(fixture, "range_entry"), ==, range);

    g_autofree char *path = scratch_path("hand.cardinality");
    g_auto(CrdScenarioFile) saved = {0};
    act(fixture, "win.save-to", path, NULL);
    g_assert_true(crd_scenario_file_read(path, &saved, NULL));
    press(fixture, "Edit Value");
    press(fixture, "Delete the Group");
    crd_model_load(fixture->model, &saved, path);
    settle(fixture);
    assert_export(fixture, "groups", "Bluff,15,");
    press(fixture, "River");
    assert_export(fixture, "streets", "turn,66,");
}

static void test_filling(Fixture *fixture)
{
    open_flop(fixture);
    choose(fixture, "Add a Group", "New Group");
    press_mark(fixture, "made", "set");
    press_mark(fixture, "made", "overpair");
    assert_bars(fixture, "groups", "Group 1 15, In no group 222");
    press_mark(fixture, "made", "overpair");
    press_mark(fixture, "grid", "QJo");
    assert_bars(fixture, "groups", "Group 1 21, In no group 216");
    g_assert_cmpstr(text_of(fixture, "range_entry"), ==, range);

    press_key(fixture, "Escape");
    press_mark(fixture, "grid", "QJo");
    assert_bars(fixture, "groups", "Group 1 9, In no group 216");
}

/* Second pair is three each of A8s and 98s. */
static void test_editor(Fixture *fixture)
{
    open_with_groups(fixture);
    press(fixture, "Edit Value");
    press(fixture, "+ second pair");
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(find_named(fixture, "Percentage of second pair")),
                              50);
    type_into(fixture, "Name of the group", " <b>%s");
    assert_bars(fixture, "groups", "Value <b>%s 69, Bluff 15, Check 153");
    g_assert_true(says(fixture->window, "top pair or better; half of second pair"));
    g_assert_true(says(fixture->window, "4.6 Value <b>%s to 1 Bluff"));

    type_into(fixture, "Hands as text", "you win");
    g_signal_emit_by_name(find_named(fixture, "Hands as text"), "activate");
    settle(fixture);
    g_assert_true(says(fixture->window, "Who wins depends"));
    erase(fixture, "Hands as text", 3);
    type_into(fixture, "Hands as text", "hold {QQ}");
    g_signal_emit_by_name(find_named(fixture, "Hands as text"), "activate");
    press(fixture, "Blue");
    g_assert_cmpint(grid_cell(fixture, "QQ")->range.groups[0].tone, ==, crd_group_tone(3));

    press(fixture, "Move Down");
    assert_bars(fixture, "groups", "Bluff 15, Value <b>%s 75, Check 147");
    press(fixture, "Edit Check");
    press(fixture, "Move Up");
    assert_bars(fixture, "groups", "Bluff 15, Check 222, Value <b>%s 0");
    press(fixture, "Undo");
    gtk_check_button_set_active(GTK_CHECK_BUTTON(find_named(fixture, "Bluff goes on")), FALSE);
    settle(fixture);
    assert_bars(fixture, "streets", "Dealt 266, Flop 237, To the turn 75");
}

static void test_equity_against_a_group(Fixture *fixture)
{
    open_with_groups(fixture);
    press(fixture, "Equity Against Bluff");
    g_assert_cmpint(crd_model_get_view(fixture->model)->question.page, ==, CRD_PAGE_EQUITY);
    assert_contains(question_of(fixture), "only Bluff, 15 combos");
    press(fixture, "Value");
    assert_contains(question_of(fixture), "only Value, 66 combos");
    press(fixture, "Whole Range");
    assert_contains(question_of(fixture), "237 live combos");
}

static void test_keeps(Fixture *fixture)
{
    press(fixture, "Hits");
    type_into(fixture, "range_entry", "QQ+,AK");
    type_cards(fixture, "Board", "Ks8h3hQc");
    press_mark(fixture, "made", "set");
    press(fixture, "Use as Range");
    assert_contains(question_of(fixture), "QQ+,AK, narrowed to 6 combos");
    g_assert_true(says(fixture->window, "Kept on the turn: a set"));
    press(fixture, "Flop");
    g_assert_true(says(fixture->window, "Waits for the turn, to keep: a set"));
    assert_bars(fixture, "streets", "Dealt 34, Flop 27");
    press(fixture, "Turn");
    press(fixture, "Remove This Rule");
    assert_contains(text_of(fixture, "summary"), "24 of");
    press(fixture, "Undo");

    gtk_editable_set_text(GTK_EDITABLE(find_named(fixture, "range_entry")), "AA");
    settle(fixture);
    g_assert_true(says(fixture->window, "has no combo left. Kept on the turn: a set"));
    press(fixture, "Remove That Rule");
    assert_contains(text_of(fixture, "summary"), "6 of");
}

/* A keep has taken the aces away for now. They may make a set by the turn, so they stay. */
static void test_rewriting_spares_what_rules_took(Fixture *fixture)
{
    press(fixture, "Hits");
    type_into(fixture, "range_entry", "AA,KK");
    type_cards(fixture, "Board", "Ks8h3d");
    press_mark(fixture, "made", "set");
    press(fixture, "Use as Range");
    press(fixture, "By the Turn");
    press_mark(fixture, "made-later", "set");
    press(fixture, "Use as Range");
    assert_toast(fixture, "rewrites the range");
    /* 2 of the 47 turn cards are aces. */
    assert_contains(text_of(fixture, "range_entry"), "AA:0.0425532");
}

static void test_two_ranges_reopen(Fixture *fixture)
{
    open_with_groups(fixture);
    choose(fixture, "One Range", "Opponent against You");
    g_autofree char *path = scratch_path("both.cardinality");
    g_auto(CrdScenarioFile) saved = {0};
    act(fixture, "win.save-to", path, NULL);
    g_assert_true(crd_scenario_file_read(path, &saved, NULL));
    choose(fixture, "Both Ranges", "One Range");
    crd_model_load(fixture->model, &saved, path);
    settle(fixture);
    /* Of any two cards: 9 sets, 27 two pairs, 6 aces, and 3 × 40 kings. */
    g_assert_cmpstr(crd_model_get_report(fixture->model)->caption.remark, ==,
                    "Opponent: 66 of 237 combos · You: 162 of 1,176 combos");
}

static void test_hidden_and_compared(Fixture *fixture)
{
    open_with_groups(fixture);
    gtk_widget_activate_action(fixture->window, "win.conceal", NULL);
    settle(fixture);
    assert_bars(fixture, "groups", "Value ?, Bluff ?, Check ?");
    g_assert_false(says(fixture->window, "4.4") || says(fixture->window, "27.8"));
    gtk_widget_activate_action(fixture->window, "win.conceal", NULL);

    gtk_widget_activate_action(fixture->window, "win.compare", NULL);
    press_mark(fixture, "grid", "AA");
    const CrdChart *chart = crd_report_find_chart(crd_model_get_report(fixture->model), "groups");
    g_assert_cmpfloat(crd_chart_mark(chart, 0)->share.part.value, ==, 60);
    g_assert_cmpfloat(crd_chart_mark(chart, 0)->pinned.share.part.value, ==, 66);
    g_assert_true(has_chart(fixture, "groups"));
}

int main(int argc, char **argv)
{
    window_tests_init(&argc, &argv);
    add_window_test("/groups/flop-to-river", test_flop_to_river);
    add_window_test("/groups/filling", test_filling);
    add_window_test("/groups/editor", test_editor);
    add_window_test("/groups/equity-against-a-group", test_equity_against_a_group);
    add_window_test("/groups/keeps", test_keeps);
    add_window_test("/groups/hidden-and-compared", test_hidden_and_compared);
    add_window_test("/groups/rewriting-spares-what-rules-took",
                    test_rewriting_spares_what_rules_took);
    add_window_test("/groups/two-ranges-reopen", test_two_ranges_reopen);
    return g_test_run();
}
