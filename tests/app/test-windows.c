/* Files, several windows and preferences. */
#include "app/chart/screen.h"
#include "app/compat/dialogs.h"
#include "app/files/opening.h"
#include "app/files/recent-files.h"
#include "app/preferences/preferences.h"
#include "app/widgets/widget.h"
#include "gestures.h"
#include "teach/lesson.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

static const char flop_json[] =
    "{\"format\": \"cardinality-scenario\", \"version\": 1, \"title\": \"<b>Flops</b> & co\","
    " \"scenario\": {\"street\": \"flop\", \"hero\": \"AsKh\"}}";

static char *make_file(const char *name, const char *text)
{
    char *path = scratch_path(name);
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
    return path;
}

static void assert_file_has(const char *path, const char *part)
{
    g_autofree char *text = file_text(path);
    assert_contains(text, part);
}

static void act(Fixture *fixture, const char *action, const char *text)
{
    g_assert_true(gtk_widget_activate_action_variant(fixture->window, action,
                                                     text ? g_variant_new_string(text) : NULL));
    settle(fixture);
}

static void assert_title(void *window, const char *title)
{
    g_assert_cmpstr(gtk_window_get_title(window), ==, title);
}

/* The one on screen of that type, besides the fixture's; or NULL. */
static void *other_window(Fixture *fixture, GType type)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    for (const GList *link = windows; link; link = link->next) {
        if (link->data != fixture->window && G_OBJECT_TYPE(link->data) == type &&
            gtk_widget_get_visible(link->data))
            return link->data;
    }
    return NULL;
}

static CrdAlert *shown_alert(void)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    for (const GList *link = windows; link; link = link->next) {
        CrdAlert *alert = crd_widget_find(link->data, CRD_TYPE_ALERT);
        if (alert && gtk_widget_get_visible(link->data))
            return alert;
    }
    return NULL;
}

static void answer(Fixture *fixture, const char *part_of_body, const char *button)
{
    await_files(fixture);
    CrdAlert *dialog = shown_alert();
    g_assert_nonnull(dialog);
    assert_contains(crd_alert_get_body(dialog), part_of_body);
    g_signal_emit_by_name(find_named_in(GTK_WIDGET(dialog), button), "clicked");
    await_files(fixture);
}

static void test_open_in_a_vacant_window(Fixture *fixture)
{
    g_autofree char *path = make_file("flop.txt", flop_json);
    act(fixture, "win.open-file", path);
    ASSERT_BOARDS(fixture, .street = CRD_FLOP, .hero = "AsKh");
    assert_title(fixture->window, "<b>Flops</b> & co (flop.txt) – Cardinality");
    act(fixture, "win.undo", NULL);
    ASSERT_BOARDS(fixture, .street = CRD_RIVER);
    assert_title(fixture->window, "• <b>Flops</b> & co (flop.txt) – Cardinality");
    act(fixture, "win.redo", NULL);
    assert_title(fixture->window, "<b>Flops</b> & co (flop.txt) – Cardinality");
}

static void assert_opens_beside(Fixture *fixture)
{
    g_autofree char *path = make_file("flop.cardinality", flop_json);
    act(fixture, "win.open-file", path);
    GtkWindow *second = other_window(fixture, CRD_TYPE_WINDOW);
    assert_title(second, "<b>Flops</b> & co (flop.cardinality) – Cardinality");
    gtk_window_destroy(second);
    assert_title(fixture->window, "Cardinality");
}

static void test_open_leaves_a_draft(Fixture *fixture)
{
    act(fixture, "win.street", "turn");
    assert_opens_beside(fixture);
    ASSERT_BOARDS(fixture, .street = CRD_TURN);
}

static void play(Fixture *fixture, const char *name)
{
    g_autoptr(CrdLesson) lesson = crd_lesson_open(name, NULL);
    crd_lesson_bar_play(crd_window_get_lesson_bar(CRD_WINDOW(fixture->window)), lesson);
    settle(fixture);
}

static void test_open_leaves_a_lesson(Fixture *fixture)
{
    play(fixture, "card-removal");
    assert_opens_beside(fixture);
    g_assert_true(is_shown(fixture, "next_button"));
}

