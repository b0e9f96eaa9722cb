/* Writing a lesson in the window. */
#include "app/classroom/worksheet-dialog.h"
#include "gestures.h"
#include "teach/lesson-draft.h"

static CrdLessonDraft *draft_of(Fixture *fixture)
{
    return crd_window_file_get_lesson(crd_model_get_file(fixture->model));
}

static void act(Fixture *fixture, const char *action, const char *target)
{
    g_assert_true(gtk_widget_activate_action(fixture->window, action, target ? "s" : NULL, target));
    settle(fixture);
}

static void write_in(Fixture *fixture, const char *field, const char *words)
{
    GtkWidget *view = find_named(fixture, field);
    gtk_widget_grab_focus(view);
    g_signal_emit_by_name(view, "insert-at-cursor", words);
    settle(fixture);
}

static void assert_field(Fixture *fixture, const char *field, const char *expected)
{
    g_autofree char *text = NULL;
    g_object_get(gtk_text_view_get_buffer(GTK_TEXT_VIEW(find_named(fixture, field))), "text", &text,
                 NULL);
    g_assert_cmpstr(text, ==, expected);
}

static void point_at(Fixture *fixture, const char *form, const char *chart, const char *key)
{
    press(fixture, form);
    if (chart)
        press_mark(fixture, chart, key);
    else
        press(fixture, "the headline");
}

/* 4 × C(13,3) = 1,144 of the 22,100 flops. */
static void write_first_step(Fixture *fixture)
{
    press(fixture, "Flop");
    choose(fixture, "Learn", "Add This View as a Step");
    write_in(fixture, "Question", "How many flops have one suit?");
    write_in(fixture, "Answer", "There are ");
    point_at(fixture, "Count", "suit", "3");
}

static void write_three_steps(Fixture *fixture)
{
    write_first_step(fixture);
    type_into(fixture, "Title of the lesson", "Suits & <pairs>");
    type_into(fixture, "Board filter", "rainbow");
    press(fixture, "Add View");
    write_in(fixture, "Question", "How often do all three suits differ?");
    write_in(fixture, "Answer", "In ");
    g_assert_cmpstr(crd_model_get_view(fixture->model)->layout.selected.key, ==, "3");
    point_at(fixture, "Fraction", NULL, NULL);
    g_assert_cmpstr(crd_model_get_view(fixture->model)->layout.selected.key, ==, "");
    erase(fixture, "Board filter", 7);
    press(fixture, "Hands");
    press(fixture, "Add View");
    write_in(fixture, "Introduction", "A pair is a set {A, A}.");
    write_in(fixture, "Question", "How often is a hand a pair?");
    write_in(fixture, "Answer", "");
    point_at(fixture, "Odds", "kinds", "pair");
}

static void assert_step_plays(Fixture *fixture, const char *question, const char *answer)
{
    WAIT_UNTIL(fixture, is_shown(fixture, "step_question") &&
                            g_str_equal(text_of(fixture, "step_question"), question));
    g_assert_false(is_shown(fixture, "answer"));
    act(fixture, "win.step-on", NULL);
    g_assert_cmpstr(text_of(fixture, "answer"), ==, answer);
    g_assert_true(g_str_has_prefix(text_of(fixture, "headline"), strpbrk(answer, G_CSET_DIGITS)));
    act(fixture, "win.step-on", NULL);
}

static void test_write_present_and_print(Fixture *fixture)
{
    write_three_steps(fixture);
    press(fixture, "Present");
    g_assert_false(is_shown(fixture, "Add View"));
    assert_step_plays(fixture, "How many flops have one suit?", "There are 1,144");
    assert_step_plays(fixture, "How often do all three suits differ?",
                      "In 169/425"); /* 39/51 × 26/50 */
    assert_step_plays(fixture, "How often is a hand a pair?", "1 in 17");
    press(fixture, "Stop Presenting");
    assert_field(fixture, "Introduction", "A pair is a set {A, A}.");

    g_autofree char *path = scratch_path("sheet.pdf");
    press(fixture, "Print…");
    crd_worksheet_dialog_save(CRD_WORKSHEET_DIALOG(find_dialog(fixture, "Worksheet")), path);
    settle(fixture);
    g_autofree char *pdf = NULL;
    g_assert_true(g_file_get_contents(path, &pdf, NULL, NULL));
    g_assert_true(g_str_has_prefix(pdf, "%PDF"));
    g_assert_null(crd_lesson_draft_get_path(draft_of(fixture)));
}

