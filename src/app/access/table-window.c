#include "app/access/table-window.h"

#include "app/chart/chart-choice.h"
#include "app/chart/chart-view.h"
#include "app/widgets/dialog.h"
#include "app/widgets/widget.h"
#include "report/mark-table.h"

enum { WIDEST = 1040, HEIGHT = 440, MARGIN = 20 };

struct _CrdTableWindow {
    AdwWindow parent_instance;
    CrdModel *model;
    CrdTable *table;
    GtkStringList *rows; /* blanks: a cell finds its text by its place, so updates keep the focus */
    GHashTable *cells;   /* from each GtkListItem that is bound to its column */
    GPtrArray *factories; /* one for each column, which owns it */
    GArray *chart_ids;
    guint update;
    bool listing;

    GtkDropDown *chart_choice;
    GtkLabel *caption;
    GtkColumnView *view;
};

G_DEFINE_FINAL_TYPE(CrdTableWindow, crd_table_window, ADW_TYPE_WINDOW)

/* A cell can outlast its row or its column by a moment. */
static const char *cell_text(const CrdTable *table, guint row, guint column)
{
    const bool within =
        row < (guint)crd_table_n_rows(table) && column < (guint)crd_table_n_columns(table);
    return within ? crd_table_field(table, (int)row, (int)column).text : "";
}

/* The focus is on a row, so a row's name says all of it. */
static void name_row(const CrdTable *table, guint row, GtkWidget *widget)
{
    while (widget &&
           gtk_accessible_get_accessible_role(GTK_ACCESSIBLE(widget)) != GTK_ACCESSIBLE_ROLE_ROW)
        widget = gtk_widget_get_parent(widget);
    g_autoptr(GString) name = g_string_new(cell_text(table, row, 0));
    for (guint i = 1; i < (guint)crd_table_n_columns(table); i++) {
        if (*cell_text(table, row, i))
            g_string_append_printf(name, "\n%s: %s", crd_table_column(table, (int)i)->name,
                                   cell_text(table, row, i));
    }
    if (widget)
        crd_widget_set_name(widget, name->str);
}

static void fill_cell(CrdTableWindow *self, GtkListItem *cell)
{
    GtkWidget *label = gtk_list_item_get_child(cell);
    const guint row = gtk_list_item_get_position(cell);
    const guint column = GPOINTER_TO_UINT(g_hash_table_lookup(self->cells, cell));
    const char *text = cell_text(self->table, row, column);
    gtk_label_set_text(GTK_LABEL(label), text);
    if (gtk_widget_get_parent(label))
        crd_widget_set_name(gtk_widget_get_parent(label), text);
    if (column == 0)
        name_row(self->table, row, label);
}

static void on_cell_mapped(GtkWidget *label, GtkListItem *cell)
{
    CrdTableWindow *self = CRD_TABLE_WINDOW(gtk_widget_get_root(label));
    if (g_hash_table_contains(self->cells, cell))
        fill_cell(self, cell);
}

static void set_up_cell(GObject *factory, GtkListItem *cell, void *column)
{
    GtkWidget *label = gtk_label_new(NULL);
    gtk_label_set_xalign(GTK_LABEL(label), column ? 1 : 0);
    /* A cell is first bound before it has a row to name. */
    g_signal_connect_object(label, "map", G_CALLBACK(on_cell_mapped), cell, 0);
    gtk_list_item_set_child(cell, label);
}

static void bind_cell(CrdTableWindow *self, GtkListItem *cell, GtkListItemFactory *factory)
{
    guint column = 0;
    g_ptr_array_find(self->factories, factory, &column);
    g_hash_table_insert(self->cells, cell, GUINT_TO_POINTER(column));
    fill_cell(self, cell);
}

static void unbind_cell(GHashTable *cells, GtkListItem *cell)
{
    g_hash_table_remove(cells, cell);
}

static GtkColumnViewColumn *column_new(CrdTableWindow *self, guint index)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_ptr_array_insert(self->factories, (int)index, factory);
    g_signal_connect(factory, "setup", G_CALLBACK(set_up_cell), GUINT_TO_POINTER(index));
    g_signal_connect_swapped(factory, "bind", G_CALLBACK(bind_cell), self);
    g_signal_connect_swapped(factory, "unbind", G_CALLBACK(unbind_cell), self->cells);
    GtkColumnViewColumn *column = gtk_column_view_column_new(NULL, factory);
    gtk_column_view_column_set_expand(column, TRUE);
    return column;
}

static void fit_columns(CrdTableWindow *self)
{
    GListModel *columns = gtk_column_view_get_columns(self->view);
    const guint n_columns = crd_table_n_columns(self->table);
    while (g_list_model_get_n_items(columns) > n_columns) {
        g_autoptr(GtkColumnViewColumn) spare = g_list_model_get_item(columns, n_columns);
        gtk_column_view_remove_column(self->view, spare);
        g_ptr_array_remove_index(self->factories, n_columns);
    }
    for (guint i = 0; i < n_columns; i++) {
        const bool missing = i == g_list_model_get_n_items(columns);
        g_autoptr(GtkColumnViewColumn) column =
            missing ? column_new(self, i) : g_list_model_get_item(columns, i);
        gtk_column_view_column_set_title(column, crd_table_column(self->table, (int)i)->name);
        if (missing)
            gtk_column_view_append_column(self->view, column);
    }
}

static void fit_rows(CrdTableWindow *self)
{
    const guint had = g_list_model_get_n_items(G_LIST_MODEL(self->rows));
    const guint kept = MIN(had, (guint)crd_table_n_rows(self->table));
    g_autofree const char **blanks =
        g_new0(const char *, (guint)crd_table_n_rows(self->table) - kept + 1);
    for (guint i = 0; kept + i < (guint)crd_table_n_rows(self->table); i++)
        blanks[i] = "";
    gtk_string_list_splice(self->rows, kept, had - kept, blanks);
}

