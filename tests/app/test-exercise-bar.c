/* Exercises in the window, and the dialog of worksheets. */
#include "app/classroom/exercise-bar.h"
#include "app/classroom/worksheet-dialog.h"
#include "app/widgets/dialog.h"
#include "app/widgets/widget.h"
#include "gestures.h"

static CrdExerciseBar *bar_of(Fixture *fixture)
{
    return crd_widget_find(fixture->window, CRD_TYPE_EXERCISE_BAR);
}

static void start(Fixture *fixture, CrdTopic topic)
{
    crd_exercise_bar_play(bar_of(fixture), 1U << topic, 1);
    settle(fixture);
}

static void answer(Fixture *fixture, const char *text)
{
    gtk_editable_set_text(GTK_EDITABLE(find_named(fixture, "answer_entry")), text);
    press(fixture, "Check");
}

static void test_marks_and_scores(Fixture *fixture)
{
    start(fixture, CRD_TOPIC_CHOOSING);
    assert_contains(text_of(fixture, "exercise_text"), "K♠ Q♣ T♠ 8♥ 7♦ 4♠ 3♣ 2♥ 2♣");
    answer(fixture, "50%");
    assert_contains(text_of(fixture, "advice"), "how many");
    g_assert_false(is_shown(fixture, "score_words"));
    g_assert_true(g_str_has_prefix(text_of(fixture, "headline"), "?"));

    answer(fixture, "9!");
    g_assert_cmpstr(text_of(fixture, "verdict"), ==, "✓ Right: 362,880.");
    assert_contains(text_of(fixture, "exercise_working"), "9 × 8 × 7");
    g_assert_true(g_str_has_prefix(text_of(fixture, "headline"), "362,880"));
    g_assert_true(focus_of(fixture) == find_named(fixture, "check_button"));

    press(fixture, "Next Question");
    assert_contains(text_of(fixture, "exercise_text"), "14 different cards, and lay 2");
    answer(fixture, "C(14,2)");
    g_assert_cmpstr(text_of(fixture, "verdict"), ==, "✗ No, it is 182. Here the order matters.");
    g_assert_cmpstr(text_of(fixture, "score_words"), ==, "1 of 2 right");

    press(fixture, "Next Question");
    choose(fixture, "Learn", "Hide the Figures");
    assert_contains(text_of(fixture, "verdict"), "The answer is");
    press(fixture, "End the Exercises");
    assert_toast(fixture, "1 of 3 right");
    assert_headline(fixture, 2598960, 2598960);
}

static void show_one(Fixture *fixture)
{
    const CrdExercise *exercise = crd_exercise_bar_get_exercise(bar_of(fixture));
    g_assert_true(crd_scenario_equal(crd_model_get_scenario(fixture->model), &exercise->scenario));
    g_assert_true(g_str_has_prefix(text_of(fixture, "headline"), "?"));
    g_assert_false(is_shown(fixture, "exercise_working"));
    g_assert_false(is_shown(fixture, "exercise_return"));
    press_key(fixture, "Page_Down");
    /* The largest figure is the answer, or its percentage. */
    const char *space = strrchr(exercise->answer, ' ');
    g_assert_true(
        g_str_has_prefix(text_of(fixture, "headline"), space ? space + 1 : exercise->answer));
    g_assert_false(is_shown(fixture, "exercise_return"));
    press_key(fixture, "Page_Down");
}

static void test_every_topic(Fixture *fixture)
{
    for (int topic = 0; topic < CRD_N_TOPICS; topic++) {
        start(fixture, topic);
        for (int i = 0; i < 3; i++)
            show_one(fixture);
    }
}

static void test_leave_and_return(Fixture *fixture)
{
    start(fixture, CRD_TOPIC_COMBOS);
    gtk_widget_activate_action(fixture->window, "win.page", "s", "boards");
    settle(fixture);
    g_assert_false(is_shown(fixture, "verdict"));
    press(fixture, "Return to the Question");
    g_assert_cmpint(crd_model_get_view(fixture->model)->question.page, ==, CRD_PAGE_HANDS);
    g_assert_true(g_str_has_prefix(text_of(fixture, "headline"), "?"));
}

static void start_lesson(Fixture *fixture)
{
    gtk_widget_activate_action(fixture->window, "win.lesson", "s", "card-removal");
    settle(fixture);
}

