/* A hand history in the window. */
#include "app/compat/dialogs.h"
#include "app/model/edits.h"
#include "app/widgets/widget.h"
#include "gestures.h"
#include "hand-texts.h"

static const CrdScenario *scenario_of(Fixture *fixture)
{
    return crd_model_get_scenario(fixture->model);
}

static void paste(Fixture *fixture, const char *text)
{
    gdk_clipboard_set_text(gtk_widget_get_clipboard(fixture->window), text);
    gtk_widget_activate_action(fixture->window, "win.paste-range", NULL);
}

static void paste_hand(Fixture *fixture, const char *text)
{
    paste(fixture, text);
    WAIT_UNTIL(fixture, scenario_of(fixture)->n_seats == 3);
    settle(fixture);
}

static void give_range(Fixture *fixture, CrdSeat seat, const char *range)
{
    CrdView view = *crd_model_get_view(fixture->model);
    view.question.player = seat;
    crd_model_set_view(fixture->model, &view);
    g_assert_true(crd_edit_range(fixture->model, range, NULL, NULL, NULL));
}

static void test_steps(Fixture *fixture)
{
    paste_hand(fixture, THREE_WAY_HAND("900001"));
    g_assert_cmpint(scenario_of(fixture)->street, ==, CRD_FLOP);
    assert_contains(text_of(fixture, "hand_story"), "Me bets $6");
    give_range(fixture, 2, "99,66");

    press(fixture, "Hand: Turn");
    g_assert_cmpfloat(scenario_of(fixture)->pot, ==, 27.5);
    g_assert_cmpfloat(scenario_of(fixture)->bet, ==, 31);
    g_assert_true(scenario_of(fixture)->players[2].folded);
    press(fixture, "Hand: River");
    g_assert_cmpint(scenario_of(fixture)->n_seats, ==, 2);
    press(fixture, "Hand: Preflop");
    g_assert_cmpstr(scenario_of(fixture)->players[3].range->text, ==, "99,66");
    press(fixture, "Hand: Flop");
    g_assert_cmpstr(scenario_of(fixture)->players[2].range->text, ==, "99,66");

    crd_model_undo(fixture->model);
    crd_model_undo(fixture->model);
    settle(fixture);
    g_assert_cmpstr(text_of(fixture, "hand_story"), ==, "Pot $89.50 · No betting");
}

static void test_shown_cards(Fixture *fixture)
{
    paste_hand(fixture, THREE_WAY_HAND("900001"));
    GtkCheckButton *box = GTK_CHECK_BUTTON(find_named(fixture, "shown_switch"));
    gtk_widget_activate_action(fixture->window, "win.hand-without-shown", NULL);
    press(fixture, "Hand: Turn");
    g_assert_true(gtk_check_button_get_active(box));
    g_assert_cmpuint(scenario_of(fixture)->players[CRD_OPPONENT].cards, ==, 0);
    g_assert_cmpint(crd_count_bits(scenario_of(fixture)->players[CRD_YOU].cards), ==, 2);
    crd_model_undo(fixture->model);
    crd_model_undo(fixture->model);
    g_assert_false(gtk_check_button_get_active(box));
}

static void test_list(Fixture *fixture)
{
    paste_hand(fixture, OMAHA_HEADING THREE_WAY_HAND("900001") SHORT_DECK_HAND);
    GtkWidget *list = find_dialog(fixture, "Choose a Hand");
    g_assert_cmpstr(gtk_label_get_text(GTK_LABEL(find_named_in(list, "hand_count"))), ==,
                    "3 hands, of which 1 cannot be read");
    give_range(fixture, 2, "99");
    g_signal_emit_by_name(find_named_in(list, "hands"), "activate", 2);
    settle(fixture);
    g_assert_cmpint(scenario_of(fixture)->deck, ==, CRD_DECK_SHORT);
    g_assert_true(is_shown(fixture, "Hand 3 of 3"));

    gtk_widget_activate_action(fixture->window, "win.hand-choose", "u", 1);
    g_assert_cmpstr(scenario_of(fixture)->players[2].range->text, ==, "99");
    crd_model_undo(fixture->model);
    settle(fixture);
    g_assert_true(is_shown(fixture, "Hand 3 of 3"));
}

static void test_work_keeps_its_window(Fixture *fixture)
{
    give_range(fixture, CRD_OPPONENT, "AA");
    GListModel *windows = gtk_window_get_toplevels();
    const guint before = g_list_model_get_n_items(windows);
    paste(fixture, THREE_WAY_HAND("900001"));
    WAIT_UNTIL(fixture, g_list_model_get_n_items(windows) > before);
    g_assert_cmpstr(scenario_of(fixture)->players[CRD_OPPONENT].range->text, ==, "AA");
    g_autoptr(GtkWindow) opened = g_list_model_get_item(windows, before);
    g_assert_cmpint(crd_model_get_scenario(crd_window_get_model(CRD_WINDOW(opened)))->n_seats, ==,
                    3);
    gtk_window_destroy(opened);
}

/* One that has only been looked at makes way for the next. */
static void test_second_history(Fixture *fixture)
{
    paste_hand(fixture, THREE_WAY_HAND("900001"));
    press(fixture, "Hand: Turn");
    paste(fixture, SHORT_DECK_HAND);
    WAIT_UNTIL(fixture, scenario_of(fixture)->deck == CRD_DECK_SHORT);
    settle(fixture);
    assert_contains(text_of(fixture, "hand_story"), "Hero calls $1,200, all in");
}

static void test_paste_in_entry(Fixture *fixture)
{
    GtkEditable *line = gtk_editable_get_delegate(GTK_EDITABLE(find_named(fixture, "range_entry")));
    gdk_clipboard_set_text(gtk_widget_get_clipboard(fixture->window), THREE_WAY_HAND("900001"));
    gtk_widget_activate_action(GTK_WIDGET(line), "clipboard.paste", NULL);
    WAIT_UNTIL(fixture, scenario_of(fixture)->n_seats == 3);
    g_assert_cmpstr(gtk_editable_get_text(line), ==, "");
}

static void test_refusal(Fixture *fixture)
{
    paste(fixture, OMAHA_HEADING);
    GtkWidget *dialog = find_dialog(fixture, "The Hand History Cannot Be Opened");
    assert_contains(crd_alert_get_body(crd_widget_find(dialog, CRD_TYPE_ALERT)), "Omaha");
    gtk_window_destroy(GTK_WINDOW(dialog));
    g_assert_false(crd_model_can_undo(fixture->model));
}

int main(int argc, char **argv)
{
    window_tests_init(&argc, &argv);
    add_window_test("/replay/steps", test_steps);
    add_window_test("/replay/shown-cards", test_shown_cards);
    add_window_test("/replay/list", test_list);
    add_window_test("/replay/work-keeps-its-window", test_work_keeps_its_window);
    add_window_test("/replay/second-history", test_second_history);
    add_window_test("/replay/paste-in-entry", test_paste_in_entry);
    add_window_test("/replay/refusal", test_refusal);
    return g_test_run();
}