static void test_lesson_plays_beside(Fixture *fixture)
{
    g_autofree char *path = make_file("flop.cardinality", flop_json);
    act(fixture, "win.open-file", path);
    act(fixture, "win.compare", NULL);
    act(fixture, "win.street", "turn");
    act(fixture, "win.page", "counting");
    play(fixture, "starting-hands");
    g_assert_null(crd_model_get_pinned(fixture->model));
    g_assert_false(crd_model_can_undo(fixture->model));
    play(fixture, "straights");

    act(fixture, "win.save", NULL);
    g_auto(CrdScenarioFile) saved = {0};
    g_auto(CrdScenario) own = SCENARIO(.street = CRD_TURN, .hero = "AsKh");
    g_auto(CrdScenario) pinned = SCENARIO(.street = CRD_FLOP, .hero = "AsKh");
    g_assert_true(crd_scenario_file_read(path, &saved, NULL));
    g_assert_true(crd_scenario_equal(&saved.scenario, &own));
    g_assert_true(crd_scenario_equal_or_absent(saved.pinned, &pinned));
    g_assert_cmpint(saved.view.question.page, ==, CRD_PAGE_COUNTING);

    press(fixture, "End the Lesson");
    assert_title(fixture->window, "<b>Flops</b> & co (flop.cardinality) – Cardinality");
    g_assert_cmpint(crd_model_get_view(fixture->model)->question.page, ==, CRD_PAGE_COUNTING);
    g_assert_true(crd_scenario_equal(crd_model_get_scenario(fixture->model), &own));
    g_assert_true(crd_scenario_equal_or_absent(crd_model_get_pinned(fixture->model), &pinned));
    act(fixture, "win.undo", NULL);
    g_assert_true(crd_scenario_equal(crd_model_get_scenario(fixture->model), &pinned));
}

static void test_second_file_gets_a_window(Fixture *fixture)
{
    gtk_recent_manager_purge_items(gtk_recent_manager_get_default(), NULL);
    g_autofree char *own = scratch_path("own.cardinality");
    g_autofree char *path = make_file("my_flop.cardinality", flop_json);
    act(fixture, "win.save-to", own);
    assert_title(fixture->window, "own.cardinality – Cardinality");
    act(fixture, "win.open-file", path);
    CrdWindow *second = other_window(fixture, CRD_TYPE_WINDOW);
    g_assert_cmpint(crd_model_get_scenario(crd_window_get_model(second))->street, ==, CRD_FLOP);
    g_assert_cmpint(crd_model_get_scenario(fixture->model)->street, ==, CRD_RIVER);
    act(fixture, "win.open-file", path);
    gtk_window_close(GTK_WINDOW(second));
    g_assert_null(other_window(fixture, CRD_TYPE_WINDOW));

    g_autoptr(GMenu) recent = g_menu_new();
    crd_recent_files_fill(recent);
    g_assert_cmpint(g_menu_model_get_n_items(G_MENU_MODEL(recent)), ==, 2);
    g_autofree char *label = NULL;
    g_menu_model_get_item_attribute(G_MENU_MODEL(recent), 0, "label", "s", &label);
    assert_contains(label, "my__flop.cardinality");
}

static void test_closing_asks(Fixture *fixture)
{
    g_autofree char *path = make_file("flop.cardinality", flop_json);
    crd_window_file_set_title(crd_model_get_file(fixture->model), "Mine", NULL);
    const char *const cases[][2] = {{"_Discard", "\"street\": \"flop\""},
                                    {"_Save", "\"street\" : \"turn\""}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        act(fixture, "win.open-file", path);
        GtkWidget *second = other_window(fixture, CRD_TYPE_WINDOW);
        gtk_widget_activate_action(second, "win.street", "s", "turn");
        gtk_widget_activate_action(second, "win.close", NULL);
        answer(fixture, "flop.cardinality", "_Cancel");
        g_assert_true(other_window(fixture, CRD_TYPE_WINDOW) == second);
        gtk_widget_activate_action(second, "win.close", NULL);
        answer(fixture, "flop.cardinality", cases[i][0]);
        g_assert_null(other_window(fixture, CRD_TYPE_WINDOW));
        assert_file_has(path, cases[i][1]);
    }
}

static void test_closing_a_draft_asks(Fixture *fixture)
{
    g_autoptr(CrdModel) model =
        crd_model_new(crd_model_get_scenario(fixture->model), crd_model_get_view(fixture->model));
    GtkWidget *second = GTK_WIDGET(crd_open_window(NULL, model));
    crd_window_file_set_title(crd_model_get_file(model), "For Monday", NULL);
    gtk_widget_activate_action(second, "win.close", NULL);
    answer(fixture, "For Monday", "_Cancel");
    g_assert_true(other_window(fixture, CRD_TYPE_WINDOW) == second);
    gtk_widget_activate_action(second, "win.close", NULL);
    answer(fixture, "For Monday", "_Discard");
    g_assert_null(other_window(fixture, CRD_TYPE_WINDOW));
}