static void test_figures_are_live(Fixture *fixture)
{
    write_first_step(fixture);
    g_assert_null(crd_model_get_scenario(fixture->model)->filter);
    g_assert_false(gtk_widget_is_sensitive(find_named(fixture, "Update from View")));
    press(fixture, "Turn");
    press(fixture, "Update from View");
    assert_field(fixture, "Answer", "There are 44,616"); /* 4 × C(13,3) × 39 */

    /* Pointing brings the step back first. */
    press(fixture, "Hands");
    write_in(fixture, "Answer", " of ");
    point_at(fixture, "Total", "suit", "3");
    assert_field(fixture, "Answer", "There are 44,616 of 270,725");

    press(fixture, "Hands");
    press(fixture, "Update from View");
    assert_field(fixture, "Answer", "There are ? of ?");
    gtk_widget_grab_focus(find_named(fixture, "Answer"));
    act(fixture, "win.undo-lesson", NULL);
    assert_field(fixture, "Answer", "There are 44,616 of 270,725");
}

static void test_a_figure_stays_whole(Fixture *fixture)
{
    write_first_step(fixture);
    GtkWidget *view = find_named(fixture, "Answer");
    g_signal_emit_by_name(view, "move-cursor", GTK_MOVEMENT_LOGICAL_POSITIONS, -2, FALSE);
    write_in(fixture, "Answer", "!");
    assert_field(fixture, "Answer", "There are 1,144!");
    for (int i = 0; i < 2; i++)
        g_signal_emit_by_name(view, "backspace");
    g_assert_cmpstr(crd_lesson_draft_get_step(draft_of(fixture))->answer, ==, "There are ");

    press(fixture, "Formula");
    type_into(fixture, "formula_entry", "4 * C(13,");
    g_signal_emit_by_name(find_named(fixture, "formula_entry"), "activate");
    settle(fixture);
    g_assert_true(is_shown(fixture, "formula_fault"));
    type_into(fixture, "formula_entry", "3)");
    g_signal_emit_by_name(find_named(fixture, "formula_entry"), "activate");
    settle(fixture);
    assert_field(fixture, "Answer", "There are 1,144");
}

static void test_reorder_and_delete(Fixture *fixture)
{
    write_three_steps(fixture);
    press(fixture, "Move the Step Up");
    g_assert_true(is_shown(fixture, "2. How often is a hand a pair?"));
    press(fixture, "Delete the Step");
    g_assert_true(is_shown(fixture, "2. How often do all three suits differ?"));
    assert_headline(fixture, 8788, 22100);
    assert_toast(fixture, "The step is deleted");
    act(fixture, "win.undo-lesson", NULL);
    assert_field(fixture, "Answer", "1 in 17");

    press(fixture, "Move the Step Up");
    press_key(fixture, "<Control>z");
    g_assert_true(is_shown(fixture, "2. How often is a hand a pair?"));

    press(fixture, "Preview");
    assert_step_plays(fixture, "How often is a hand a pair?", "1 in 17");
    choose(fixture, "Learn", "Edit This Lesson");
    assert_field(fixture, "Answer", "In 169/425");
    g_assert_true(crd_lesson_draft_can_travel(draft_of(fixture), -1));
}

static void test_save_and_open(Fixture *fixture)
{
    g_autofree char *path = scratch_path("mine.cardinality-lesson");
    write_first_step(fixture);
    act(fixture, "win.save-lesson-to", path);
    g_assert_false(gtk_widget_is_sensitive(find_named(fixture, "Save")));
    write_in(fixture, "Answer", ".");
    press(fixture, "Save");
    choose(fixture, "Lesson Menu", "Close the Editor");
    g_assert_false(is_shown(fixture, "Add View"));

    press(fixture, "Hits");
    act(fixture, "win.edit-lesson-at", path);
    g_assert_cmpstr(text_of(fixture, "Title of the lesson"), ==, "Untitled Lesson");
    assert_field(fixture, "Answer", "There are 1,144.");
    assert_headline(fixture, 22100, 22100);
}

