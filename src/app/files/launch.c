#include "app/files/launch.h"

#include "app/files/opening.h"
#include "app/files/recent-files.h"
#include "app/model/defaults.h"
#include "app/replay/replay-bar.h"
#include "app/widgets/toast.h"
#include "app/widgets/widget.h"
#include "config.h"
#include "storage/file-kind.h"
#include "teach/lesson.h"

#include <glib/gi18n.h>
#include <string.h>

/* The example comes back after Quit like any other window, and is then still nobody's work. */
static void add_started(CrdLaunch *launch, CrdModel *model)
{
    CrdWindowFile *file = crd_model_get_file(model);
    const bool is_example =
        !crd_window_file_get_path(file) && crd_scenario_is_example(crd_model_get_scenario(model));
    if (is_example)
        crd_model_take_filter_as_example(model);
    launch->welcomes = is_example && !crd_window_file_has_work(file) && launch->models->len == 0;
    g_ptr_array_add(launch->models, model);
}

static void restore(CrdLaunch *launch, CrdLastState *state)
{
    g_autoptr(GArray) windows = crd_last_state_restore(state);
    for (guint i = 0; i < windows->len; i++)
        add_started(launch, crd_model_new_take_file(crd_window_file_new_restored(
                                &g_array_index(windows, CrdKeptWindow, i))));
    if (windows->len > 0)
        return;
    g_auto(CrdScenarioFile) example = crd_scenario_file_blank(CRD_DEFAULT_PAGE);
    example.view = crd_defaults_view();
    crd_defaults_show_example(&example.scenario, &example.view);
    add_started(launch, crd_model_new_take_file(crd_window_file_new(&example, NULL, NULL)));
}

/* The flags apply to the file, or to nothing if that is NULL. */
static bool add_scenario(CrdLaunch *launch, const CrdTextFile *file, CrdScenarioFlags *flags,
                         const CrdPage *page, GError **error)
{
    g_auto(CrdScenarioFile) saved = crd_scenario_file_blank(CRD_DEFAULT_PAGE);
    saved.view = crd_defaults_view();
    if (file && !crd_scenario_file_from_text(file, &saved, error))
        return false;
    g_auto(CrdScenarioFile) contents = crd_scenario_file_copy(&saved);
    if (!crd_scenario_file_apply_flags(&contents, flags, page, error))
        return false;
    const bool named = file && g_file_test(file->path, G_FILE_TEST_IS_REGULAR);
    CrdModel *model = crd_model_new_take_file(
        crd_window_file_new(&contents, named ? file->path : NULL, named ? &saved : NULL));
    if (flags->street || flags->history.file)
        crd_model_keep_street(model);
    g_ptr_array_add(launch->models, model);
    return true;
}

/* A word that names no file is more likely the rest of a value that lacks its quotes. */
static bool add_file(CrdLaunch *launch, const char *argument, GError **error)
{
    g_autoptr(GFile) file = g_file_test(argument, G_FILE_TEST_EXISTS)
                                ? g_file_new_for_path(argument)
                                : g_file_new_for_commandline_arg(argument);
    if (!g_file_test(argument, G_FILE_TEST_EXISTS) && !strchr(argument, '/') &&
        crd_file_kind(argument, NULL) == CRD_FILE_RANGE)
        return crd_flag_fail_stray(argument, error);
    for (guint i = 0; i < launch->files->len; i++) {
        if (g_file_equal(file, launch->files->pdata[i]))
            return true;
    }
    g_ptr_array_add(launch->files, g_steal_pointer(&file));
    return true;
}

static bool read_files(CrdLaunch *launch, CrdScenarioFlags *flags, const CrdPage *page,
                       GError **error)
{
    for (guint i = 0; i < launch->files->len; i++) {
        GFile *file = launch->files->pdata[i];
        const char *path = g_file_peek_path(file);
        g_autoptr(GError) fault = NULL;
        g_autoptr(CrdTextFile) text = path ? crd_any_file_read(path, &fault) : NULL;
        if (!path || crd_file_kind(path, text ? text->text : NULL) != CRD_FILE_SCENARIO)
            g_clear_error(&fault);
        else if (text && add_scenario(launch, text, flags, page, &fault))
            continue;
        if (launch->has_flags) {
            g_autofree char *name = g_file_get_parse_name(file);
            return fault ? crd_fail(error, "%s", fault->message)
                         : crd_fail(error, _("“%s” is not a scenario file, so it takes no flags"),
                                    name);
        }
        /* A file manager has no terminal, so the window says it too. */
        if (fault)
            g_printerr("cardinality: %s\n", fault->message);
        const CrdWaitingFile waiting = {file, g_steal_pointer(&text)};
        g_array_append_val(launch->waiting, waiting);
    }
    return true;
}

