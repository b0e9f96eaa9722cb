#include "file-actions.h"

#include "autosave.h"
#include "file-dialog.h"
#include "model/window-file.h"
#include "opening.h"
#include "recent-files.h"

#include <glib/gi18n.h>
#include <string.h>

#define UNSAVED_MARK "• "

enum { LONGEST_SUGGESTED_NAME = 50 };

typedef enum { THEN_STAY, THEN_CLOSE } Sequel;

static CrdWindowFile *file_of(CrdWindow *window)
{
    return crd_model_get_file(crd_window_get_model(window));
}

static char *name_of(CrdWindowFile *file)
{
    const char *path = crd_window_file_get_path(file);
    g_autofree char *name = path ? g_filename_display_basename(path) : NULL;
    return name ? crd_printable_line(name) : NULL;
}

static void show_title(AdwWindowTitle *heading, CrdWindowFile *file)
{
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(heading)));
    const char *title = crd_window_file_get_title(file);
    g_autofree char *name = name_of(file);
    g_autofree char *first = g_strconcat(crd_window_file_is_unsaved(file) ? UNSAVED_MARK : "",
                                         title ? title : name, NULL);
    g_autoptr(GString) whole = g_string_new(first);
    if (title && name)
        g_string_append_printf(whole, " (%s)", name);
    g_string_append(whole, *first ? " – Cardinality" : "Cardinality");
    if (!window || g_strcmp0(whole->str, gtk_window_get_title(window)) == 0)
        return;
    gtk_window_set_title(window, whole->str);
    adw_window_title_set_title(heading, first);
    adw_window_title_set_subtitle(heading, title && name ? name : "");
    gtk_widget_set_tooltip_text(GTK_WIDGET(heading), whole->str);
    gtk_widget_set_visible(GTK_WIDGET(heading), *first != '\0');
}

/* Saving -------------------------------------------------------------------------------------- */

static void save_to(CrdWindow *window, const char *path, Sequel sequel)
{
    CrdWindowFile *file = file_of(window);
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

/* An answer may close the window, and GTK 4.8 would then leave the dialog pointing at it. */
static CrdWindow *leave_parent(AdwMessageDialog *dialog)
{
    GtkWindow *parent = gtk_window_get_transient_for(GTK_WINDOW(dialog));
    gtk_window_set_transient_for(GTK_WINDOW(dialog), NULL);
    return CRD_WINDOW(parent);
}

static void on_replace(AdwMessageDialog *dialog, const char *response,
                       const Replacement *replacement)
{
    save_to(leave_parent(dialog), replacement->path, replacement->sequel);
}

/* Escape and Enter cancel, unless the caller names another default. */
static AdwMessageDialog *question_new(CrdWindow *window, const char *heading, const char *body)
{
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(GTK_WINDOW(window), heading, body));
    adw_message_dialog_add_response(dialog, "close", _("_Cancel"));
    adw_message_dialog_set_default_response(dialog, "close");
    return dialog;
}

static void offer(AdwMessageDialog *dialog, const char *response, const char *label,
                  AdwResponseAppearance appearance)
{
    adw_message_dialog_add_response(dialog, response, label);
    adw_message_dialog_set_response_appearance(dialog, response, appearance);
    if (appearance == ADW_RESPONSE_SUGGESTED)
        adw_message_dialog_set_default_response(dialog, response);
}

