#include "app/header/title.h"

#include "app/widgets/dialog.h"

#include <glib/gi18n.h>

#define UNSAVED_MARK "• "

static void show_title(AdwWindowTitle *heading, gboolean dealing, CrdWindowFile *file)
{
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(heading)));
    const char *title = crd_window_file_get_title(file);
    g_autofree char *name = crd_window_file_dup_name(file);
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

static void on_title_given(AdwMessageDialog *dialog, const char *response, GtkEditable *entry)
{
    CrdWindow *window = crd_question_leave_parent(dialog);
    g_autoptr(GError) error = NULL;
    crd_window_file_set_title(crd_window_get_file(window), gtk_editable_get_text(entry), &error);
    crd_window_tell_error(window, error);
}

static void ask_for_title(GSimpleAction *action, GVariant *parameter, void *window)
{
    const char *title = crd_window_file_get_title(crd_window_get_file(window));
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", title ? title : "", "max-length",
                                    CRD_LONGEST_TITLE, "activates-default", TRUE, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(entry), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Title"),
                                   -1);
    AdwMessageDialog *dialog = crd_question_new(window, _("Title of the Scenario"), NULL);
    adw_message_dialog_set_extra_child(dialog, entry);
    crd_question_offer(dialog, "set", _("_Set Title"), ADW_RESPONSE_SUGGESTED);
    g_signal_connect(dialog, "response::set", G_CALLBACK(on_title_given), entry);
    gtk_window_present(GTK_WINDOW(dialog));
    gtk_widget_grab_focus(entry);
}

void crd_window_add_title(CrdWindow *window, AdwWindowTitle *heading)
{
    static const GActionEntry action = {.name = "set-title", .activate = ask_for_title};
    g_action_map_add_action_entries(G_ACTION_MAP(window), &action, 1, window);
    g_signal_connect_object(crd_window_get_file(window), "changed", G_CALLBACK(show_title), heading,
                            G_CONNECT_SWAPPED);
    show_title(heading, FALSE, crd_window_get_file(window));
}