static bool read_scenarios(CrdLaunch *launch, CrdScenarioFlags *flags, const char *page_name,
                           GError **error)
{
    CrdPage page = CRD_PAGE_EQUITY;
    if (page_name && !crd_read_page(page_name, &page, error))
        return crd_flag_fail("page", NULL, error);
    g_auto(GStrv) uses = g_steal_pointer(&flags->file);
    const char *path = NULL;
    if (!crd_flag_value("scenario", uses, &path, error))
        return false;
    /* A hand opens on Equity, unless something else tells the page. */
    const bool is_bare_hand =
        flags->history.file && !path && launch->files->len == 0 && !flags->event && !flags->given;
    const CrdPage *asked = page_name || is_bare_hand ? &page : NULL;
    g_autoptr(CrdTextFile) text = path ? crd_text_file_read(path, error) : NULL;
    if (path && !text)
        return false;
    if (((path || launch->files->len == 0) && !add_scenario(launch, text, flags, asked, error)) ||
        !read_files(launch, flags, asked, error))
        return false;
    launch->history = g_steal_pointer(&flags->history.read);
    launch->hand = flags->history.index;
    for (guint i = 0; flags->notices && i < flags->notices->len; i++) {
        g_printerr("cardinality: %s\n", (const char *)flags->notices->pdata[i]);
        g_ptr_array_add(launch->notices, g_strdup(flags->notices->pdata[i]));
    }
    return true;
}

static void waiting_clear(void *waiting)
{
    g_clear_pointer(&((CrdWaitingFile *)waiting)->text, crd_text_file_free);
}

bool crd_launch_read(CrdLaunch *launch, GStrv *arguments, CrdLastState *state, GError **error)
{
    *launch = (CrdLaunch){.files = g_ptr_array_new_with_free_func(g_object_unref),
                          .models = g_ptr_array_new_with_free_func(g_object_unref),
                          .waiting = g_array_new(FALSE, FALSE, sizeof(CrdWaitingFile)),
                          .notices = g_ptr_array_new_null_terminated(1, g_free, TRUE)};
    g_array_set_clear_func(launch->waiting, waiting_clear);
    g_auto(CrdScenarioFlags) flags = {0};
    g_autofree char *page = NULL;
    g_autofree char *lesson = NULL;
    g_auto(GStrv) names = NULL;
    gboolean version = FALSE;
    const GOptionEntry entries[] = {
        {"page", 0, 0, G_OPTION_ARG_STRING, &page, N_("The page to open on"), N_("PAGE")},
        {"lesson", 0, 0, G_OPTION_ARG_FILENAME, &lesson, N_("A lesson to play, by name or file"),
         N_("NAME")},
        {"version", 0, 0, G_OPTION_ARG_NONE, &version, N_("Print the version"), NULL},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &names, NULL, N_("[FILE…]")},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    crd_scenario_flags_add_to(&flags, context);
    crd_event_flags_add_to(&flags, context);
    crd_question_flags_add_to(&flags.question, CRD_ASKS_ALL, context);
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
    if (!g_option_context_parse_strv(context, arguments, error))
        return false;
    for (char **name = names; name && *name; name++) {
        if (!add_file(launch, *name, error))
            return false;
    }
    const bool asks_scenario = page || !crd_scenario_flags_are_empty(&flags);
    launch->version = version;
    launch->has_flags = asks_scenario || lesson;
    if (lesson && (asks_scenario || names))
        return crd_fail(
            error, _("--lesson sets the scenario and the page itself, so it takes no other flag"));
    if (lesson)
        launch->lesson = crd_lesson_open(lesson, error);
    if (lesson && !launch->lesson)
        return crd_flag_fail("lesson", NULL, error);
    if (launch->has_flags || names)
        return read_scenarios(launch, &flags, page, error);
    if (!version)
        restore(launch, state);
    return true;
}

void crd_launch_show(CrdLaunch *launch, GtkApplication *application)
{
    CrdWindow *window = NULL;
    for (guint i = 0; i < launch->models->len; i++) {
        window = crd_open_window(application, launch->models->pdata[i]);
        if (launch->history)
            crd_replay_bar_resume(crd_widget_find(GTK_WIDGET(window), CRD_TYPE_REPLAY_BAR),
                                  launch->history, launch->hand);
        const char *path = crd_window_file_get_path(crd_model_get_file(launch->models->pdata[i]));
        if (path && (launch->files->len > 0 || launch->has_flags))
            crd_recent_files_add(path);
    }
    g_ptr_array_set_size(launch->models, 0);
    if (launch->welcomes)
        g_action_group_activate_action(G_ACTION_GROUP(window), "welcome", NULL);
    if (launch->lesson)
        crd_lesson_bar_play(crd_window_get_lesson_bar(window), launch->lesson);
    crd_tell_notices(window, launch->notices);
    for (guint i = 0; i < launch->waiting->len; i++) {
        CrdWaitingFile *waiting = &g_array_index(launch->waiting, CrdWaitingFile, i);
        crd_open_file(application, NULL, waiting->file, g_steal_pointer(&waiting->text));
    }
}

void crd_launch_clear(CrdLaunch *launch)
{
    g_clear_pointer(&launch->files, g_ptr_array_unref);
    g_clear_pointer(&launch->models, g_ptr_array_unref);
    g_clear_pointer(&launch->waiting, g_array_unref);
    g_clear_pointer(&launch->notices, g_ptr_array_unref);
    g_clear_pointer(&launch->lesson, crd_lesson_unref);
    g_clear_pointer(&launch->history, crd_hand_history_unref);
}
