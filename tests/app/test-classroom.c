/* The working, hidden figures, lessons and presenting. */
#include "figures.h"
#include "gestures.h"
#include "teach/lesson.h"

static const char *description_of(Fixture *fixture, const char *chart, const char *key)
{
    return crd_mark_widget_get_description(CRD_MARK_WIDGET(find_mark(fixture, chart, key)));
}

static void start_lesson(Fixture *fixture, const char *name)
{
    gtk_widget_activate_action(fixture->window, "win.lesson", "s", name);
    WAIT_UNTIL(fixture,
               crd_lesson_bar_get_lesson(crd_window_get_lesson_bar(CRD_WINDOW(fixture->window))));
    settle(fixture);
}

static void test_working_opens_to_its_list(Fixture *fixture)
{
    press_mark(fixture, "three-way", "one-pair,3,3");
    assert_contains(description_of(fixture, "working", "list:0.0.0"), "391");
    assert_contains(description_of(fixture, "working", "3"), "187,680 of 2,598,960");
    press_mark(fixture, "working", "list:0.0.0");
    g_assert_cmpint(crd_chart_n_marks(crd_report_chart(crd_model_get_report(fixture->model), 0)),
                    ==, 391);
}

static void test_guess_then_reveal(Fixture *fixture)
{
    choose(fixture, "Learn", "Hide the Figures");
    g_assert_null(strstr(text_of(fixture, "headline"), "2,598,960"));
    g_assert_null(strstr(description_of(fixture, "pairing", "quads"), "624"));
    press_mark(fixture, "pairing", "quads");
    assert_contains(description_of(fixture, "pairing", "quads"), "624");
    g_assert_null(strstr(description_of(fixture, "pairing", "trips"), "54,912"));
    g_assert_cmpstr(text_of(fixture, "Board filter"), ==, "");
    choose(fixture, "Learn", "Hide the Figures");
    assert_contains(description_of(fixture, "pairing", "trips"), "54,912");
}

static void test_combos_cannot_be_counted(Fixture *fixture)
{
    press(fixture, "Hands");
    choose(fixture, "Learn", "Hide the Figures");
    gtk_widget_activate_action(find_mark(fixture, "grid", "KK"), "chart.open-combos", "s", "KK");
    settle(fixture);
    g_assert_true(is_shown(fixture, "Some figures are hidden. Turn off Hide the Figures first"));
}

/* Every label and tooltip on show, and what a screen reader is told of each mark. */
static void gather_words(GtkWidget *widget, GString *words)
{
    if (!gtk_widget_get_visible(widget))
        return;
    const char *tooltip = gtk_widget_get_tooltip_text(widget);
    g_string_append_printf(words, "%s\n", tooltip ? tooltip : "");
    if (GTK_IS_LABEL(widget))
        g_string_append_printf(words, "%s\n", gtk_label_get_text(GTK_LABEL(widget)));
    if (CRD_IS_MARK_WIDGET(widget))
        g_string_append_printf(words, "%s\n",
                               crd_mark_widget_get_description(CRD_MARK_WIDGET(widget)));
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        gather_words(child, words);
}

static void assert_results_hidden(Fixture *fixture, const GPtrArray *steps, guint first)
{
    g_autoptr(GString) words = g_string_new(NULL);
    gather_words(fixture->window, words);
    for (guint i = first; i < steps->len; i++)
        assert_keeps_secret(words->str, ((const CrdFilledStep *)steps->pdata[i])->result);
}

static void play_step(Fixture *fixture, const CrdLesson *lesson, const GPtrArray *steps,
                      guint index)
{
    const CrdFilledStep *step = steps->pdata[index];
    g_assert_true(crd_scenario_equal(crd_model_get_scenario(fixture->model),
                                     &crd_lesson_step(lesson, index)->scenario));
    g_assert_false(is_shown(fixture, "return_button"));
    g_assert_cmpstr(text_of(fixture, "step_question"), ==, step->question);
    g_assert_false(is_shown(fixture, "answer"));
    g_assert_true(g_str_has_prefix(text_of(fixture, "headline"), "?"));
    assert_results_hidden(fixture, steps, index);

    press_key(fixture, "Page_Down");
    g_assert_false(is_shown(fixture, "return_button"));
    g_assert_cmpstr(text_of(fixture, "answer"), ==, step->answer);
    g_autofree char *figure = g_strconcat(step->result, "\u2002", NULL);
    g_assert_true(g_str_has_prefix(text_of(fixture, "headline"), figure));
    assert_results_hidden(fixture, steps, index + 1);
    press_key(fixture, "Page_Down");
}

static void test_every_lesson_to_its_end(Fixture *fixture)
{
    CrdLessonBar *bar = crd_window_get_lesson_bar(CRD_WINDOW(fixture->window));
    g_autoptr(GArray) lessons = crd_builtin_lessons();
    g_assert_cmpuint(lessons->len, ==, 11);
    choose(fixture, "Learn", "Present");
    for (guint i = 0; i < lessons->len; i++) {
        start_lesson(fixture, g_array_index(lessons, CrdLessonEntry, i).name);
        g_autoptr(CrdLesson) lesson = crd_lesson_ref(crd_lesson_bar_get_lesson(bar));
        g_autoptr(GPtrArray) steps = crd_lesson_fill(lesson, NULL, NULL);
        for (guint k = 0; k < steps->len; k++)
            play_step(fixture, lesson, steps, k);
        g_assert_null(crd_lesson_bar_get_lesson(bar));
    }
    press_key(fixture, "Escape");
    g_assert_true(is_shown(fixture, "Learn"));
}