static void test_nothing_is_lost(Fixture *fixture)
{
    write_first_step(fixture);
    gtk_window_close(GTK_WINDOW(fixture->window));
    gtk_window_close(GTK_WINDOW(find_dialog(fixture, "Save the Lesson?")));
    settle(fixture);
    assert_field(fixture, "Answer", "There are 1,144");

    g_autoptr(GArray) kept = crd_kept_windows_new();
    crd_window_file_keep(crd_model_get_file(fixture->model), kept);
    g_autoptr(CrdWindowFile) restored =
        crd_window_file_new_restored(&g_array_index(kept, CrdKeptWindow, 0));
    g_assert_cmpstr(crd_lesson_draft_get_step(crd_window_file_get_lesson(restored))->question, ==,
                    "How many flops have one suit?");

    act(fixture, "win.lesson", "card-removal");
    choose(fixture, "Learn", "Edit This Lesson");
    press_widget(fixture, find_named_in(find_dialog(fixture, "Save the Lesson?"), "_Discard"));
    g_autoptr(CrdLesson) built_in = crd_lesson_open("card-removal", NULL);
    g_assert_cmpstr(text_of(fixture, "Title of the lesson"), ==, built_in->title);
    g_assert_false(crd_lesson_draft_is_unsaved(draft_of(fixture)));
}

static GArray *kept_windows(Fixture *fixture)
{
    GArray *kept = crd_kept_windows_new();
    crd_window_file_keep(crd_model_get_file(fixture->model), kept);
    return kept;
}

static const char *kept_filter(GArray *kept, guint index)
{
    return crd_filter_text(g_array_index(kept, CrdKeptWindow, index).contents.scenario.filter);
}

static void test_own_scenario_waits(Fixture *fixture)
{
    write_first_step(fixture);
    type_into(fixture, "Board filter", "has A");
    press(fixture, "1. How many flops have one suit?");
    assert_headline(fixture, 22100, 22100);
    type_into(fixture, "Board filter", "rainbow");
    press(fixture, "Preview");
    press(fixture, "End the Lesson");
    g_assert_cmpstr(text_of(fixture, "Board filter"), ==, "rainbow");

    g_autoptr(GArray) kept = kept_windows(fixture);
    g_assert_cmpuint(kept->len, ==, 2);
    g_assert_cmpstr(kept_filter(kept, 0), ==, "has A");
    g_assert_cmpstr(kept_filter(kept, 1), ==, "rainbow");

    choose(fixture, "Lesson Menu", "Close the Editor");
    press_widget(fixture, find_named_in(find_dialog(fixture, "Save the Lesson?"), "_Discard"));
    g_assert_cmpstr(text_of(fixture, "Board filter"), ==, "has A");
    act(fixture, "win.redo", NULL);
    g_assert_cmpstr(text_of(fixture, "Board filter"), ==, "rainbow");
}

static void test_restored_with_its_file(Fixture *fixture)
{
    g_autofree char *path = scratch_path("kept.cardinality-lesson");
    write_first_step(fixture);
    act(fixture, "win.save-lesson-to", path);
    write_in(fixture, "Answer", ".");
    g_autoptr(GArray) kept = kept_windows(fixture);
    g_autoptr(CrdWindowFile) restored =
        crd_window_file_new_restored(&g_array_index(kept, CrdKeptWindow, 0));
    CrdLessonDraft *draft = crd_window_file_get_lesson(restored);
    g_assert_cmpstr(crd_lesson_draft_get_path(draft), ==, path);
    g_assert_cmpstr(crd_lesson_draft_get_saved(draft), ==,
                    crd_lesson_draft_get_saved(draft_of(fixture)));
    g_assert_true(crd_lesson_draft_is_unsaved(draft));
}

