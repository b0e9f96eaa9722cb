#include "app/side-column/range-chooser.h"

#include "app/model/edits.h"
#include "app/widgets/dialog.h"
#include "app/widgets/toast.h"
#include "app/widgets/widget.h"
#include "notation/range-reader.h"
#include "notation/text.h"

#include <glib/gi18n.h>

enum { TALLEST_LIST = 280 };

typedef struct {
    CrdPart *part;
    char *text;
    char *source;
} Offer;

static void offer_free(void *data, GClosure *closure)
{
    g_autofree Offer *offer = data;
    g_free(offer->text);
    g_free(offer->source);
}

static void on_chosen(GtkWidget *list, guint position, const Offer *offer)
{
    CrdModel *model = offer->part->model;
    const char *text = offer->text;
    g_autoptr(GPtrArray) notices = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    g_autoptr(GError) error = NULL;
    CrdWrittenRange *range = crd_read_numbered_range(
        text, position + 1, crd_model_get_scenario(model)->deck, notices, &error);
    if (range)
        crd_edit_take_range(model, range);
    else
        crd_error_locate(&error, offer->source, text);
    crd_tell_notices(offer->part, notices);
    crd_tell_error(offer->part, error);
    gtk_window_close(GTK_WINDOW(gtk_widget_get_root(list)));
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
    crd_widget_set_name(list, _("Ranges"));
    return list;
}

bool crd_offer_ranges(CrdPart *part, const char *text, const char *source)
{
    g_autoptr(GPtrArray) names = crd_range_names(text);
    if (!names)
        return false;
    AdwMessageDialog *dialog = crd_question_new(crd_part_window(part), _("Which Range?"),
                                                _("There are several. Choose the one to use."));
    const Offer offer = {part, g_strdup(text), g_strdup(source)};
    GtkWidget *list = list_new(names);
    g_signal_connect_data(list, "activate", G_CALLBACK(on_chosen), g_memdup2(&offer, sizeof offer),
                          offer_free, 0);
    adw_message_dialog_set_extra_child(
        dialog, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "has-frame", TRUE,
                             "hscrollbar-policy", GTK_POLICY_NEVER, "propagate-natural-height",
                             TRUE, "max-content-height", TALLEST_LIST, NULL));
    gtk_window_present(GTK_WINDOW(dialog));
    return true;
}