static void test_lessons_and_exercises_take_turns(Fixture *fixture)
{
    type_into(fixture, "Board filter", "pairing = quads");
    start_lesson(fixture);
    gtk_widget_activate_action(fixture->window, "win.exercise", "s", "outs");
    settle(fixture);
    g_assert_false(is_shown(fixture, "End the Lesson"));
    g_assert_true(is_shown(fixture, "End the Exercises"));
    start_lesson(fixture);
    g_assert_false(is_shown(fixture, "End the Exercises"));
    press(fixture, "End the Lesson");
    assert_headline(fixture, 624, 2598960);
}

static void test_class_set_is_saved(Fixture *fixture)
{
    start(fixture, CRD_TOPIC_OUTS);
    gtk_widget_activate_action(fixture->window, "win.class-set", NULL);
    GtkWidget *dialog = find_dialog(fixture, "Class Set");
    GtkCheckButton *outs = GTK_CHECK_BUTTON(
        gtk_grid_get_child_at(GTK_GRID(find_named_in(dialog, "topic_grid")), 1, 3));
    g_assert_cmpstr(gtk_check_button_get_label(outs), ==, "Counting outs");
    gtk_check_button_set_active(outs, FALSE);
    g_assert_false(gtk_widget_get_sensitive(find_named_in(dialog, "save_button")));
    gtk_check_button_set_active(outs, TRUE);
    gtk_editable_set_text(GTK_EDITABLE(find_named_in(dialog, "sheets_spin")), "2");

    g_autofree char *nowhere = scratch_path("missing/set.pdf");
    crd_worksheet_dialog_save(CRD_WORKSHEET_DIALOG(dialog), nowhere);
    await_files(fixture);
    assert_contains(gtk_label_get_text(GTK_LABEL(find_named_in(dialog, "outcome"))), "set.pdf");

    g_autofree char *path = scratch_path("set.pdf");
    crd_worksheet_dialog_save(CRD_WORKSHEET_DIALOG(dialog), path);
    await_files(fixture);
    g_assert_null(crd_dialog_find(GTK_WINDOW(fixture->window), CRD_TYPE_WORKSHEET_DIALOG));
    g_autofree char *pdf = file_text(path);
    g_assert_true(g_str_has_prefix(pdf, "%PDF"));
}

static void test_closing_the_dialog_stops_it(Fixture *fixture)
{
    start_lesson(fixture);
    choose(fixture, "Learn", "Worksheet…");
    GtkWidget *dialog = find_dialog(fixture, "Worksheet");
    await_files(fixture);
    assert_contains(gtk_label_get_text(GTK_LABEL(find_named_in(dialog, "outcome"))), "page");
    gtk_check_button_set_active(GTK_CHECK_BUTTON(find_named_in(dialog, "answers_check")), TRUE);
    gtk_window_close(GTK_WINDOW(dialog));
    settle(fixture);
}

static void test_printing(Fixture *fixture)
{
    const CrdClassSet set = {1U << CRD_TOPIC_CHOOSING, 1, 3, 5, true};
    g_autoptr(CrdHandout) handout = crd_class_set_handout(&set, NULL, NULL);
    g_autoptr(GtkPrintOperation) operation =
        crd_worksheet_print_operation_new(handout, CRD_PAPER_LETTER);
    g_autofree char *path = scratch_path("printed.pdf");
    gtk_print_operation_set_export_filename(operation, path);
    g_assert_cmpint(
        gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_EXPORT, NULL, NULL), ==,
        GTK_PRINT_OPERATION_RESULT_APPLY);
    g_assert_cmpint(gtk_print_operation_get_n_pages_to_print(operation), ==, 4);
}

int main(int argc, char **argv)
{
    window_tests_init(&argc, &argv);
    add_window_test("/exercise-bar/marks-and-scores", test_marks_and_scores);
    add_window_test("/exercise-bar/every-topic", test_every_topic);
    add_window_test("/exercise-bar/leave-and-return", test_leave_and_return);
    add_window_test("/exercise-bar/take-turns", test_lessons_and_exercises_take_turns);
    add_window_test("/exercise-bar/class-set-is-saved", test_class_set_is_saved);
    add_window_test("/exercise-bar/closing-the-dialog", test_closing_the_dialog_stops_it);
    add_window_test("/exercise-bar/printing", test_printing);
    return g_test_run();
}
