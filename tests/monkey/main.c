/* A seeded monkey at the real window. See "The monkey" in docs/architecture.md. */
#include "app/application.h"
#include "app/files/autosave.h"
#include "app/preferences/preferences.h"
#include "audit.h"
#include "keeper.h"
#include "memory.h"
#include "memos.h"
#include "pages/boards/boards-options.h"
#include "platform/startup.h"
#include "scenarios.h"
#include "steps.h"
#include "storage/last-state.h"
#include "teach/lesson-draft.h"
#include "toolkit-faults.h"
#include "tour.h"

enum { LEAST_STEPS = 1000, LEAST_BETWEEN_CHECKS = 250, MOST_CHECKS = 40 };
enum { N_LAPS = 12, STEPS_IN_LAP = 60 };
enum { STEPS_BETWEEN_PAUSES = 25, PAUSE_MS = 50, PATIENCE_MS = 120000 };

typedef struct {
    int seed;
    int n_steps;
    gboolean patient;
} Options;

/* In place of a count that may take hours, a rough estimate, which the seed makes repeatable. */
static void await_final_report(CrdModel *model)
{
    CrdView view = *crd_model_get_view(model);
    const CrdProvenance provenance = crd_model_get_report(model)->provenance;
    if (provenance.kind == CRD_COUNT_ESTIMATE || provenance.exact_seconds > 0.1)
        view.question.precision = (CrdPrecision){CRD_METHOD_ESTIMATE, 1, 0.02};
    crd_model_set_view(model, &view);
    if (crd_model_get_status(model) == CRD_STATUS_UNREFINED)
        crd_model_resume(model);
    while (crd_model_get_status(model) == CRD_STATUS_REFINING)
        g_main_context_iteration(NULL, TRUE);
}

static void settle(CrdWindow *window)
{
    CrdModel *model = crd_window_get_model(window);
    do {
        if (crd_model_get_status(model) == CRD_STATUS_STOPPED)
            crd_model_resume(model);
        if (!desk_await_report(window, PATIENCE_MS))
            g_error("No report came");
        await_final_report(model);
        desk_await_frame(GTK_WINDOW(window));
    } while (crd_model_get_status(model) != CRD_STATUS_CURRENT);
}

static void check_figures(const Monkey *monkey)
{
    monkey_stand_back(monkey);
    CrdWindow *window = monkey_window(monkey);
    CrdModel *model = crd_window_get_model(window);
    /* The command line has no flags for these. */
    g_settings_reset(crd_preferences_load(), "deck");
    g_settings_reset(crd_preferences_load(), "first-figure");
    /* Uncovering an exercise gives it up, and that puts its result in the headline. */
    CrdView view = *crd_model_get_view(model);
    view.concealment = (CrdConcealment){0};
    crd_model_set_view(model, &view);
    view.pointed = (CrdMarkId){0};
    view.layout.first_listed = 0;
    /* Counting has no command that could draw the grid to compare with. */
    if (view.question.page == CRD_PAGE_COUNTING &&
        g_str_equal(view.layout.solo.text, CRD_CHART_GRID))
        view.layout.solo = crd_chart_id("");
    view.layout.working = view.layout.working && crd_page_info(view.question.page)->has_working;
    crd_model_set_view(model, &view);
    settle(window);
    audit_figures(window);
}

/* Brings the history, the worker's memo and the pictures to the same state each time. */
static void come_to_rest(CrdWindow *window)
{
    CrdModel *model = crd_window_get_model(window);
    g_action_group_change_action_state(G_ACTION_GROUP(window), "present",
                                       g_variant_new_boolean(FALSE));
    g_action_group_change_action_state(G_ACTION_GROUP(window), "side-column",
                                       g_variant_new_boolean(TRUE));
    /* Its widgets are built once and stay, so every sample is to have them. */
    g_action_group_change_action_state(G_ACTION_GROUP(window), "welcome",
                                       g_variant_new_boolean(TRUE));
    g_action_group_change_action_state(G_ACTION_GROUP(window), "welcome",
                                       g_variant_new_boolean(FALSE));
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(window)), "AA");
    desk_resize(GTK_WINDOW(window), 1280, 720);
    g_action_group_activate_action(G_ACTION_GROUP(window), "end-exercises", NULL);
    g_action_group_activate_action(G_ACTION_GROUP(window), "hand-close", NULL);
    crd_lesson_bar_play(crd_window_get_lesson_bar(window), NULL);
    /* The editor's stay too. */
    CrdLessonDraft *draft = crd_window_file_get_lesson(crd_model_get_file(model));
    crd_lesson_draft_start(draft, NULL, NULL);
    g_action_group_activate_action(G_ACTION_GROUP(window), "add-step", NULL);
    settle(window);
    crd_lesson_draft_start(draft, NULL, NULL);
    crd_model_set_pinned(model, NULL);
    while (crd_model_can_undo(model))
        crd_model_undo(model);
    g_auto(CrdScenario) scenario =
        SCENARIO(.street = CRD_TURN, .hero = "AsKh", .board = "QhJc7h",
                 .filter = "not unpaired or flushy", .ranges = {NULL, "77+,AT+"});
    g_assert_true(crd_model_edit(model, &scenario, NULL, NULL));
    for (int page = CRD_N_PAGES; page-- > 0;) {
        CrdView view = crd_view_default(page);
        crd_boards_edit(&view)->sample = (CrdSampleView){.shown = true, .seed = 1, .size = 1};
        crd_model_set_view(model, &view);
        g_assert_true(desk_await_report(window, PATIENCE_MS));
    }
    const CrdView view = crd_view_default(CRD_PAGE_BOARDS);
    crd_model_set_view(model, &view);
    settle(window);
    desk_breathe();
}

