#include "app/files/saving.h"

#include "app/files/autosave.h"
#include "app/files/file-dialog.h"
#include "app/files/file-task.h"
#include "app/files/recent-files.h"
#include "app/widgets/dialog.h"
#include "app/widgets/toast.h"

#include <glib/gi18n.h>

typedef enum { THEN_STAY, THEN_CLOSE } Sequel;

typedef enum { WRITE_NOTHING, WRITE_ANYWAY, WRITE_IF_SAFE } Writing;

typedef struct {
    CrdWindow *window;
    char *path;
    Writing writing;
    Sequel sequel;
    CrdScenarioFile contents;
    CrdScenarioFile seen; /* what the window last saw in the file, if `has_seen` */
    bool has_seen;
    const char *objection; /* why it was not safe, with a place for the file's name */
} Save;

static void save_free(void *data)
{
    g_autofree Save *save = data;
    g_free(save->path);
    crd_scenario_file_clear(&save->contents);
    crd_scenario_file_clear(&save->seen);
}

/* Not before its turn, since an earlier save changes what the file should hold. */
static void note_what_was_seen(void *data)
{
    Save *save = data;
    const CrdScenarioFile *saved = crd_window_file_get_saved(crd_window_get_file(save->window));
    save->has_seen = saved != NULL;
    if (saved)
        save->seen = crd_scenario_file_copy(saved);
}

static const char *objection_to(const Save *save)
{
    if (!g_file_test(save->path, G_FILE_TEST_EXISTS))
        return NULL;
    g_autoptr(CrdTextFile) text = g_file_test(save->path, G_FILE_TEST_IS_REGULAR)
                                      ? crd_text_file_read(save->path, NULL)
                                      : NULL;
    g_auto(CrdScenarioFile) found = {0};
    if (!save->has_seen || !text || !crd_scenario_file_from_text(text, &found, NULL) ||
        !crd_scenario_file_equal(&found, &save->seen))
        return _("“%s” has been changed outside this window.");
    return crd_scenario_file_has_comments(text->text)
               ? _("“%s” has comments, which saving would remove.")
               : NULL;
}

static bool write_file(void *data, GError **error)
{
    Save *save = data;
    if (save->writing == WRITE_IF_SAFE)
        save->objection = objection_to(save);
    return save->writing == WRITE_NOTHING || save->objection ||
           crd_scenario_file_write(save->path, &save->contents, error);
}

static void ask_to_replace(CrdWindow *window, const char *reason, Sequel sequel);

static void on_written(void *data, const GError *error)
{
    const Save *save = data;
    CrdWindowFile *file = crd_window_get_file(save->window);
    if (error) {
        crd_refuse(GTK_WINDOW(save->window), _("The Scenario Is Not Saved"), error->message);
        return;
    }
    if (save->objection) {
        ask_to_replace(save->window, save->objection, save->sequel);
        return;
    }
    if (save->writing != WRITE_NOTHING) {
        crd_window_file_set_saved(file, save->path, &save->contents);
        crd_recent_files_add(crd_window_file_get_path(file));
    }
    if (save->sequel == THEN_CLOSE)
        gtk_window_close(GTK_WINDOW(save->window));
    else if (crd_model_is_aside(crd_window_get_model(save->window)) ||
             crd_model_is_lent(crd_window_get_model(save->window)))
        crd_tell(save->window, _("Your own scenario is saved, not the lesson’s"));
}

static void save_to(CrdWindow *window, const char *path, Writing writing, Sequel sequel)
{
    const CrdScenarioFile *contents = crd_window_file_get_contents(crd_window_get_file(window));
    const Save save = {window, g_strdup(path), writing, sequel,
                       .contents = crd_scenario_file_copy(contents)};
    crd_file_task_run(GTK_WINDOW(window), &(CrdFileTask){write_file, note_what_was_seen, on_written,
                                                         g_memdup2(&save, sizeof save), save_free});
}

static void on_replace(CrdAlert *dialog, const char *response, void *sequel)
{
    CrdWindow *window = CRD_WINDOW(crd_compat_get_parent(dialog));
    save_to(window, crd_window_file_get_path(crd_window_get_file(window)), WRITE_ANYWAY,
            GPOINTER_TO_INT(sequel));
}

static void ask_for_name(CrdWindow *window, Sequel sequel);

static void on_keep_both(CrdAlert *dialog, const char *response, void *sequel)
{
    ask_for_name(CRD_WINDOW(crd_compat_get_parent(dialog)), GPOINTER_TO_INT(sequel));
}

/* `reason` has a place for the file's name. */
static void ask_to_replace(CrdWindow *window, const char *reason, Sequel sequel)
{
    g_autofree char *name = crd_window_file_dup_name(crd_window_get_file(window));
    g_autofree char *body = g_strdup_printf(reason, name);
    CrdAlert *dialog = crd_question_new(GTK_WINDOW(window), _("Replace the File?"), body);
    crd_question_offer(dialog, "save-as", _("Save As…"), ADW_RESPONSE_DEFAULT);
    crd_question_offer(dialog, "replace", _("_Replace"), ADW_RESPONSE_DESTRUCTIVE);
    g_signal_connect(dialog, "response::save-as", G_CALLBACK(on_keep_both),
                     GINT_TO_POINTER(sequel));
    g_signal_connect(dialog, "response::replace", G_CALLBACK(on_replace), GINT_TO_POINTER(sequel));
    crd_compat_present(dialog);
}

