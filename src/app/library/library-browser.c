#include "app/library/library-browser.h"

#include "app/library/library-row.h"
#include "app/widgets/widget.h"

#include <glib/gi18n.h>

struct _CrdLibraryBrowser {
    AdwBin parent_instance;
    GPtrArray *entries;
    GStrv folder; /* the one on show */
    CrdDeck deck;
    GListStore *items;

    GtkEditable *search_entry;
    GtkWidget *folder_bar;
    GtkLabel *folder_label;
    GtkStack *results;
    GtkListView *list;
    AdwStatusPage *empty_page;
};

G_DEFINE_FINAL_TYPE(CrdLibraryBrowser, crd_library_browser, ADW_TYPE_BIN)

static void drop_last_part(GStrv path)
{
    g_clear_pointer(&path[g_strv_length(path) - 1], g_free);
}

static bool has_folder(const GPtrArray *entries, CrdLibraryPath folder)
{
    for (guint i = 0; i < entries->len; i++)
        if (crd_library_entry_is_at(entries->pdata[i], (CrdLibraryPlace){folder, true}))
            return true;
    return false;
}

static void refresh(CrdLibraryBrowser *self)
{
    while (*self->folder && !has_folder(self->entries, (CrdLibraryPath)self->folder))
        drop_last_part(self->folder);
    g_autofree char *search = g_strstrip(g_strdup(gtk_editable_get_text(self->search_entry)));
    crd_library_items_update(self->items, self->entries, (CrdLibraryPath)self->folder, search);

    g_autofree char *folder = crd_library_path_describe((CrdLibraryPath)self->folder);
    gtk_label_set_text(self->folder_label, folder);
    gtk_widget_set_visible(self->folder_bar, *folder && !*search);
    const bool is_empty = g_list_model_get_n_items(G_LIST_MODEL(self->items)) == 0;
    gtk_stack_set_visible_child_name(self->results, is_empty ? "empty" : "list");
    adw_status_page_set_title(self->empty_page, *search ? _("No Range Matches") : _("No Ranges"));
    adw_status_page_set_description(
        self->empty_page, *search ? _("Try fewer words.")
                                  : _("Save the current range, or import an Equilab library."));
}

static void show_from_top(CrdLibraryBrowser *self)
{
    gtk_adjustment_set_value(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->list)), 0);
    refresh(self);
}

void crd_library_browser_open(CrdLibraryBrowser *self, CrdLibraryPath path, size_t length)
{
    G_GNUC_UNUSED g_auto(GStrv) old = self->folder;
    self->folder = crd_library_path_new(path, length, NULL);
    gtk_editable_set_text(self->search_entry, "");
    show_from_top(self);
}

void crd_library_browser_go_up(CrdLibraryBrowser *self)
{
    if (*self->folder)
        drop_last_part(self->folder);
    show_from_top(self);
}

static void on_activate(CrdLibraryBrowser *self, guint position)
{
    g_autoptr(CrdLibraryItem) item = g_list_model_get_item(G_LIST_MODEL(self->items), position);
    if (item && item->text)
        g_signal_emit_by_name(self, "chosen", item);
    else if (item)
        crd_library_browser_open(self, (CrdLibraryPath)item->path, g_strv_length(item->path));
}

static void on_search_activated(CrdLibraryBrowser *self)
{
    /* The list follows typing only after a pause. */
    refresh(self);
    if (*gtk_editable_get_text(self->search_entry))
        on_activate(self, 0);
}

static void on_search_stopped(CrdLibraryBrowser *self)
{
    g_signal_emit_by_name(self, "stop-search");
}

static void crd_library_browser_finalize(GObject *object)
{
    CrdLibraryBrowser *self = CRD_LIBRARY_BROWSER(object);
    g_ptr_array_unref(self->entries);
    g_strfreev(self->folder);
    g_object_unref(self->items);
    G_OBJECT_CLASS(crd_library_browser_parent_class)->finalize(object);
}

static void crd_library_browser_class_init(CrdLibraryBrowserClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = crd_library_browser_finalize;
    g_signal_new("chosen", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, CRD_TYPE_LIBRARY_ITEM);
    g_signal_new("stop-search", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget_class, CRD_RESOURCES "library-browser.ui");
    gtk_widget_class_bind_template_child(widget_class, CrdLibraryBrowser, search_entry);
    gtk_widget_class_bind_template_child(widget_class, CrdLibraryBrowser, folder_bar);
    gtk_widget_class_bind_template_child(widget_class, CrdLibraryBrowser, folder_label);
    gtk_widget_class_bind_template_child(widget_class, CrdLibraryBrowser, results);
    gtk_widget_class_bind_template_child(widget_class, CrdLibraryBrowser, list);
    gtk_widget_class_bind_template_child(widget_class, CrdLibraryBrowser, empty_page);
    gtk_widget_class_bind_template_callback(widget_class, on_activate);
    gtk_widget_class_bind_template_callback(widget_class, on_search_activated);
    gtk_widget_class_bind_template_callback(widget_class, on_search_stopped);
    gtk_widget_class_bind_template_callback(widget_class, show_from_top);
}

static void crd_library_browser_init(CrdLibraryBrowser *self)
{
    self->entries = crd_library_entries_new();
    self->folder = g_new0(char *, 1);
    self->items = g_list_store_new(CRD_TYPE_LIBRARY_ITEM);
    gtk_widget_init_template(GTK_WIDGET(self));
    g_autoptr(GtkNoSelection) rows = gtk_no_selection_new(G_LIST_MODEL(g_object_ref(self->items)));
    gtk_list_view_set_model(self->list, GTK_SELECTION_MODEL(rows));
    /* So that Ctrl+Z there brings back a range, not a search. */
    gtk_editable_set_enable_undo(self->search_entry, FALSE);
    gtk_widget_action_set_enabled(GTK_WIDGET(gtk_editable_get_delegate(self->search_entry)),
                                  "text.undo", FALSE);
}

void crd_library_browser_set_entries(CrdLibraryBrowser *self, GPtrArray *entries)
{
    G_GNUC_UNUSED g_autoptr(GPtrArray) old = self->entries;
    self->entries = g_ptr_array_ref(entries);
    refresh(self);
}

const GPtrArray *crd_library_browser_get_entries(CrdLibraryBrowser *self)
{
    return self->entries;
}

void crd_library_browser_set_deck(CrdLibraryBrowser *self, CrdDeck deck)
{
    if (deck != self->deck || !gtk_list_view_get_factory(self->list)) {
        g_autoptr(GtkListItemFactory) factory = crd_library_row_factory_new(deck);
        gtk_list_view_set_factory(self->list, factory);
        self->deck = deck;
    }
}

CrdLibraryPath crd_library_browser_get_folder(CrdLibraryBrowser *self)
{
    return (CrdLibraryPath)self->folder;
}

void crd_library_browser_focus_search(CrdLibraryBrowser *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->search_entry));
}

bool crd_library_browser_end_search(CrdLibraryBrowser *self)
{
    if (!*gtk_editable_get_text(self->search_entry))
        return false;
    gtk_editable_set_text(self->search_entry, "");
    return true;
}