static bool closes_without_asking(Fixture *fixture, GtkWidget *second)
{
    gtk_widget_activate_action(second, "win.close", NULL);
    if (!other_window(fixture, CRD_TYPE_WINDOW))
        return true;
    answer(fixture, "scenario is not saved", "_Discard");
    g_assert_null(other_window(fixture, CRD_TYPE_WINDOW));
    return false;
}

static void test_closing_untitled_work_asks(Fixture *fixture)
{
    static const struct {
        const char *actions[2];
        bool loses_work;
    } cases[] = {
        {{"win.street('turn')"}, true},
        {{"win.compare"}, true},
        {{"win.street('turn')", "win.undo"}, false},
        {{"win.page('hands')"}, false},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        GtkWidget *second = GTK_WIDGET(crd_open_blank_window(NULL));
        for (size_t k = 0; k < G_N_ELEMENTS(cases[i].actions) && cases[i].actions[k]; k++) {
            g_autofree char *action = NULL;
            g_autoptr(GVariant) target = NULL;
            g_action_parse_detailed_name(cases[i].actions[k], &action, &target, NULL);
            g_assert_true(gtk_widget_activate_action_variant(second, action, target));
        }
        g_assert_cmpint(closes_without_asking(fixture, second), ==, !cases[i].loses_work);
    }
}

static void test_closing_a_lesson_asks_nothing(Fixture *fixture)
{
    CrdWindow *second = crd_open_blank_window(NULL);
    g_autoptr(CrdLesson) lesson = crd_lesson_open("card-removal", NULL);
    crd_lesson_bar_play(crd_window_get_lesson_bar(second), lesson);
    g_assert_true(closes_without_asking(fixture, GTK_WIDGET(second)));
}

static void test_changes_to_a_lesson(Fixture *fixture)
{
    play(fixture, "card-removal");
    act(fixture, "win.street", "turn");
    g_auto(CrdScenario) trial = crd_scenario_copy(crd_model_get_scenario(fixture->model));
    g_autoptr(GArray) kept = crd_kept_windows_new();
    crd_window_file_keep(crd_model_get_file(fixture->model), kept);
    g_assert_cmpuint(kept->len, ==, 1);
    g_assert_true(
        crd_scenario_equal(&g_array_index(kept, CrdKeptWindow, 0).contents.scenario, &trial));
    act(fixture, "win.close", NULL);
    answer(fixture, "lesson’s scenario are not saved", "_Cancel");

    press(fixture, "End the Lesson");
    ASSERT_BOARDS(fixture, .street = CRD_RIVER);
    press(fixture, "Open in a New Window");
    CrdWindow *second = other_window(fixture, CRD_TYPE_WINDOW);
    g_assert_true(crd_scenario_equal(crd_model_get_scenario(crd_window_get_model(second)), &trial));
    g_assert_false(closes_without_asking(fixture, GTK_WIDGET(second)));
}

static void test_closing_in_a_lesson_asks_for_own_work(Fixture *fixture)
{
    CrdWindow *second = crd_open_blank_window(NULL);
    gtk_widget_activate_action(GTK_WIDGET(second), "win.street", "s", "turn");
    g_autoptr(CrdLesson) lesson = crd_lesson_open("card-removal", NULL);
    crd_lesson_bar_play(crd_window_get_lesson_bar(second), lesson);
    g_assert_false(closes_without_asking(fixture, GTK_WIDGET(second)));
}

/* Restores the first kept window, saves it, and cancels any question. */
static bool saving_asks(Fixture *fixture, GArray *kept)
{
    g_autoptr(CrdModel) model = crd_model_new_take_file(
        crd_window_file_new_restored(&g_array_index(kept, CrdKeptWindow, 0)));
    CrdWindow *second = crd_open_window(NULL, model);
    g_array_set_size(kept, 0);
    crd_window_file_keep(crd_window_get_file(second), kept);
    gtk_widget_activate_action(GTK_WIDGET(second), "win.save", NULL);
    await_files(fixture);
    const bool asked = shown_alert() != NULL;
    if (asked)
        answer(fixture, "changed outside", "_Cancel");
    gtk_window_destroy(GTK_WINDOW(second));
    return asked;
}