static void on_name_chosen(GtkWindow *window, const char *path, void *sequel)
{
    save_to(CRD_WINDOW(window), path, WRITE_ANYWAY, GPOINTER_TO_INT(sequel));
}

static char *suggested_name(CrdWindowFile *file)
{
    if (crd_window_file_get_path(file))
        return crd_window_file_dup_name(file);
    /* TRANSLATORS: the name of a new file, without its extension. */
    return crd_suggest_file_name(crd_window_file_get_title(file), _("scenario"),
                                 CRD_SCENARIO_EXTENSION);
}

static void ask_for_name(CrdWindow *window, Sequel sequel)
{
    CrdWindowFile *file = crd_window_get_file(window);
    g_autofree char *name = suggested_name(file);
    crd_ask_for_file(GTK_WINDOW(window),
                     &(CrdFileQuestion){.title = _("Save the Scenario"),
                                        .save_name = name,
                                        .extension = CRD_SCENARIO_EXTENSION,
                                        .chosen = on_name_chosen,
                                        .data = GINT_TO_POINTER(sequel),
                                        .beside = crd_window_file_get_path(file)});
}

static void save_changes(CrdWindow *window, Sequel sequel)
{
    const char *path = crd_window_file_get_path(crd_window_get_file(window));
    if (path)
        save_to(window, path, WRITE_IF_SAFE, sequel);
    else
        ask_for_name(window, sequel);
}

static void save(GSimpleAction *action, GVariant *parameter, void *window)
{
    save_changes(window, THEN_STAY);
}

static void save_as(GSimpleAction *action, GVariant *parameter, void *window)
{
    ask_for_name(window, THEN_STAY);
}

static void save_to_path(GSimpleAction *action, GVariant *path, void *window)
{
    save_to(window, g_variant_get_string(path, NULL), WRITE_ANYWAY, THEN_STAY);
}

static void on_close_answered(CrdAlert *dialog, const char *response)
{
    CrdWindow *window = CRD_WINDOW(crd_compat_get_parent(dialog));
    if (g_str_equal(response, "save")) {
        save_changes(window, THEN_CLOSE);
    } else if (g_str_equal(response, "discard")) {
        crd_window_file_discard(crd_window_get_file(window));
        gtk_window_close(GTK_WINDOW(window));
    }
}

static bool is_last(CrdWindow *window)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    for (const GList *link = windows; link; link = link->next) {
        if (CRD_IS_WINDOW(link->data) && link->data != window)
            return false;
    }
    return true;
}

/* The last window does, with its draft and its trial. */
static bool would_return(CrdWindow *window)
{
    return is_last(window) && crd_autosave_flush();
}

static void on_trial_discarded(CrdAlert *dialog)
{
    CrdWindow *window = CRD_WINDOW(crd_compat_get_parent(dialog));
    crd_lesson_bar_play(crd_window_get_lesson_bar(window), NULL);
    gtk_window_close(GTK_WINDOW(window));
}

static void ask_about_trial(CrdWindow *window)
{
    CrdAlert *dialog = crd_question_new(GTK_WINDOW(window), _("End the Lesson?"),
                                        _("Your changes to the lesson’s scenario are not saved."));
    crd_question_offer(dialog, "discard", _("_Discard"), ADW_RESPONSE_DESTRUCTIVE);
    g_signal_connect(dialog, "response::discard", G_CALLBACK(on_trial_discarded), NULL);
    crd_compat_present(dialog);
}

static gboolean on_close_request(CrdWindow *window)
{
    CrdWindowFile *file = crd_window_get_file(window);
    /* What there is to ask depends on how the saving ends, so this takes its turn after that. */
    if (crd_file_task_is_under_way(GTK_WINDOW(window), write_file)) {
        save_to(window, NULL, WRITE_NOTHING, THEN_CLOSE);
        return TRUE;
    }
    if (!crd_window_file_has_work(file) ||
        (!crd_window_file_is_unsaved(file) && would_return(window)))
        return FALSE;
    if (crd_window_file_has_trial(file)) {
        ask_about_trial(window);
        return TRUE;
    }
    g_autofree char *name = crd_window_file_get_path(file)
                                ? crd_window_file_dup_name(file)
                                : g_strdup(crd_window_file_get_title(file));
    g_autofree char *body = name ? g_strdup_printf(_("“%s” has changes that are not saved."), name)
                                 : g_strdup(_("This window’s scenario is not saved."));
    CrdAlert *dialog = crd_question_new(GTK_WINDOW(window), _("Save the Changes?"), body);
    crd_question_offer(dialog, "discard", _("_Discard"), ADW_RESPONSE_DESTRUCTIVE);
    crd_question_offer(dialog, "save", _("_Save"), ADW_RESPONSE_SUGGESTED);
    g_signal_connect(dialog, "response", G_CALLBACK(on_close_answered), NULL);
    crd_compat_present(dialog);
    return TRUE;
}

static void close_window(GSimpleAction *action, GVariant *parameter, void *window)
{
    gtk_window_close(window);
}

void crd_window_add_saving_actions(CrdWindow *window)
{
    static const GActionEntry actions[] = {
        {.name = "save", .activate = save},
        {.name = "save-as", .activate = save_as},
        {.name = "save-to", .activate = save_to_path, .parameter_type = "s"},
        {.name = "close", .activate = close_window},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), window);
    g_signal_connect(window, "close-request", G_CALLBACK(on_close_request), NULL);
}