/* `reason` has a place for the file's name. */
static void ask_to_replace(CrdWindow *window, const char *reason, const char *path, Sequel sequel)
{
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *body = g_strdup_printf(reason, name);
    AdwMessageDialog *dialog = question_new(window, _("Replace the File?"), body);
    offer(dialog, "replace", _("_Replace"), ADW_RESPONSE_DESTRUCTIVE);
    g_signal_connect_data(dialog, "response::replace", G_CALLBACK(on_replace),
                          g_memdup2(&(Replacement){g_strdup(path), sequel}, sizeof(Replacement)),
                          replacement_free, 0);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void on_name_chosen(CrdWindow *window, const char *path, void *data)
{
    const bool as_typed = crd_is_scenario_path(path) || g_file_test(path, G_FILE_TEST_EXISTS);
    g_autofree char *whole = g_strconcat(path, as_typed ? "" : CRD_SCENARIO_EXTENSION, NULL);
    /* The chooser has asked only about the name as it was typed. */
    if (!as_typed && g_file_test(whole, G_FILE_TEST_EXISTS))
        ask_to_replace(window, _("“%s” already exists."), whole, THEN_STAY);
    else
        save_to(window, whole, THEN_STAY);
}

static char *suggested_name(CrdWindowFile *file)
{
    if (crd_window_file_get_path(file))
        return name_of(file);
    const char *title = crd_window_file_get_title(file);
    /* TRANSLATORS: the name of a new file, without its extension. */
    const char *words = title ? title : _("scenario");
    g_autofree char *stem =
        g_utf8_substring(words, 0, MIN(g_utf8_strlen(words, -1), LONGEST_SUGGESTED_NAME));
    return g_strconcat(g_strdelimit(stem, "/", '-') + strspn(stem, "."), CRD_SCENARIO_EXTENSION,
                       NULL);
}

static void save_as(GSimpleAction *action, GVariant *parameter, void *window)
{
    g_autofree char *name = suggested_name(file_of(window));
    crd_ask_for_file(window,
                     &(CrdFileQuestion){.title = _("Save the Scenario"),
                                        .save_name = name,
                                        .chosen = on_name_chosen,
                                        .beside = crd_window_file_get_path(file_of(window))});
}

static void save_in_place(CrdWindow *window, Sequel sequel)
{
    const char *path = crd_window_file_get_path(file_of(window));
    if (crd_window_file_changed_on_disk(file_of(window)))
        ask_to_replace(window, _("“%s” has been changed outside this window."), path, sequel);
    else
        save_to(window, path, sequel);
}

static void save(GSimpleAction *action, GVariant *parameter, void *window)
{
    if (crd_window_file_get_path(file_of(window)))
        save_in_place(window, THEN_STAY);
    else
        save_as(NULL, NULL, window);
}

static void save_to_path(GSimpleAction *action, GVariant *path, void *window)
{
    on_name_chosen(window, g_variant_get_string(path, NULL), NULL);
}

/* Closing ------------------------------------------------------------------------------------- */

static void on_close_answered(AdwMessageDialog *dialog, const char *response)
{
    CrdWindow *window = leave_parent(dialog);
    if (g_str_equal(response, "save")) {
        save_in_place(window, THEN_CLOSE);
    } else if (g_str_equal(response, "discard")) {
        crd_window_file_discard(file_of(window));
        gtk_window_close(GTK_WINDOW(window));
    }
}

static gboolean on_close_request(CrdWindow *window)
{
    if (!crd_window_file_is_unsaved(file_of(window)))
        return FALSE;
    g_autofree char *name = name_of(file_of(window));
    g_autofree char *body = g_strdup_printf(_("“%s” has changes that are not saved."), name);
    AdwMessageDialog *dialog = question_new(window, _("Save the Changes?"), body);
    offer(dialog, "discard", _("_Discard"), ADW_RESPONSE_DESTRUCTIVE);
    offer(dialog, "save", _("_Save"), ADW_RESPONSE_SUGGESTED);
    g_signal_connect(dialog, "response", G_CALLBACK(on_close_answered), NULL);
    gtk_window_present(GTK_WINDOW(dialog));
    return TRUE;
}

static void close_window(GSimpleAction *action, GVariant *parameter, void *window)
{
    gtk_window_close(window);
}

/* The rest ------------------------------------------------------------------------------------ */

static void on_title_given(AdwMessageDialog *dialog, const char *response, GtkEditable *entry)
{
    crd_window_file_set_title(file_of(leave_parent(dialog)), gtk_editable_get_text(entry), NULL);
}

static void ask_for_title(GSimpleAction *action, GVariant *parameter, void *window)
{
    const char *title = crd_window_file_get_title(file_of(window));
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", title ? title : "", "max-length",
                                    CRD_LONGEST_TITLE, "activates-default", TRUE, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(entry), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Title"),
                                   -1);
    AdwMessageDialog *dialog = question_new(window, _("Title of the Scenario"), NULL);
    adw_message_dialog_set_extra_child(dialog, entry);
    offer(dialog, "set", _("_Set Title"), ADW_RESPONSE_SUGGESTED);
    g_signal_connect(dialog, "response::set", G_CALLBACK(on_title_given), entry);
    gtk_window_present(GTK_WINDOW(dialog));
    gtk_widget_grab_focus(entry);
}

static void on_file_chosen(CrdWindow *window, const char *path, void *data)
{
    crd_window_open_file(window, path);
}

static void open_asking(GSimpleAction *action, GVariant *parameter, void *window)
{
    crd_ask_for_file(window,
                     &(CrdFileQuestion){.title = _("Open a Scenario"),
                                        .chosen = on_file_chosen,
                                        .beside = crd_window_file_get_path(file_of(window))});
}

/* A path or a URI. */
static void open_named(GSimpleAction *action, GVariant *name, void *window)
{
    g_autoptr(GFile) file = g_file_new_for_commandline_arg(g_variant_get_string(name, NULL));
    if (g_file_peek_path(file))
        crd_window_open_file(window, g_file_peek_path(file));
}

static void new_window(GSimpleAction *action, GVariant *parameter, void *window)
{
    crd_open_blank_window(gtk_window_get_application(window));
}

void crd_window_add_file_actions(CrdWindow *window, AdwWindowTitle *heading)
{
    static const GActionEntry actions[] = {
        {.name = "new-window", .activate = new_window},
        {.name = "open", .activate = open_asking},
        {.name = "open-file", .activate = open_named, .parameter_type = "s"},
        {.name = "save", .activate = save},
        {.name = "save-as", .activate = save_as},
        {.name = "save-to", .activate = save_to_path, .parameter_type = "s"},
        {.name = "set-title", .activate = ask_for_title},
        {.name = "close", .activate = close_window},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), window);
    g_signal_connect(window, "close-request", G_CALLBACK(on_close_request), NULL);
    g_signal_connect_object(file_of(window), "changed", G_CALLBACK(show_title), heading,
                            G_CONNECT_SWAPPED);
    show_title(heading, file_of(window));
    crd_autosave_watch(window);
}
