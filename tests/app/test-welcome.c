/* The first screen, and the words that explain themselves. */
#include "app/chart/chart-view.h"
#include "app/files/launch.h"
#include "app/files/recent-files.h"
#include "app/welcome/invitations.h"
#include "gestures.h"
#include "teach/topics.h"

static bool shows_first_screen(Fixture *fixture)
{
    const bool shown = is_shown(fixture, "Explore on Your Own");
    g_assert_cmpint(shown, !=, is_shown(fixture, "headline"));
    return shown;
}

static void ask(Fixture *fixture, const char *name)
{
    press(fixture, "First Screen");
    press(fixture, crd_invitation_find(name)->question);
    g_assert_false(shows_first_screen(fixture));
}

/* NULL if there is none. */
static CrdWindow *second_window(Fixture *fixture)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    for (const GList *link = windows; link; link = link->next) {
        if (CRD_IS_WINDOW(link->data) && link->data != fixture->window)
            return link->data;
    }
    return NULL;
}

/* One after another in one window, since a question that is left as it came is nobody's work. */
static void test_questions(Fixture *fixture)
{
    static const char *const answers[][2] = {
        {"kings-meet-aces", "3.91%"},         /* 8 × 6/1225 − 28 × 6/(1225 × 1128) */
        {"second-ace", "3.03%"},              /* 6/198 */
        {"bridge-hearts", "635,013,559,600"}, /* C(52,13) */
        {"five-cards", "2,598,960"},          /* C(52,5) */
        {"fifth-heart", "34.97%"},            /* 1 − C(38,2)/C(47,2) */
        {"ace-king-or-queens", "42.84%"},     /* published, for no suit in common */
    };
    g_assert_cmpint(G_N_ELEMENTS(answers), ==, crd_n_invitations);
    for (size_t i = 0; i < G_N_ELEMENTS(answers); i++) {
        ask(fixture, answers[i][0]);
        assert_contains(text_of(fixture, "headline"), answers[i][1]);
        g_assert_null(second_window(fixture));
    }
}

static void test_work_keeps_its_window(Fixture *fixture)
{
    ask(fixture, "fifth-heart");
    pick_cards(fixture, "3c");
    g_auto(CrdScenario) work = crd_model_draft(fixture->model);
    ask(fixture, "kings-meet-aces");
    g_assert_true(crd_scenario_equal(&work, crd_model_get_scenario(fixture->model)));
    CrdWindow *second = second_window(fixture);
    g_assert_cmpint(crd_model_get_scenario(crd_window_get_model(second))->n_seats, ==, 9);
    gtk_window_destroy(GTK_WINDOW(second));
}

static void test_ways_out(Fixture *fixture)
{
    static const char *const buttons[] = {"Explore on Your Own", "First Screen", "Boards"};
    static const char *const keys[] = {"Escape", "<Control>f"};
    pick_cards(fixture, "AsKh");
    for (size_t i = 0; i < G_N_ELEMENTS(buttons) + G_N_ELEMENTS(keys); i++) {
        press(fixture, "First Screen");
        g_assert_true(shows_first_screen(fixture));
        g_assert_false(gtk_toggle_button_get_active((void *)find_named(fixture, "Boards")));
        if (i < G_N_ELEMENTS(buttons))
            press(fixture, buttons[i]);
        else
            press_key(fixture, keys[i - G_N_ELEMENTS(buttons)]);
        g_assert_false(shows_first_screen(fixture));
        g_assert_true(gtk_toggle_button_get_active((void *)find_named(fixture, "Boards")));
        ASSERT_BOARDS(fixture, .street = CRD_RIVER, .hero = "AsKh");
    }
}

static void test_lessons_and_exercises(Fixture *fixture)
{
    press(fixture, "First Screen");
    for (CrdTopic topic = 0; topic < CRD_N_TOPICS; topic++)
        g_assert_true(is_shown(fixture, crd_topic_info(topic)->title));
    g_autoptr(GArray) lessons = crd_builtin_lessons();
    g_autofree char *first =
        g_strconcat("1. ", g_array_index(lessons, CrdLessonEntry, 0).title, NULL);
    press(fixture, first);
    WAIT_UNTIL(fixture, is_shown(fixture, "End the Lesson"));
}

