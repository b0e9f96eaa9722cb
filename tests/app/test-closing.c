/* A window that closes while something of its own is open or under way. */
#include "app/files/autosave.h"
#include "app/files/opening.h"
#include "app/widgets/widget.h"
#include "config.h"
#include "gestures.h"
#include "teach/lesson.h"

static guint count_windows(void)
{
    return g_list_model_get_n_items(gtk_window_get_toplevels());
}

static void close_after(Fixture *fixture, const char *detailed_action, guint n_dialogs)
{
    g_test_message("%s", detailed_action);
    g_autofree char *action = NULL;
    g_autoptr(GVariant) target = NULL;
    g_assert_true(g_action_parse_detailed_name(detailed_action, &action, &target, NULL));
    GtkWidget *window = GTK_WIDGET(crd_open_blank_window(NULL));
    CrdModel *model = crd_window_get_model(CRD_WINDOW(window));
    WAIT_UNTIL(fixture, crd_model_get_report(model));
    g_object_add_weak_pointer(G_OBJECT(model), (void **)&model);

    g_assert_true(gtk_widget_activate_action_variant(window, action, target));
    if (n_dialogs > 0)
        await_files(fixture);
    g_assert_cmpuint(count_windows(), ==, 2 + n_dialogs);
    /* This leaves a count, a timer and an idle pending. */
    gtk_widget_activate_action(window, "win.paint", "(sbb)", "AKs", FALSE, FALSE);
    gtk_window_destroy(GTK_WINDOW(window));
    WAIT_UNTIL(fixture, !model && count_windows() == 1);
    settle(fixture);
}

static void test_dialogs_go_too(Fixture *fixture)
{
    static const char *const actions[] = {"win.table('')", "win.export-dialog('')",
                                          "win.shortcuts", "win.library",
                                          "win.set-title", "win.save-to('/missing/folder/name')"};
    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++)
        close_after(fixture, actions[i], 1);
}

/* The library's first reading is still under way, and holds its dialog. */
static void test_dialog_outlasts_its_window(Fixture *fixture)
{
    GtkWidget *window = GTK_WIDGET(crd_open_blank_window(NULL));
    g_object_add_weak_pointer(G_OBJECT(window), (void **)&window);
    g_assert_true(gtk_widget_activate_action(window, "win.library", NULL));
    g_autoptr(GtkWindow) library = g_list_model_get_item(gtk_window_get_toplevels(), 2);
    g_assert_true(gtk_window_get_transient_for(library) == GTK_WINDOW(window));
    gtk_window_destroy(GTK_WINDOW(window));
    WAIT_UNTIL(fixture, !window);
    g_assert_null(gtk_window_get_transient_for(library));
    await_files(fixture);
}

static void test_desktop_changes_its_scroll_bars_later(Fixture *fixture)
{
    GtkSettings *settings = gtk_settings_get_default();
    GtkWidget *window = GTK_WIDGET(crd_open_blank_window(NULL));
    GtkWidget *scroller =
        crd_widget_find(gtk_window_get_child(GTK_WINDOW(window)), GTK_TYPE_SCROLLED_WINDOW);
    gtk_widget_realize(scroller);
    void *address = scroller;
    g_object_add_weak_pointer(G_OBJECT(scroller), (void **)&scroller);
    gtk_window_destroy(GTK_WINDOW(window));
    WAIT_UNTIL(fixture, !scroller);
    g_assert_cmpuint(
        g_signal_handler_find(settings, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, address), ==, 0);
    g_object_notify(G_OBJECT(settings), "gtk-overlay-scrolling");
}

static void test_work_under_way(Fixture *fixture)
{
    static const char *const actions[] = {"win.copy-range('plain')", "win.paste-range",
                                          "win.lesson('card-removal')"};
    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++)
        close_after(fixture, actions[i], 0);
}

static void export_and_close(GtkApplication *application, const char *path)
{
    CrdWindow *window = crd_open_blank_window(application);
    g_autoptr(CrdLesson) lesson = crd_lesson_open("card-removal", NULL);
    crd_lesson_bar_play(crd_window_get_lesson_bar(window), lesson);
    gtk_widget_activate_action(GTK_WIDGET(window), "win.worksheet-to", "(sb)", path, TRUE);
    gtk_window_destroy(GTK_WINDOW(window));
}

