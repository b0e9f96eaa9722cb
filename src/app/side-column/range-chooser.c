#include "app/side-column/range-chooser.h"

#include "app/model/edits.h"
#include "app/widgets/dialog.h"
#include "notation/range-reader.h"
#include "notation/text.h"

#include <glib/gi18n.h>

#define TEXT_KEY "crd-text"
#define SOURCE_KEY "crd-source"

enum { TALLEST_LIST = 280 };

static void on_chosen(GtkWindow *dialog, guint position)
{
    CrdWindow *window = CRD_WINDOW(gtk_window_get_transient_for(dialog));
    CrdModel *model = crd_window_get_model(window);
    const char *text = g_object_get_data(G_OBJECT(dialog), TEXT_KEY);
    g_autoptr(GPtrArray) notices = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    g_autoptr(GError) error = NULL;
    CrdWrittenRange *range = crd_read_numbered_range(
        text, position + 1, crd_model_get_scenario(model)->deck, notices, &error);
    if (range)
        crd_edit_take_range(model, range);
    else
        crd_error_locate(&error, g_object_get_data(G_OBJECT(dialog), SOURCE_KEY), text);
    g_autofree char *joined = g_strjoinv("\n", (char **)notices->pdata);
    if (error || *joined)
        crd_window_tell(window, error ? error->message : joined);
    gtk_window_close(dialog);
}

static void on_setup(GtkListItemFactory *factory, GtkListItem *item)
{
    gtk_list_item_set_child(item, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                               PANGO_ELLIPSIZE_MIDDLE, NULL));
}

static void on_bind(GtkListItemFactory *factory, GtkListItem *item)
{
    gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)),
                       gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

static GtkWidget *list_new(const GPtrArray *names)
{
    GtkStringList *strings = gtk_string_list_new(NULL);
    for (guint i = 0; i < names->len; i++)
        gtk_string_list_take(strings, crd_printable_line(names->pdata[i]));
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", G_CALLBACK(on_setup), NULL);
    g_signal_connect(factory, "bind", G_CALLBACK(on_bind), NULL);
    GtkWidget *list = gtk_list_view_new(
        GTK_SELECTION_MODEL(gtk_no_selection_new(G_LIST_MODEL(strings))), factory);
    g_object_set(list, "single-click-activate", TRUE, "show-separators", TRUE, NULL);
    gtk_widget_add_css_class(list, "rich-list");
    gtk_accessible_update_property(GTK_ACCESSIBLE(list), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Ranges"),
                                   -1);
    return list;
}

bool crd_window_offer_ranges(CrdWindow *window, const char *text, const char *source)
{
    g_autoptr(GPtrArray) names = crd_range_names(text);
    if (!names)
        return false;
    AdwMessageDialog *dialog = crd_question_new(GTK_WINDOW(window), _("Which Range?"),
                                                _("There are several. Choose the one to use."));
    g_object_set_data_full(G_OBJECT(dialog), TEXT_KEY, g_strdup(text), g_free);
    g_object_set_data_full(G_OBJECT(dialog), SOURCE_KEY, g_strdup(source), g_free);
    GtkWidget *list = list_new(names);
    g_signal_connect_swapped(list, "activate", G_CALLBACK(on_chosen), dialog);
    adw_message_dialog_set_extra_child(
        dialog, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "has-frame", TRUE,
                             "hscrollbar-policy", GTK_POLICY_NEVER, "propagate-natural-height",
                             TRUE, "max-content-height", TALLEST_LIST, NULL));
    gtk_window_present(GTK_WINDOW(dialog));
    return true;
}