static void test_recent_file(Fixture *fixture)
{
    g_autofree char *path = scratch_path("my_<flop>.cardinality");
    g_assert_true(g_file_set_contents(path,
                                      "{\"format\": \"cardinality-scenario\", \"version\": 2,"
                                      " \"scenario\": {\"street\": \"flop\"}}",
                                      -1, NULL));
    crd_recent_files_add(path);
    g_autofree char *label = crd_recent_file_label(path);
    g_assert_true(g_str_has_prefix(label, "my_<flop>.cardinality"));
    press(fixture, "First Screen");
    press(fixture, label);
    ASSERT_BOARDS(fixture, .street = CRD_FLOP);
}

static bool launch_welcomes(const char *state_path, const char *command)
{
    g_auto(GStrv) arguments = g_strsplit(command, " ", 0);
    g_autoptr(CrdLastState) state = crd_last_state_new(state_path);
    CrdLaunch launch;
    g_assert_true(crd_launch_read(&launch, &arguments, state, NULL));
    const bool welcomes = launch.welcomes;
    crd_launch_clear(&launch);
    return welcomes;
}

static void test_only_an_empty_launch(Fixture *fixture)
{
    g_autofree char *path = scratch_path("state.json");
    g_assert_true(launch_welcomes(path, "cardinality"));
    g_assert_false(launch_welcomes(path, "cardinality --page boards"));

    pick_cards(fixture, "As");
    g_autoptr(GArray) kept = crd_kept_windows_new();
    crd_window_file_keep(crd_model_get_file(fixture->model), kept);
    CrdLastState *state = crd_last_state_new(path);
    g_autoptr(GError) error = NULL;
    crd_last_state_write(state, kept, NULL, &error);
    g_assert_no_error(error);
    crd_last_state_free(state);
    g_assert_false(launch_welcomes(path, "cardinality"));
}

static void assert_described(GtkWidget *widget, const char *description)
{
    gtk_test_accessible_assert_property(widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description);
}

static void test_words_explain_themselves(Fixture *fixture)
{
    const char *flop = gtk_widget_get_tooltip_text(find_named(fixture, "Flop"));
    g_assert_true(g_str_has_prefix(flop, "Flop: 3 cards"));
    assert_described(find_named(fixture, "Flop"), flop);
    g_assert_true(g_str_has_prefix(gtk_widget_get_tooltip_text(find_named(fixture, "Equity")),
                                   "Equity: A player’s"));
    assert_described(find_chart(fixture, "pairing"),
                     "Pairing: How the ranks of the board repeat, from no pair up to quads.");
    g_assert_cmpstr(crd_chart_view_text_at(CRD_CHART_VIEW(find_chart(fixture, "pairing")), 20, 12),
                    ==, "Pairing");

    GtkWidget *mark = find_mark(fixture, "pairing", "quads");
    g_assert_cmpstr(crd_mark_widget_get_explanation(CRD_MARK_WIDGET(mark)), ==,
                    "Quads: Four cards of one rank.");
    assert_described(mark, "Quads: Four cards of one rank.");
}

int main(int argc, char **argv)
{
    window_tests_init(&argc, &argv);
    add_window_test("/welcome/questions", test_questions);
    add_window_test("/welcome/work-keeps-its-window", test_work_keeps_its_window);
    add_window_test("/welcome/ways-out", test_ways_out);
    add_window_test("/welcome/lessons-and-exercises", test_lessons_and_exercises);
    add_window_test("/welcome/recent-file", test_recent_file);
    add_window_test("/welcome/only-an-empty-launch", test_only_an_empty_launch);
    add_window_test("/welcome/words-explain-themselves", test_words_explain_themselves);
    return g_test_run();
}
