#include "app/help/help-window.h"

#include "app/help/help-text.h"
#include "app/widgets/dialog.h"
#include "app/widgets/widget.h"
#include "platform/keys.h"

enum { INDENT = 12 };

struct _CrdHelpWindow {
    AdwWindow parent;
    GtkWidget *search;
    GtkListBox *contents; /* a row for each section, in order */
    GtkStack *pages;
    GtkScrolledWindow *scroller;
    AdwClamp *clamp;

    CrdHelpText help;
    GStrv words;
    GArray *trail; /* the numbers of the sections that links were followed from */
};

G_DEFINE_FINAL_TYPE(CrdHelpWindow, crd_help_window, ADW_TYPE_WINDOW)

static const CrdHelpSection *section_of(CrdHelpWindow *self, GtkListBoxRow *row)
{
    return &self->help.sections[gtk_list_box_row_get_index(row)];
}

static gboolean row_matches(GtkListBoxRow *row, void *data)
{
    CrdHelpWindow *self = data;
    return crd_help_section_has(section_of(self, row), self->words);
}

static void show_section(CrdHelpWindow *self, GtkListBoxRow *row)
{
    if (!row)
        return;
    adw_clamp_set_child(self->clamp, crd_help_section_view_new(section_of(self, row), self->words));
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
}

static GtkListBoxRow *row_at(CrdHelpWindow *self, guint number)
{
    return gtk_list_box_get_row_at_index(self->contents, (int)number);
}

/* A section named for the words comes before one that mentions them. */
static GtkListBoxRow *best_match(CrdHelpWindow *self)
{
    for (guint i = 0; i < self->help.n_sections; i++)
        if (crd_help_title_has(&self->help.sections[i], self->words))
            return row_at(self, i);
    for (guint i = 0; i < self->help.n_sections; i++)
        if (crd_help_section_has(&self->help.sections[i], self->words))
            return row_at(self, i);
    return NULL;
}

static void search(CrdHelpWindow *self)
{
    g_strfreev(self->words);
    self->words = crd_help_words_of(gtk_editable_get_text(GTK_EDITABLE(self->search)));
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->contents);
    if (self->words[0] || !row)
        row = best_match(self);
    /* Selected afresh even if it is the same row, since other words are to be marked. */
    gtk_list_box_select_row(self->contents, NULL);
    gtk_list_box_invalidate_filter(self->contents);
    gtk_list_box_select_row(self->contents, row);
    gtk_stack_set_visible_child_name(self->pages, row ? "section" : "nothing");
}

static void focus_selection(CrdHelpWindow *self)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->contents);
    if (row)
        gtk_widget_grab_focus(GTK_WIDGET(row));
}

static void stop_search(CrdHelpWindow *self)
{
    if (*gtk_editable_get_text(GTK_EDITABLE(self->search)))
        gtk_editable_set_text(GTK_EDITABLE(self->search), "");
    else
        gtk_window_close(GTK_WINDOW(self));
}

static void jump_to(CrdHelpWindow *self, guint number)
{
    gtk_editable_set_text(GTK_EDITABLE(self->search), "");
    gtk_list_box_select_row(self->contents, row_at(self, number));
    focus_selection(self);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "help.back", self->trail->len > 0);
}

static void go(GtkWidget *widget, const char *action, GVariant *id)
{
    CrdHelpWindow *self = CRD_HELP_WINDOW(widget);
    /* A search that finds nothing leaves no section to come back to but the first. */
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->contents);
    const guint from = row ? (guint)gtk_list_box_row_get_index(row) : 0;
    for (guint i = 0; i < self->help.n_sections; i++)
        if (g_str_equal(self->help.sections[i].id, g_variant_get_string(id, NULL))) {
            g_array_append_val(self->trail, from);
            jump_to(self, i);
            return;
        }
}

static void go_back(GtkWidget *widget, const char *action, GVariant *parameter)
{
    CrdHelpWindow *self = CRD_HELP_WINDOW(widget);
    const guint number = g_array_index(self->trail, guint, self->trail->len - 1);
    g_array_set_size(self->trail, self->trail->len - 1);
    jump_to(self, number);
}

static void focus_search(GtkWidget *widget, const char *action, GVariant *parameter)
{
    gtk_widget_grab_focus(CRD_HELP_WINDOW(widget)->search);
}

static void crd_help_window_finalize(GObject *object)
{
    CrdHelpWindow *self = CRD_HELP_WINDOW(object);
    crd_help_text_clear(&self->help);
    g_strfreev(self->words);
    g_array_unref(self->trail);
    G_OBJECT_CLASS(crd_help_window_parent_class)->finalize(object);
}

static void crd_help_window_class_init(CrdHelpWindowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = crd_help_window_finalize;
    gtk_widget_class_set_template_from_resource(widget, CRD_RESOURCES "help-window.ui");
    gtk_widget_class_bind_template_child(widget, CrdHelpWindow, search);
    gtk_widget_class_bind_template_child(widget, CrdHelpWindow, contents);
    gtk_widget_class_bind_template_child(widget, CrdHelpWindow, pages);
    gtk_widget_class_bind_template_child(widget, CrdHelpWindow, scroller);
    gtk_widget_class_bind_template_child(widget, CrdHelpWindow, clamp);
    gtk_widget_class_bind_template_callback(widget, focus_selection);
    gtk_widget_class_bind_template_callback(widget, search);
    gtk_widget_class_bind_template_callback(widget, show_section);
    gtk_widget_class_bind_template_callback(widget, stop_search);

    gtk_widget_class_install_action(widget, "help.go", "s", go);
    gtk_widget_class_install_action(widget, "help.back", NULL, go_back);
    gtk_widget_class_install_action(widget, "help.search", NULL, focus_search);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Left, GDK_ALT_MASK, "help.back", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_f, CRD_PRIMARY_MASK, "help.search", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_w, CRD_PRIMARY_MASK, "window.close", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
}

static GtkWidget *row_new(const CrdHelpSection *section)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", section->title, "xalign", 0.0, "wrap",
                                    TRUE, "margin-start", INDENT * section->depth, NULL);
    if (section->depth == 0)
        gtk_widget_add_css_class(label, "heading");
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", label, NULL);
    crd_widget_set_name(row, section->title);
    return row;
}

static void crd_help_window_init(CrdHelpWindow *self)
{
    self->help = crd_help_text_load();
    self->trail = g_array_new(FALSE, FALSE, sizeof(guint));
    gtk_widget_init_template(GTK_WIDGET(self));
    crd_toplevel_set_up(GTK_WINDOW(self));
    for (guint i = 0; i < self->help.n_sections; i++)
        gtk_list_box_append(self->contents, row_new(&self->help.sections[i]));
    search(self);
    gtk_list_box_set_filter_func(self->contents, row_matches, self, NULL);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "help.back", FALSE);
}

GtkWindow *crd_help_window_present(void)
{
    static GtkWindow *window;
    if (!window) {
        window = g_object_new(CRD_TYPE_HELP_WINDOW, NULL);
        g_object_add_weak_pointer(G_OBJECT(window), (void **)&window);
    }
    gtk_window_present(window);
    return window;
}