static void show_chart(CrdTableWindow *self)
{
    const CrdReport *report = crd_model_get_report(self->model);
    if (!report || self->listing)
        return;
    const CrdChart *chart = crd_report_find_chart(
        report, crd_chart_choice_get(self->chart_choice, self->chart_ids).text);
    if (!chart)
        return;
    g_clear_pointer(&self->table, crd_table_free);
    self->table = crd_mark_table_new(chart);
    fit_rows(self);
    fit_columns(self);
    g_autoptr(GList) cells = g_hash_table_get_keys(self->cells);
    for (const GList *cell = cells; cell; cell = cell->next)
        fill_cell(self, cell->data);

    const char *question = crd_report_caption(report, chart).question;
    g_autofree char *caption =
        g_strjoin("\n", question, chart->marks->len ? NULL : chart->empty, NULL);
    gtk_label_set_text(self->caption, caption);
    crd_widget_set_name(self->view, chart->title);
}

static void list_charts(CrdTableWindow *self, const char *wanted)
{
    self->listing = true;
    crd_chart_choice_fill(self->chart_choice, &self->chart_ids, crd_model_get_report(self->model),
                          NULL, wanted);
    self->listing = false;
    show_chart(self);
}

static void update(void *data)
{
    CrdTableWindow *self = data;
    self->update = 0;
    list_charts(self, crd_chart_choice_get(self->chart_choice, self->chart_ids).text);
}

/* After the main window's frame, which must not wait for the table. */
static void on_report(CrdTableWindow *self)
{
    if (!self->update)
        self->update = g_idle_add_once(update, self);
}

static void on_status(CrdTableWindow *self)
{
    const CrdStatus status = crd_model_get_status(self->model);
    gtk_widget_set_opacity(GTK_WIDGET(self->view),
                           status == CRD_STATUS_SLOW || status == CRD_STATUS_STOPPED ? 0.3 : 1);
}

static void crd_table_window_dispose(GObject *object)
{
    CrdTableWindow *self = CRD_TABLE_WINDOW(object);
    self->listing = true;
    g_clear_handle_id(&self->update, g_source_remove);
    G_OBJECT_CLASS(crd_table_window_parent_class)->dispose(object);
    g_clear_object(&self->model);
}

static void crd_table_window_finalize(GObject *object)
{
    CrdTableWindow *self = CRD_TABLE_WINDOW(object);
    g_clear_pointer(&self->table, crd_table_free);
    g_hash_table_unref(self->cells);
    g_ptr_array_unref(self->factories);
    g_clear_pointer(&self->chart_ids, g_array_unref);
    G_OBJECT_CLASS(crd_table_window_parent_class)->finalize(object);
}

static void crd_table_window_class_init(CrdTableWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = crd_table_window_dispose;
    G_OBJECT_CLASS(class)->finalize = crd_table_window_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, CRD_RESOURCES "table-window.ui");
    gtk_widget_class_bind_template_child(widget_class, CrdTableWindow, chart_choice);
    gtk_widget_class_bind_template_child(widget_class, CrdTableWindow, caption);
    gtk_widget_class_bind_template_child(widget_class, CrdTableWindow, view);
    gtk_widget_class_bind_template_callback(widget_class, show_chart);
}

static void crd_table_window_init(CrdTableWindow *self)
{
    self->listing = true;
    gtk_widget_init_template(GTK_WIDGET(self));
    self->cells = g_hash_table_new(NULL, NULL);
    self->factories = g_ptr_array_new();
    self->rows = gtk_string_list_new(NULL);
    g_autoptr(GtkSingleSelection) selection = gtk_single_selection_new(G_LIST_MODEL(self->rows));
    gtk_column_view_set_model(self->view, GTK_SELECTION_MODEL(selection));
}

static const char *focused_chart(GtkWindow *window)
{
    GtkWidget *focus = gtk_window_get_focus(window);
    GtkWidget *view = focus ? gtk_widget_get_ancestor(focus, CRD_TYPE_CHART_VIEW) : NULL;
    const CrdChart *chart = view ? crd_chart_view_get_chart(CRD_CHART_VIEW(view)) : NULL;
    return chart ? chart->id : "";
}

static CrdTableWindow *table_window_of(CrdPart *part)
{
    GtkWindow *window = crd_part_window(part);
    CrdTableWindow *self = crd_dialog_find(window, CRD_TYPE_TABLE_WINDOW);
    if (self)
        return self;
    self = g_object_new(CRD_TYPE_TABLE_WINDOW, NULL);
    crd_dialog_attach(GTK_WINDOW(self), window);
    /* The window has no width until its first frame. */
    const int width = gtk_widget_get_width(GTK_WIDGET(window)) - MARGIN;
    gtk_window_set_default_size(GTK_WINDOW(self), width > 0 ? MIN(width, WIDEST) : WIDEST, HEIGHT);
    self->model = g_object_ref(crd_part_model(part));
    g_signal_connect_object(self->model, "report", G_CALLBACK(on_report), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->model, "status", G_CALLBACK(on_status), self, G_CONNECT_SWAPPED);
    return self;
}

void crd_table_window_show(GSimpleAction *action, GVariant *chart, void *part)
{
    const char *id = g_variant_get_string(chart, NULL);
    CrdTableWindow *self = table_window_of(part);
    list_charts(self, *id ? id : focused_chart(crd_part_window(part)));
    on_status(self);
    gtk_window_present(GTK_WINDOW(self));
    gtk_widget_child_focus(GTK_WIDGET(self->view), GTK_DIR_TAB_FORWARD);
}
