/* The working, hidden figures, lessons and presenting. */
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

static void play_step(Fixture *fixture, const CrdLessonStep *step)
{
    g_assert_true(crd_scenario_equal(crd_model_get_scenario(fixture->model), &step->scenario));
    g_assert_false(is_shown(fixture, "return_button"));
    if (*step->question) {
        g_assert_cmpstr(text_of(fixture, "step_question"), ==, step->question);
        g_assert_false(is_shown(fixture, "answer"));
        g_assert_true(g_str_has_prefix(text_of(fixture, "headline"), "?"));
        press_key(fixture, "Page_Down");
        g_assert_cmpstr(text_of(fixture, "answer"), ==, step->answer);
    }
    g_assert_false(g_str_has_prefix(text_of(fixture, "headline"), "?"));
    press_key(fixture, "Page_Down");
}

static void test_every_lesson_to_its_end(Fixture *fixture)
{
    CrdLessonBar *bar = crd_window_get_lesson_bar(CRD_WINDOW(fixture->window));
    g_autoptr(GArray) lessons = crd_builtin_lessons();
    g_assert_cmpuint(lessons->len, ==, 7);
    choose(fixture, "Learn", "Present");
    for (guint i = 0; i < lessons->len; i++) {
        start_lesson(fixture, g_array_index(lessons, CrdLessonEntry, i).name);
        g_autoptr(CrdLesson) lesson = crd_lesson_ref(crd_lesson_bar_get_lesson(bar));
        for (guint k = 0; k < lesson->steps->len; k++)
            play_step(fixture, &g_array_index(lesson->steps, CrdLessonStep, k));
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

int main(int argc, char **argv)
{
    window_tests_init(&argc, &argv);
    add_window_test("/classroom/working-opens-to-its-list", test_working_opens_to_its_list);
    add_window_test("/classroom/guess-then-reveal", test_guess_then_reveal);
    add_window_test("/classroom/every-lesson-to-its-end", test_every_lesson_to_its_end);
    add_window_test("/classroom/leave-and-return", test_leave_and_return);
    return g_test_run();
}
