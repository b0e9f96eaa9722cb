#include "app/side-column/range-chooser.h"

#include "app/model/edits.h"
#include "app/widgets/dialog.h"
#include "app/widgets/toast.h"
#include "app/widgets/widget.h"
#include "notation/range-reader.h"
#include "notation/text.h"

#include <glib/gi18n.h>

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

bool crd_offer_ranges(CrdPart *part, const char *text, const char *source)
{
    g_autoptr(GPtrArray) names = crd_range_names(text);
    if (!names)
        return false;
    CrdAlert *dialog = crd_question_new(crd_part_window(part), _("Which Range?"),
                                        _("There are several. Choose the one to use."));
    const Offer offer = {part, g_strdup(text), g_strdup(source)};
    g_autoptr(GtkBuilder) ui = gtk_builder_new_from_resource(CRD_RESOURCES "range-chooser.ui");
    for (guint i = 0; i < names->len; i++)
        gtk_string_list_take(GTK_STRING_LIST(gtk_builder_get_object(ui, "names")),
                             crd_printable_line(names->pdata[i]));
    g_signal_connect_data(gtk_builder_get_object(ui, "list"), "activate", G_CALLBACK(on_chosen),
                          g_memdup2(&offer, sizeof offer), offer_free, 0);
    crd_alert_set_extra_child(dialog, GTK_WIDGET(gtk_builder_get_object(ui, "scroller")));
    crd_compat_present(dialog);
    return true;
}
