#include "app/header/title.h"

#include "app/widgets/dialog.h"
#include "app/widgets/toast.h"
#include "app/widgets/widget.h"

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
    crd_widget_set_tooltip(heading, whole->str);
    gtk_widget_set_visible(GTK_WIDGET(heading), *first != '\0');
}

static void on_title_given(CrdAlert *dialog, const char *response, CrdPart *part)
{
    GtkEditable *entry = GTK_EDITABLE(crd_alert_get_extra_child(dialog));
    g_autoptr(GError) error = NULL;
    crd_window_file_set_title(crd_model_get_file(crd_part_model(part)),
                              gtk_editable_get_text(entry), &error);
    crd_tell_error(part, error);
}

static void ask_for_title(GSimpleAction *action, GVariant *parameter, void *part)
{
    const char *title = crd_window_file_get_title(crd_model_get_file(crd_part_model(part)));
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", title ? title : "", "max-length",
                                    CRD_LONGEST_TITLE, "activates-default", TRUE, NULL);
    crd_widget_set_name(entry, _("Title"));
    CrdAlert *dialog = crd_question_new(crd_part_window(part), _("Title of the Scenario"), NULL);
    crd_alert_set_extra_child(dialog, entry);
    crd_question_offer(dialog, "set", _("_Set Title"), ADW_RESPONSE_SUGGESTED);
    g_signal_connect(dialog, "response::set", G_CALLBACK(on_title_given), part);
    crd_compat_present(dialog);
    gtk_widget_grab_focus(entry);
}

void crd_add_title(CrdPart *part, AdwWindowTitle *heading)
{
    static const GActionEntry action = {.name = "set-title", .activate = ask_for_title};
    crd_part_add_actions(part, &action, 1);
    g_signal_connect_object(crd_model_get_file(crd_part_model(part)), "changed",
                            G_CALLBACK(show_title), heading, G_CONNECT_SWAPPED);
    show_title(heading, FALSE, crd_model_get_file(crd_part_model(part)));
}
