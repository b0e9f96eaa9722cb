#include "app/library/library-row.h"

#include "app/widgets/widget.h"
#include "notation/range-reader.h"
#include "words/numbers.h"

#include <glib/gi18n.h>

/* More than a row can show. Laying out all of a long text would slow the scrolling. */
enum { MOST_CHARACTERS = 160 };

struct _CrdLibraryRow {
    GtkBox parent_instance;
    CrdLibraryItem *item;
    CrdDeck deck;

    GtkImage *icon;
    GtkLabel *title;
    GtkLabel *text;
    GtkLabel *count;
    GtkButton *rename_button;
    GtkButton *delete_button;
};

G_DEFINE_FINAL_TYPE(CrdLibraryRow, crd_library_row, GTK_TYPE_BOX)

static void act(CrdLibraryRow *self, const char *action)
{
    gtk_widget_activate_action(GTK_WIDGET(self), action, "(^asb)", self->item->path,
                               self->item->text == NULL);
}

static void on_rename_clicked(CrdLibraryRow *self)
{
    act(self, "library.rename");
}

static void on_delete_clicked(CrdLibraryRow *self)
{
    act(self, "library.delete");
}

static void crd_library_row_finalize(GObject *object)
{
    g_clear_object(&CRD_LIBRARY_ROW(object)->item);
    G_OBJECT_CLASS(crd_library_row_parent_class)->finalize(object);
}

static void crd_library_row_class_init(CrdLibraryRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = crd_library_row_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, CRD_RESOURCES "library-row.ui");
    gtk_widget_class_bind_template_child(widget_class, CrdLibraryRow, icon);
    gtk_widget_class_bind_template_child(widget_class, CrdLibraryRow, title);
    gtk_widget_class_bind_template_child(widget_class, CrdLibraryRow, text);
    gtk_widget_class_bind_template_child(widget_class, CrdLibraryRow, count);
    gtk_widget_class_bind_template_child(widget_class, CrdLibraryRow, rename_button);
    gtk_widget_class_bind_template_child(widget_class, CrdLibraryRow, delete_button);
    gtk_widget_class_bind_template_callback(widget_class, on_rename_clicked);
    gtk_widget_class_bind_template_callback(widget_class, on_delete_clicked);
}

static void crd_library_row_init(CrdLibraryRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

static char *describe_size(const CrdLibraryItem *item, CrdDeck deck)
{
    if (!item->text)
        return g_strdup_printf(ngettext("%s range", "%s ranges", item->n_ranges),
                               crd_format_number(item->n_ranges).text);
    g_autoptr(CrdWrittenRange) written = crd_read_stored_range(item->text, deck, NULL, NULL);
    if (!written)
        return g_strdup(deck == CRD_DECK_FULL ? _("unreadable") : _("not for this deck"));
    double combos = 0;
    for (int combo = 0; combo < CRD_N_COMBOS; combo++)
        combos += written->range.weights[combo];
    return g_strdup_printf(ngettext("%s combo", "%s combos", crd_plural(combos)),
                           crd_format_number(combos).text);
}

static void show_start(GtkLabel *label, const char *text)
{
    g_autofree char *start =
        g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), MOST_CHARACTERS));
    gtk_label_set_text(label, start);
}

static void name_widget(void *widget, const char *format, const char *title)
{
    g_autofree char *name = g_strdup_printf(format, title);
    crd_widget_set_name(widget, name);
}

static void show_item(CrdLibraryRow *self)
{
    const CrdLibraryItem *item = self->item;
    g_autofree char *size = describe_size(item, self->deck);
    gtk_image_set_from_icon_name(self->icon, item->text ? "view-grid-symbolic" : "folder-symbolic");
    show_start(self->title, item->title);
    show_start(self->text, item->text ? item->text : "");
    gtk_widget_set_visible(GTK_WIDGET(self->text), item->text != NULL);
    gtk_label_set_text(self->count, size);
    /* The parent is the list's own row, which takes the focus. */
    if (gtk_widget_get_parent(GTK_WIDGET(self)))
        name_widget(gtk_widget_get_parent(GTK_WIDGET(self)), "%s", item->title);
    name_widget(self->rename_button, _("Rename or move %s"), item->title);
    name_widget(self->delete_button, _("Delete %s"), item->title);
}

static void on_setup(GtkListItemFactory *factory, GtkListItem *list_item, void *deck)
{
    CrdLibraryRow *self = g_object_new(CRD_TYPE_LIBRARY_ROW, NULL);
    self->deck = GPOINTER_TO_INT(deck);
    gtk_list_item_set_child(list_item, GTK_WIDGET(self));
}

static void on_bind(GtkListItemFactory *factory, GtkListItem *list_item, void *data)
{
    CrdLibraryRow *self = CRD_LIBRARY_ROW(gtk_list_item_get_child(list_item));
    if (self->item)
        g_signal_handlers_disconnect_by_data(self->item, self);
    g_set_object(&self->item, gtk_list_item_get_item(list_item));
    g_signal_connect_object(self->item, "changed", G_CALLBACK(show_item), self, G_CONNECT_SWAPPED);
    show_item(self);
}

GtkListItemFactory *crd_library_row_factory_new(CrdDeck deck)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", G_CALLBACK(on_setup), GINT_TO_POINTER(deck));
    g_signal_connect(factory, "bind", G_CALLBACK(on_bind), NULL);
    return factory;
}