static void test_file_changed_between_runs(Fixture *fixture)
{
    static const char other[] =
        "{\"format\": \"cardinality-scenario\", \"version\": 1, \"scenario\": {}}";
    g_autofree char *path = make_file("flop.cardinality", flop_json);
    act(fixture, "win.open-file", path);
    act(fixture, "win.street", "turn");
    g_autoptr(GArray) kept = crd_kept_windows_new();
    crd_window_file_keep(crd_model_get_file(fixture->model), kept);
    g_assert_false(saving_asks(fixture, kept));
    assert_file_has(path, "turn");

    g_free(make_file("flop.cardinality", other));
    g_assert_true(saving_asks(fixture, kept));
    /* And in the run after that, whose state has no stamp, like one of version 0.1. */
    g_assert_null(g_array_index(kept, CrdKeptWindow, 0).stamp);
    g_assert_true(saving_asks(fixture, kept));
    assert_file_has(path, other);
}

static void test_returned_work_is_still_work(Fixture *fixture)
{
    g_autoptr(GArray) kept = crd_kept_windows_new();
    crd_window_file_keep(crd_model_get_file(fixture->model), kept);
    press(fixture, "Two of clubs");
    crd_window_file_keep(crd_model_get_file(fixture->model), kept);
    for (guint edited = 0; edited < kept->len; edited++) {
        g_autoptr(CrdModel) model = crd_model_new_take_file(
            crd_window_file_new_restored(&g_array_index(kept, CrdKeptWindow, edited)));
        GtkWidget *second = GTK_WIDGET(crd_open_window(NULL, model));
        g_assert_cmpint(closes_without_asking(fixture, second), ==, !edited);
    }
}

static void test_failed_save(Fixture *fixture)
{
    g_autofree char *path = make_file("flop.cardinality", flop_json);
    act(fixture, "win.open-file", path);
    act(fixture, "win.street", "turn");
    /* Or else GTK might write its recent files while the limit holds. */
    g_signal_emit_by_name(gtk_recent_manager_get_default(), "changed");
    struct rlimit usual;
    g_assert_cmpint(getrlimit(RLIMIT_FSIZE, &usual), ==, 0);
    (void)signal(SIGXFSZ, SIG_IGN);
    g_assert_cmpint(setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, usual.rlim_max}), ==, 0);
    gtk_widget_activate_action(fixture->window, "win.save", NULL);
    await_files(fixture);
    g_assert_cmpint(setrlimit(RLIMIT_FSIZE, &usual), ==, 0);
    answer(fixture, "too large", "_Close");
    assert_file_has(path, flop_json);

    g_autofree char *nowhere = scratch_path("missing/flop.cardinality");
    act(fixture, "win.save-to", nowhere);
    answer(fixture, "No such file", "_Close");
    assert_title(fixture->window, "• <b>Flops</b> & co (flop.cardinality) – Cardinality");
}

/* No pause lets one save end before the next step. */
static void test_saves_take_turns(Fixture *fixture)
{
    g_autofree char *path = make_file("flop.cardinality", flop_json);
    crd_window_file_set_title(crd_model_get_file(fixture->model), "Mine", NULL);
    act(fixture, "win.open-file", path);
    GtkWidget *second = other_window(fixture, CRD_TYPE_WINDOW);
    gtk_widget_activate_action(second, "win.street", "s", "turn");
    gtk_widget_activate_action(second, "win.save", NULL);
    gtk_widget_activate_action(second, "win.street", "s", "river");
    gtk_widget_activate_action(second, "win.save", NULL);
    gtk_widget_activate_action(second, "win.close", NULL);
    await_files(fixture);
    g_assert_null(shown_alert());
    g_assert_null(other_window(fixture, CRD_TYPE_WINDOW));
    assert_file_has(path, "river");
}

static void test_edit_during_a_save_is_unsaved(Fixture *fixture)
{
    g_autofree char *path = scratch_path("own.cardinality");
    gtk_widget_activate_action(fixture->window, "win.save-to", "s", path);
    act(fixture, "win.street", "turn");
    assert_file_has(path, "river");
    assert_title(fixture->window, "• own.cardinality – Cardinality");
}

static void test_newer_file_stays(Fixture *fixture)
{
    static const char newer[] = "{\"format\": \"cardinality-scenario\", \"version\": 9}";
    g_autofree char *path = make_file("flop.cardinality", flop_json);
    act(fixture, "win.open-file", path);
    g_free(make_file("flop.cardinality", newer));
    act(fixture, "win.open-file", path);
    answer(fixture, "newer", "_Close");
    ASSERT_BOARDS(fixture, .street = CRD_FLOP, .hero = "AsKh");
    act(fixture, "win.save", NULL);
    answer(fixture, "changed outside", "_Cancel");
    assert_file_has(path, newer);
    act(fixture, "win.save", NULL);
    answer(fixture, "changed outside", "_Replace");
    assert_file_has(path, "AsKh");
}