static void test_a_step_that_deals(Fixture *fixture)
{
    press(fixture, "Flop");
    press(fixture, "Deal");
    act(fixture, "win.hide-exact", NULL);
    act(fixture, "win.add-step", NULL);
    write_in(fixture, "Question", "How often has a flop one suit?");
    press(fixture, "Preview");
    press(fixture, "Deal 1,000");
    const char *tally =
        crd_mark_widget_get_description(CRD_MARK_WIDGET(find_mark(fixture, "suit", "3")));
    assert_contains(tally, "of 1,000");
    g_assert_null(strstr(tally, "5.18%"));
    press(fixture, "Reveal");
    tally = crd_mark_widget_get_description(CRD_MARK_WIDGET(find_mark(fixture, "suit", "3")));
    assert_contains(tally, "of 1,000");
    assert_contains(tally, "5.18%");
}

static void assert_step_is_sound(Fixture *fixture)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(CrdFilledStep) filled =
        crd_lesson_step_fill(crd_lesson_draft_get_step(draft_of(fixture)), NULL, NULL, &error);
    g_assert_no_error(error);
    g_assert_nonnull(filled);
}

/* In these three, the step is added before the count that would tell of the selection. */
static void test_selection_behind_a_large_chart(Fixture *fixture)
{
    press_mark(fixture, "suit", "3");
    CrdView view = *crd_model_get_view(fixture->model);
    view.layout.solo = crd_chart_id("pairing");
    crd_model_set_view(fixture->model, &view);
    act(fixture, "win.add-step", NULL);
    assert_step_is_sound(fixture);
}

static void test_selection_on_the_page_before(Fixture *fixture)
{
    press_mark(fixture, "suit", "3");
    CrdView view = *crd_model_get_view(fixture->model);
    view.question.page = CRD_PAGE_HANDS;
    crd_model_set_view(fixture->model, &view);
    act(fixture, "win.add-step", NULL);
    assert_step_is_sound(fixture);
}

static void test_selection_outlasts_a_count(Fixture *fixture)
{
    press_mark(fixture, "suit", "3");
    g_auto(CrdScenario) scenario = SCENARIO(.street = CRD_RIVER, .hero = "AsKh");
    g_assert_true(crd_model_edit(fixture->model, &scenario, NULL, NULL));
    act(fixture, "win.add-step", NULL);
    const CrdLessonStep *step = crd_lesson_draft_get_step(draft_of(fixture));
    g_assert_true(crd_mark_id_is(&step->view.layout.selected, "suit", "3"));
}

static void test_menu_shows_the_cards(Fixture *fixture)
{
    gtk_window_set_default_size(GTK_WINDOW(fixture->window), 1024, 700);
    choose(fixture, "Learn", "Add This View as a Step");
    WAIT_UNTIL(fixture, !is_shown(fixture, "range_entry"));
    act(fixture, "win.side-column", NULL);
    g_assert_true(is_shown(fixture, "range_entry"));
    act(fixture, "win.side-column", NULL);
    g_assert_true(is_shown(fixture, "Question"));
}

int main(int argc, char **argv)
{
    window_tests_init(&argc, &argv);
    add_window_test("/editor/write-present-and-print", test_write_present_and_print);
    add_window_test("/editor/figures-are-live", test_figures_are_live);
    add_window_test("/editor/a-figure-stays-whole", test_a_figure_stays_whole);
    add_window_test("/editor/reorder-and-delete", test_reorder_and_delete);
    add_window_test("/editor/save-and-open", test_save_and_open);
    add_window_test("/editor/nothing-is-lost", test_nothing_is_lost);
    add_window_test("/editor/own-scenario-waits", test_own_scenario_waits);
    add_window_test("/editor/restored-with-its-file", test_restored_with_its_file);
    add_window_test("/editor/a-step-that-deals", test_a_step_that_deals);
    add_window_test("/editor/menu-shows-the-cards", test_menu_shows_the_cards);
    add_window_test("/editor/selection-behind-a-large-chart", test_selection_behind_a_large_chart);
    add_window_test("/editor/selection-on-the-page-before", test_selection_on_the_page_before);
    add_window_test("/editor/selection-outlasts-a-count", test_selection_outlasts_a_count);
    return g_test_run();
}
