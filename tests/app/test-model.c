/* Undo and redo, and what the window shows while counts come late. */
#include "gestures.h"
#include "plain-count.h"
#include "report/working-chart.h"

enum { RIVERS = 2598960, FLOPS = 22100, BURST = 1000, SEED = 1326 };

static bool can_press(Fixture *fixture, const char *name)
{
    return gtk_widget_is_sensitive(find_named(fixture, name));
}

static void test_undo_and_redo(Fixture *fixture)
{
    g_assert_false(can_press(fixture, "Undo"));
    press(fixture, "Flop");
    press(fixture, "Ace of spades");
    press_mark(fixture, "suit", "3");
    press(fixture, "Undo");
    ASSERT_BOARDS(fixture, .street = CRD_FLOP, .hero = "As");
    g_assert_cmpstr(text_of(fixture, "Board filter"), ==, "");
    press(fixture, "Undo");
    ASSERT_BOARDS(fixture, .street = CRD_FLOP);
    press(fixture, "Undo");
    assert_headline(fixture, RIVERS, RIVERS);
    g_assert_false(can_press(fixture, "Undo"));

    for (int i = 0; i < 3; i++)
        press(fixture, "Redo");
    ASSERT_BOARDS(fixture, .street = CRD_FLOP, .hero = "As", .filter = "suit = 3");
    g_assert_false(can_press(fixture, "Redo"));
}

/* A part may hold it while a widget's signal edits the model, as a hidden entry's does. */
static void test_held_scenario_follows(Fixture *fixture)
{
    const CrdScenario *held = crd_model_get_scenario(fixture->model);
    for (int card = 0; card < CRD_N_CARDS; card++) {
        g_auto(CrdScenario) draft = crd_model_draft(fixture->model);
        draft.dead = crd_card_bit(card);
        g_assert_true(crd_model_edit(fixture->model, &draft, NULL, NULL));
        g_assert_cmphex(held->dead, ==, crd_card_bit(card));
    }
    crd_model_undo(fixture->model);
    g_assert_cmphex(held->dead, ==, crd_card_bit(CRD_N_CARDS - 2));
    crd_model_set_aside(fixture->model, &(CrdScenario)CRD_SCENARIO_INIT);
    g_assert_cmphex(held->dead, ==, 0);
    crd_model_bring_back(fixture->model);
    g_assert_cmphex(held->dead, ==, crd_card_bit(CRD_N_CARDS - 2));
}

static void test_edit_ends_redo(Fixture *fixture)
{
    press(fixture, "Flop");
    press(fixture, "Undo");
    g_assert_true(can_press(fixture, "Redo"));
    press(fixture, "Turn");
    g_assert_false(can_press(fixture, "Redo"));
}

static void test_enlarged_chart_that_is_gone(Fixture *fixture)
{
    gtk_widget_activate_action(fixture->window, "win.solo", "s", CRD_CHART_WORKING);
    settle(fixture);
    g_assert_nonnull(crd_report_solo(crd_model_get_report(fixture->model)));
    press(fixture, "Deal");
    g_assert_cmpstr(crd_model_get_view(fixture->model)->layout.solo.text, ==, "");
    g_assert_cmpstr(crd_model_get_report(fixture->model)->view.layout.solo.text, ==, "");
}

static void test_typing_is_one_step(Fixture *fixture)
{
    type_into(fixture, "Board filter", "straighty and flushy");
    press_key(fixture, "Return");
    type_into(fixture, "Board filter", " and paired");
    type_cards(fixture, "You", "AsKh");
    press(fixture, "Undo");
    assert_headline(fixture, 228096, RIVERS);
    press(fixture, "Undo");
    g_assert_cmpstr(text_of(fixture, "Board filter"), ==, "straighty and flushy");
    press(fixture, "Undo");
    g_assert_cmpstr(text_of(fixture, "Board filter"), ==, "");
    g_assert_false(can_press(fixture, "Undo"));
}

static void test_erased_typing_is_no_step(Fixture *fixture)
{
    type_into(fixture, "Board filter", "flushy");
    erase(fixture, "Board filter", strlen("flushy"));
    g_assert_false(can_press(fixture, "Undo"));
}

static void test_burst_of_edits(Fixture *fixture)
{
    static const char *const names[] = {"Ace of spades", "King of hearts", "Nine of clubs",
                                        "Eight of clubs", "Two of diamonds"};
    static const char *const cards[] = {"As", "Kh", "9c", "8c", "2d"};
    const char *filter = "straighty and flushy";
    GtkWidget *buttons[G_N_ELEMENTS(names)];
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        buttons[i] = find_named(fixture, names[i]);
    type_into(fixture, "Board filter", filter);
    press(fixture, "Next dead card");

    g_auto(CrdScenario) last = SCENARIO(.filter = filter);
    g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
    for (int edit = 0; edit < BURST; edit++) {
        /* The last edit kills a new card, so that no earlier scenario has its figures. */
        const int last_card = G_N_ELEMENTS(names) - 1;
        const int i = edit == BURST - 1 ? last_card : g_rand_int_range(random, 0, last_card);
        g_signal_emit_by_name(buttons[i], "clicked");
        last.dead ^= cards_from(cards[i]);
        if (edit % 10 == 0)
            spin(fixture, patience_ends(), "nothing");
    }
    settle(fixture);
    const CrdTally total = plain_histograms(&last).total;
    assert_headline(fixture, total.matching, total.all);
}

static void test_slow_count(Fixture *fixture)
{
    fixture->holds_reports = true;
    press(fixture, "Flop");
    WAIT_UNTIL(fixture, is_shown(fixture, "Stop"));
    g_assert_true(gtk_widget_has_css_class(fixture->window, "stale"));
    press(fixture, "Stop");
    assert_contains(
        gtk_progress_bar_get_text(GTK_PROGRESS_BAR(find_named(fixture, "progress_bar"))),
        "out of date");
    assert_headline(fixture, RIVERS, RIVERS);

    press(fixture, "Resume");
    fixture->holds_reports = false;
    settle(fixture);
    assert_headline(fixture, FLOPS, FLOPS);
    g_assert_false(gtk_widget_has_css_class(fixture->window, "stale"));
    g_assert_false(is_shown(fixture, "progress_bar"));
}

/* The fixture then closes the window on a count that is still owed. */
static void test_closing_while_counting(Fixture *fixture)
{
    fixture->holds_reports = true;
    g_signal_emit_by_name(find_named(fixture, "Ace of spades"), "clicked");
    g_assert_cmpint(crd_model_get_status(fixture->model), ==, CRD_STATUS_COUNTING);
}

int main(int argc, char **argv)
{
    window_tests_init(&argc, &argv);
    add_window_test("/model/undo-and-redo", test_undo_and_redo);
    add_window_test("/model/held-scenario-follows", test_held_scenario_follows);
    add_window_test("/model/edit-ends-redo", test_edit_ends_redo);
    add_window_test("/model/enlarged-chart-that-is-gone", test_enlarged_chart_that_is_gone);
    add_window_test("/model/typing-is-one-step", test_typing_is_one_step);
    add_window_test("/model/erased-typing-is-no-step", test_erased_typing_is_no_step);
    add_window_test("/model/burst-of-edits", test_burst_of_edits);
    add_window_test("/model/slow-count", test_slow_count);
    add_window_test("/model/closing-while-counting", test_closing_while_counting);
    return g_test_run();
}