static void test_comments_are_asked_about(Fixture *fixture)
{
    g_autofree char *text = g_strconcat("// For Monday\n", flop_json, NULL);
    g_autofree char *path = make_file("flop.cardinality", text);
    act(fixture, "win.open-file", path);
    act(fixture, "win.save", NULL);
    answer(fixture, "comments", "_Cancel");
    assert_file_has(path, "For Monday");
}

static bool diamonds_are_red(Fixture *fixture)
{
    const CrdTheme theme = crd_screen_canvas(fixture->window, 1).theme;
    return theme.suits[CRD_DIAMONDS].red > theme.suits[CRD_DIAMONDS].blue;
}

static void test_preferences(Fixture *fixture)
{
    /* 4 C(13,5) = 5,148 of 2,598,960. */
    type_into(fixture, "Board filter", "suit = 5");
    assert_contains(text_of(fixture, "headline"), "0.20% · 1 in 505");
    g_assert_false(diamonds_are_red(fixture));
    CrdModel *second = crd_window_get_model(crd_open_blank_window(NULL));
    crd_model_edit(second, crd_model_get_scenario(fixture->model), NULL, NULL);

    crd_preferences_present(GTK_WINDOW(fixture->window));
    GtkWidget *dialog = other_window(fixture, ADW_TYPE_WINDOW);
    adw_combo_row_set_selected(ADW_COMBO_ROW(find_named_in(dialog, "first-figure")), 1);
    adw_combo_row_set_selected(ADW_COMBO_ROW(find_named_in(dialog, "deck")), 1);
    WAIT_UNTIL(fixture, strstr(text_of(fixture, "headline"), "1 in 505 · 0.20%") &&
                            crd_model_get_status(second) == CRD_STATUS_CURRENT);
    assert_contains(crd_model_get_report(second)->caption.headline, "1 in 505 · 0.20%");
    g_assert_true(diamonds_are_red(fixture));

    g_settings_reset(crd_preferences_load(), "first-figure");
    g_settings_reset(crd_preferences_load(), "deck");
    WAIT_UNTIL(fixture,
               adw_combo_row_get_selected(ADW_COMBO_ROW(find_named_in(dialog, "deck"))) == 0);
    gtk_window_destroy(GTK_WINDOW(dialog));
    gtk_window_destroy(other_window(fixture, CRD_TYPE_WINDOW));
}

int main(int argc, char **argv)
{
    window_tests_init(&argc, &argv);
    /* The settings' signals then come on the main context. */
    g_assert_nonnull(crd_preferences_load());
    add_window_test("/windows/open-in-a-vacant-window", test_open_in_a_vacant_window);
    add_window_test("/windows/open-leaves-a-draft", test_open_leaves_a_draft);
    add_window_test("/windows/open-leaves-a-lesson", test_open_leaves_a_lesson);
    add_window_test("/windows/lesson-plays-beside", test_lesson_plays_beside);
    add_window_test("/windows/second-file-gets-a-window", test_second_file_gets_a_window);
    add_window_test("/windows/closing-asks", test_closing_asks);
    add_window_test("/windows/closing-a-draft-asks", test_closing_a_draft_asks);
    add_window_test("/windows/closing-untitled-work-asks", test_closing_untitled_work_asks);
    add_window_test("/windows/closing-a-lesson-asks-nothing", test_closing_a_lesson_asks_nothing);
    add_window_test("/windows/changes-to-a-lesson", test_changes_to_a_lesson);
    add_window_test("/windows/closing-in-a-lesson-asks-for-own-work",
                    test_closing_in_a_lesson_asks_for_own_work);
    add_window_test("/windows/file-changed-between-runs", test_file_changed_between_runs);
    add_window_test("/windows/returned-work-is-still-work", test_returned_work_is_still_work);
    add_window_test("/windows/failed-save", test_failed_save);
    add_window_test("/windows/saves-take-turns", test_saves_take_turns);
    add_window_test("/windows/edit-during-a-save-is-unsaved", test_edit_during_a_save_is_unsaved);
    add_window_test("/windows/newer-file-stays", test_newer_file_stays);
    add_window_test("/windows/comments-are-asked-about", test_comments_are_asked_about);
    add_window_test("/windows/preferences", test_preferences);
    return g_test_run();
}
