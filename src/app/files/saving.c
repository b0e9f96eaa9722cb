#include "saving.h"

#include "autosave.h"
#include "file-dialog.h"
#include "recent-files.h"
#include "widgets/dialog.h"

#include <glib/gi18n.h>

typedef enum { THEN_STAY, THEN_CLOSE } Sequel;

static void save_to(CrdWindow *window, const char *path, Sequel sequel)
{
    CrdWindowFile *file = crd_window_get_file(window);
    g_autoptr(GError) error = NULL;
    if (!crd_window_file_save(file, path, &error)) {
        crd_window_refuse(window, _("The Scenario Is Not Saved"), error->message);
        return;
    }
    crd_recent_files_add(crd_window_file_get_path(file));
    if (sequel == THEN_CLOSE)
        gtk_window_close(GTK_WINDOW(window));
}

typedef struct {
    char *path;
    Sequel sequel;
} Replacement;

static void replacement_free(void *data, GClosure *closure)
{
    g_free(((Replacement *)data)->path);
    g_free(data);
}

static void on_replace(AdwMessageDialog *dialog, const char *response,
                       const Replacement *replacement)
{
    save_to(crd_question_leave_parent(dialog), replacement->path, replacement->sequel);
}

/* `reason` has a place for the file's name. */
static void ask_to_replace(CrdWindow *window, const char *reason, const char *path, Sequel sequel)
{
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *body = g_strdup_printf(reason, name);
    AdwMessageDialog *dialog = crd_question_new(window, _("Replace the File?"), body);
    crd_question_offer(dialog, "replace", _("_Replace"), ADW_RESPONSE_DESTRUCTIVE);
    g_signal_connect_data(dialog, "response::replace", G_CALLBACK(on_replace),
                          g_memdup2(&(Replacement){g_strdup(path), sequel}, sizeof(Replacement)),
                          replacement_free, 0);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void save_by_name(CrdWindow *window, const char *path, Sequel sequel)
{
    const bool as_typed = crd_is_scenario_path(path) || g_file_test(path, G_FILE_TEST_EXISTS);
    g_autofree char *whole = g_strconcat(path, as_typed ? "" : CRD_SCENARIO_EXTENSION, NULL);
    /* The chooser has asked only about the name as it was typed. */
    if (!as_typed && g_file_test(whole, G_FILE_TEST_EXISTS))
        ask_to_replace(window, _("“%s” already exists."), whole, sequel);
    else
        save_to(window, whole, sequel);
}

static void on_name_chosen(CrdWindow *window, const char *path, void *sequel)
{
    save_by_name(window, path, GPOINTER_TO_INT(sequel));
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
    crd_ask_for_file(window, &(CrdFileQuestion){.title = _("Save the Scenario"),
                                                .save_name = name,
                                                .chosen = on_name_chosen,
                                                .data = GINT_TO_POINTER(sequel),
                                                .beside = crd_window_file_get_path(file)});
}

static void save_changes(CrdWindow *window, Sequel sequel)
{
    const char *path = crd_window_file_get_path(crd_window_get_file(window));
    if (!path)
        ask_for_name(window, sequel);
    else if (crd_window_file_changed_on_disk(crd_window_get_file(window)))
        ask_to_replace(window, _("“%s” has been changed outside this window."), path, sequel);
    else
        save_to(window, path, sequel);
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
    save_by_name(window, g_variant_get_string(path, NULL), THEN_STAY);
}

static void on_close_answered(AdwMessageDialog *dialog, const char *response)
{
    CrdWindow *window = crd_question_leave_parent(dialog);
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

static bool closing_loses_draft(CrdWindow *window)
{
    if (!crd_window_file_is_draft(crd_window_get_file(window)))
        return false;
    /* The last window returns at the next start. */
    return !is_last(window) || !crd_autosave_flush(gtk_window_get_application(GTK_WINDOW(window)));
}

static gboolean on_close_request(CrdWindow *window)
{
    CrdWindowFile *file = crd_window_get_file(window);
    if (!crd_window_file_is_unsaved(file) && !closing_loses_draft(window))
        return FALSE;
    g_autofree char *name = crd_window_file_get_path(file)
                                ? crd_window_file_dup_name(file)
                                : g_strdup(crd_window_file_get_title(file));
    g_autofree char *body = name ? g_strdup_printf(_("“%s” has changes that are not saved."), name)
                                 : g_strdup(_("This window’s scenario is not saved."));
    AdwMessageDialog *dialog = crd_question_new(window, _("Save the Changes?"), body);
    crd_question_offer(dialog, "discard", _("_Discard"), ADW_RESPONSE_DESTRUCTIVE);
    crd_question_offer(dialog, "save", _("_Save"), ADW_RESPONSE_SUGGESTED);
    g_signal_connect(dialog, "response", G_CALLBACK(on_close_answered), NULL);
    gtk_window_present(GTK_WINDOW(dialog));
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