static void test_leave_and_return(Fixture *fixture)
{
    g_autoptr(GArray) lessons = crd_builtin_lessons();
    start_lesson(fixture, g_array_index(lessons, CrdLessonEntry, 0).name);
    choose(fixture, "Main Menu", "Show the Cards Column");
    press(fixture, "Two of clubs");
    press(fixture, "Return to the Step");
    g_assert_cmpuint(crd_model_get_scenario(fixture->model)->players[CRD_YOU].cards, ==, 0);
    g_assert_false(is_shown(fixture, "return_button"));

    g_autofree char *path = scratch_path("sheet.pdf");
    gtk_widget_activate_action(fixture->window, "win.worksheet-to", "(sb)", path, TRUE);
    WAIT_UNTIL(fixture, g_file_test(path, G_FILE_TEST_EXISTS));
    g_autofree char *pdf = file_text(path);
    g_assert_true(g_str_has_prefix(pdf, "%PDF"));
    assert_toast(fixture, "worksheet");
}

static void test_pointing_stays_in_the_step(Fixture *fixture)
{
    g_autoptr(CrdLesson) lesson = crd_lesson_new("T", "");
    g_auto(CrdScenario) flop = SCENARIO(.street = CRD_FLOP, .board = "Qh7h2c");
    crd_lesson_add_step(
        lesson, &(CrdLessonStep){.scenario = flop, .view = crd_view_default(CRD_PAGE_HITS)});
    crd_lesson_bar_play(crd_window_get_lesson_bar(CRD_WINDOW(fixture->window)), lesson);
    settle(fixture);
    gtk_widget_activate_action(fixture->window, "win.point-at", "(ss)", "made", "set");
    settle(fixture);
    g_assert_cmpstr(crd_model_get_view(fixture->model)->pointed.key, ==, "set");
    g_assert_false(is_shown(fixture, "return_button"));
}

static void test_result_leaves_with_its_question(Fixture *fixture)
{
    start_lesson(fixture, "pairing-and-suit");
    press(fixture, "Reveal");
    gtk_widget_activate_action(fixture->window, "win.copy", "(ss)", "", "csv");
    assert_toast(fixture, "Some figures are hidden");
    gtk_widget_activate_action(fixture->window, "win.page", "s", "hands");
    settle(fixture);
    g_assert_true(g_str_has_prefix(text_of(fixture, "headline"), "?"));
    press(fixture, "Return to the Step");
    g_assert_true(g_str_has_prefix(text_of(fixture, "headline"), "1,317,888"));
}

static void test_step_stops_and_fails_alone(Fixture *fixture)
{
    g_autoptr(CrdLesson) lesson = crd_lesson_new("T", "");
    CrdLessonStep step = {.scenario = CRD_SCENARIO_INIT,
                          .view = crd_view_default(CRD_PAGE_BOARDS),
                          .question = (char *)"Of {boards()}?"};
    crd_lesson_add_step(lesson, &step);
    step.answer = (char *)"{1 / boards(suit = 1)}";
    crd_lesson_add_step(lesson, &step);

    /* The main loop has not run, so the count cannot have come in. */
    crd_lesson_bar_play(crd_window_get_lesson_bar(CRD_WINDOW(fixture->window)), lesson);
    g_assert_cmpstr(text_of(fixture, "busy_words"), ==, "Counting this step…");
    g_signal_emit_by_name(find_named(fixture, "stop_button"), "clicked");
    await_files(fixture);
    assert_contains(text_of(fixture, "busy_words"), "Stopped");
    g_assert_false(is_shown(fixture, "step_question"));
    press(fixture, "stop_button");
    g_assert_cmpstr(text_of(fixture, "step_question"), ==, "Of 2,598,960?");
    g_assert_false(is_shown(fixture, "busy_words"));

    press(fixture, "Reveal");
    press(fixture, "Next");
    assert_contains(text_of(fixture, "busy_words"), "step 2: answer");
    press(fixture, "Finish");
    g_assert_false(crd_model_is_aside(fixture->model));
}

int main(int argc, char **argv)
{
    window_tests_init(&argc, &argv);
    add_window_test("/classroom/working-opens-to-its-list", test_working_opens_to_its_list);
    add_window_test("/classroom/pointing-stays-in-the-step", test_pointing_stays_in_the_step);
    add_window_test("/classroom/guess-then-reveal", test_guess_then_reveal);
    add_window_test("/classroom/every-lesson-to-its-end", test_every_lesson_to_its_end);
    add_window_test("/classroom/leave-and-return", test_leave_and_return);
    add_window_test("/classroom/result-leaves-with-its-question",
                    test_result_leaves_with_its_question);
    add_window_test("/classroom/step-stops-and-fails-alone", test_step_stops_and_fails_alone);
    add_window_test("/classroom/combos-cannot-be-counted", test_combos_cannot_be_counted);
    return g_test_run();
}