static void test_program_waits_for_a_worksheet(void)
{
    g_autofree char *path = scratch_path("answers.pdf");
    g_autoptr(GtkApplication) application = gtk_application_new(NULL, G_APPLICATION_NON_UNIQUE);
    g_signal_connect(application, "activate", G_CALLBACK(export_and_close), path);
    g_assert_cmpint(g_application_run(G_APPLICATION(application), 0, NULL), ==, 0);
    g_autofree char *pdf = file_text(path);
    g_assert_true(g_str_has_prefix(pdf, "%PDF-"));
}

static void edit_and_close(GtkApplication *application, bool *asked)
{
    GtkWidget *window = GTK_WIDGET(crd_open_blank_window(application));
    gtk_widget_activate_action(window, "win.street", "s", "turn");
    gtk_window_close(GTK_WINDOW(window));
    *asked = count_windows() > 0;
    if (*asked)
        gtk_window_destroy(GTK_WINDOW(window));
}

static bool state_has_turn(const char *path)
{
    g_autofree char *text = file_text(path);
    return strstr(text, "\"turn\"") != NULL;
}

static void run_with_state(const char *path, GCallback activate, void *data)
{
    g_autoptr(GtkApplication) application = gtk_application_new(NULL, G_APPLICATION_NON_UNIQUE);
    crd_autosave_start(application, crd_last_state_new(path));
    g_signal_connect(application, "activate", activate, data);
    g_assert_cmpint(g_application_run(G_APPLICATION(application), 0, NULL), ==, 0);
}

static bool last_window_asks(const char *state_path)
{
    bool asked = false;
    run_with_state(state_path, G_CALLBACK(edit_and_close), &asked);
    return asked;
}

static void test_last_window_asks_only_if_not_kept(void)
{
    g_autofree char *path = scratch_path("state.json");
    g_assert_false(last_window_asks(path));
    g_assert_true(state_has_turn(path));
    g_autofree char *under_a_file = scratch_path("state.json/state.json");
    g_assert_true(last_window_asks(under_a_file));
}

/* As when the program still waits for a file. */
static void close_and_open_another(GtkApplication *application, bool *asked)
{
    edit_and_close(application, asked);
    gtk_window_close(GTK_WINDOW(crd_open_blank_window(application)));
}

static void test_later_window_leaves_the_draft(void)
{
    bool asked = false;
    g_autofree char *path = scratch_path("state.json");
    run_with_state(path, G_CALLBACK(close_and_open_another), &asked);
    g_assert_false(asked);
    g_assert_true(state_has_turn(path));
}

/* When the display goes away, the main loop runs no further than what is pending. */
static void edit_and_stand_still(GtkApplication *application, const char *path)
{
    GtkWidget *window = GTK_WIDGET(crd_open_blank_window(application));
    g_assert_true(crd_autosave_flush());
    gtk_widget_activate_action(window, "win.street", "s", "turn");
    while (g_main_context_pending(NULL))
        g_main_context_iteration(NULL, FALSE);
    for (const gint64 deadline = patience_ends(); !state_has_turn(path); g_usleep(1000))
        g_assert_cmpint(g_get_monotonic_time(), <, deadline);
    gtk_window_destroy(GTK_WINDOW(window));
}

static void test_edit_is_kept_at_once(void)
{
    g_autofree char *path = scratch_path("state.json");
    run_with_state(path, G_CALLBACK(edit_and_stand_still), path);
}

static void test_file_chooser_goes_too(Fixture *fixture)
{
    if (CRD_SANITIZED)
        g_test_skip("GTK's file chooser, up to the newest, leaks when it is closed early");
    else
        close_after(fixture, "win.export(('', 'png'))", 1);
}

int main(int argc, char **argv)
{
    window_tests_init(&argc, &argv);
    add_window_test("/closing/dialogs-go-too", test_dialogs_go_too);
    add_window_test("/closing/dialog-outlasts-its-window", test_dialog_outlasts_its_window);
    add_window_test("/closing/desktop-changes-its-scroll-bars-later",
                    test_desktop_changes_its_scroll_bars_later);
    add_window_test("/closing/work-under-way", test_work_under_way);
    g_test_add_func("/closing/program-waits-for-a-worksheet", test_program_waits_for_a_worksheet);
    g_test_add_func("/closing/last-window-asks-only-if-not-kept",
                    test_last_window_asks_only_if_not_kept);
    g_test_add_func("/closing/later-window-leaves-the-draft", test_later_window_leaves_the_draft);
    g_test_add_func("/closing/edit-is-kept-at-once", test_edit_is_kept_at_once);
    /* Last, because GTK 4.8 opens a message of its own if a chooser goes while it reads a folder.
     */
    add_window_test("/closing/file-chooser-goes-too", test_file_chooser_goes_too);
    return g_test_run();
}