/* Roaming keeps finding caches to fill, which hide a small leak. The same few edits, made again and
 * again from the same state, fill none after the first laps. */
static void run_laps(Monkey *monkey, CrdWindow *window)
{
    MemorySample samples[N_LAPS];
    monkey_keep_to_laps(monkey);
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, NULL);
    for (int lap = 0; lap < N_LAPS; lap++) {
        for (int step = 1; step <= STEPS_IN_LAP; step++) {
            monkey_step(monkey, -step);
            settle(window);
        }
        monkey_check_alive(monkey);
        monkey_stand_back(monkey);
        come_to_rest(window);
        memory_forget_words();
        samples[lap] = memory_sample();
        g_test_message("lap %d, %.0f s: heap %.2f MB in %ld blocks", lap + 1,
                       g_test_timer_elapsed(), samples[lap].heap_mb, samples[lap].n_blocks);
    }
    memory_check_laps(samples, N_LAPS, STEPS_IN_LAP);
}

static void disable(void *actions, const char *name)
{
    g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(actions, name)), FALSE);
}

static CrdWindow *open_first_window(GtkApplication **application)
{
    g_auto(CrdScenario) scenario = CRD_SCENARIO_INIT;
    const CrdView view = crd_view_default(CRD_PAGE_BOARDS);
    g_autoptr(CrdModel) model = crd_model_new(&scenario, &view);
    *application = GTK_APPLICATION(crd_application_new(model));
    g_assert_true(g_application_register(G_APPLICATION(*application), NULL, NULL));
    crd_autosave_start(*application, crd_last_state_new(NULL));
    desk_open();
    keep_old_recent_files();
    memory_watch();
    g_application_activate(G_APPLICATION(*application));
    CrdWindow *window = gtk_application_get_windows(*application)->data;
    disable(*application, "quit");
    disable(window, "close");
    gtk_widget_action_set_enabled(GTK_WIDGET(window), "window.close", FALSE);
    settle(window);
    return window;
}

/* The program only tells of a last state that it has written and cannot read. */
static void print_or_fail(const char *message)
{
    if (strstr(message, "last state cannot be restored"))
        g_error("%s", message);
    (void)fputs(message, stderr);
}

static void test_monkey(const void *data)
{
    const Options *options = data;
    g_autoptr(GtkApplication) application = NULL;
    excuse_toolkit_faults();
    g_set_printerr_handler(print_or_fail);
    journal_begin(0, "start");
    CrdWindow *first = open_first_window(&application);
    Monkey *monkey = monkey_new(first, options->seed);
    const int n_checks = MIN(MOST_CHECKS, options->n_steps / LEAST_BETWEEN_CHECKS);
    MemorySample samples[MOST_CHECKS];
    g_test_timer_start();
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, NULL);
    take_tour(monkey, settle);
    come_to_rest(first);
    for (int check = 0, step = 1; check < n_checks; check++) {
        /* Animations have races of their own, but cost a frame for every step. */
        g_object_set(gtk_settings_get_default(), "gtk-enable-animations", check % 4 == 1, NULL);
        for (; step <= (gint64)options->n_steps * (check + 1) / n_checks; step++) {
            monkey_step(monkey, step);
            if (options->patient)
                settle(monkey_window(monkey));
            else if (step % STEPS_BETWEEN_PAUSES == 0)
                desk_await_report(monkey_window(monkey), PAUSE_MS);
        }
        monkey_check_alive(monkey);
        journal_begin(step - 1, "check the figures");
        check_figures(monkey);
        journal_begin(step - 1, "come to rest");
        monkey_close_other_windows(monkey);
        memory_forget_fonts();
        come_to_rest(first);
        memos_forget();
        samples[check] = memory_sample();
        g_test_message("step %d, %.0f s: heap %.2f MB, %d widgets, %d outside", step - 1,
                       g_test_timer_elapsed(), samples[check].heap_mb, samples[check].n_widgets,
                       samples[check].n_outside);
    }
    journal_begin(options->n_steps, "end");
    monkey_check_tally(monkey);
    run_laps(monkey, first);
    monkey_free(monkey);
    gtk_window_destroy(GTK_WINDOW(first));
    desk_breathe();
    memory_check_widgets_gone();
    memory_check_flat(samples, n_checks);
}

int main(int argc, char **argv)
{
    Options options = {.seed = 1, .n_steps = 2000};
    const GOptionEntry entries[] = {
        {"seed", 0, 0, G_OPTION_ARG_INT, &options.seed, "The seed of the steps (1)", "S"},
        {"steps", 0, 0, G_OPTION_ARG_INT, &options.n_steps, "How many to take (2000)", "N"},
        {"patient", 0, 0, G_OPTION_ARG_NONE, &options.patient,
         "Wait for the figures after each step, so that a run repeats more closely", NULL},
        G_OPTION_ENTRY_NULL};
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_autoptr(GError) error = NULL;
    g_option_context_add_main_entries(context, entries, NULL);
    if (!g_option_context_parse(context, &argc, &argv, &error) || options.n_steps < LEAST_STEPS) {
        g_printerr("monkey: %s\n", error ? error->message : "--steps must be at least 1000");
        return 2;
    }

    keeper_start(options.seed);
    g_test_init(&argc, &argv, NULL);
    g_random_set_seed(options.seed);
    crd_start_locale();
    gtk_disable_setlocale();
    g_test_add_data_func("/monkey/steps", &options, test_monkey);
    return g_test_run();
}
