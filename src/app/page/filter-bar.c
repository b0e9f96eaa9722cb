#include "app/page/filter-bar.h"

#include "app/model/edits.h"
#include "app/widgets/lazy-menu.h"
#include "app/widgets/notation-entry.h"
#include "app/widgets/widget.h"
#include "pages/boards/boards-options.h"
#include "words/notices.h"

#include <glib/gi18n.h>

enum { LONG_QUESTION = 160 };

struct _CrdFilterBar {
    AdwBin parent_instance;
    CrdModel *model;
    CrdFilter *shown; /* the filter of the entry's last good text */
    char *fault;

    GtkWidget *filter_row;
    GtkWidget *controls;
    GtkEntry *filter_entry;
    GtkMenuButton *charts_button;
    GtkWidget *ranges_row;
    GtkWidget *changes_button;
    GtkLabel *question;
    GtkWidget *notice_row;
    GtkLabel *notice;
    GtkButton *offer_button;
    GtkMenuButton *presets_button;
};

G_DEFINE_FINAL_TYPE(CrdFilterBar, crd_filter_bar, ADW_TYPE_BIN)

/* The Counting page is not about boards. */
static bool filter_applies(CrdFilterBar *self)
{
    return !crd_page_info(crd_model_get_view(self->model)->question.page)->ignores_filter;
}

static void show_question(CrdFilterBar *self)
{
    const CrdReport *report = crd_model_get_report(self->model);
    const char *question = report ? report->question : "";
    const char *fault = filter_applies(self) ? self->fault : NULL;
    gtk_label_set_text(self->question, fault ? fault : question);
    /* Only a long one can be cut short by its limit of lines. */
    const char *shown = gtk_label_get_text(self->question);
    if (strlen(shown) > LONG_QUESTION || gtk_widget_get_has_tooltip(GTK_WIDGET(self->question)))
        gtk_widget_set_tooltip_text(GTK_WIDGET(self->question),
                                    strlen(shown) > LONG_QUESTION ? shown : NULL);
    crd_widget_set_css_class(GTK_WIDGET(self->question), "error", fault != NULL);
}

static void show_fault(CrdFilterBar *self, const GError *error)
{
    const bool blank = !*gtk_editable_get_text(GTK_EDITABLE(self->filter_entry));
    if (blank != !gtk_entry_get_icon_name(self->filter_entry, GTK_ENTRY_ICON_SECONDARY)) {
        gtk_entry_set_icon_from_icon_name(self->filter_entry, GTK_ENTRY_ICON_SECONDARY,
                                          blank ? NULL : "edit-clear-symbolic");
        if (!blank)
            gtk_entry_set_icon_tooltip_text(self->filter_entry, GTK_ENTRY_ICON_SECONDARY,
                                            _("Clear the Filter"));
    }
    g_free(self->fault);
    self->fault = crd_entry_show_fault(self->filter_entry, error);
    show_question(self);
}

static void remember_filter(CrdFilterBar *self)
{
    G_GNUC_UNUSED g_autoptr(CrdFilter) old = self->shown;
    self->shown = crd_filter_ref(crd_model_get_scenario(self->model)->filter);
}

void crd_filter_bar_show_filter(CrdFilterBar *self)
{
    remember_filter(self);
    crd_entry_set_quietly(self->filter_entry, crd_filter_text(self->shown));
    show_fault(self, NULL);
}

static void follow_filter(GtkWidget *widget)
{
    CrdFilterBar *self = CRD_FILTER_BAR(widget);
    if (crd_model_get_scenario(self->model)->filter != self->shown)
        crd_filter_bar_show_filter(self);
}

static void on_filter_typed(GtkWidget *widget)
{
    CrdFilterBar *self = CRD_FILTER_BAR(widget);
    g_autoptr(GError) error = NULL;
    crd_edit_filter(self->model, gtk_editable_get_text(GTK_EDITABLE(self->filter_entry)),
                    self->filter_entry, &error);
    remember_filter(self);
    show_fault(self, error);
}

static void on_clear_pressed(CrdFilterBar *self)
{
    crd_model_end_step(self->model);
    gtk_editable_set_text(GTK_EDITABLE(self->filter_entry), "");
    crd_model_end_step(self->model);
}

static const CrdNotice *first_with_offer(const GArray *notices)
{
    for (guint i = 0; i < notices->len; i++) {
        if (g_array_index(notices, CrdNotice, i).offer)
            return &g_array_index(notices, CrdNotice, i);
    }
    return NULL;
}

static void on_offer_clicked(CrdFilterBar *self)
{
    g_autoptr(GArray) notices = crd_scenario_notices(crd_model_get_scenario(self->model));
    const CrdNotice *notice = first_with_offer(notices);
    if (notice)
        crd_model_edit(self->model, &notice->offered, NULL, NULL);
}

static void on_changed(CrdFilterBar *self)
{
    g_autoptr(GArray) notices = crd_scenario_notices(crd_model_get_scenario(self->model));
    gtk_widget_set_visible(self->filter_row, filter_applies(self));
    gtk_widget_set_visible(self->notice_row, filter_applies(self) && notices->len > 0);
    if (notices->len > 0) {
        g_autoptr(GString) text = g_string_new(NULL);
        for (guint i = 0; i < notices->len; i++)
            g_string_append_printf(text, "%s%s", i > 0 ? " " : "",
                                   g_array_index(notices, CrdNotice, i).text);
        const CrdNotice *offering = first_with_offer(notices);
        gtk_label_set_text(self->notice, text->str);
        gtk_button_set_label(self->offer_button, offering ? offering->offer : "");
        gtk_widget_set_visible(GTK_WIDGET(self->offer_button), offering != NULL);
    }
    const bool on_boards = crd_model_get_view(self->model)->question.page == CRD_PAGE_BOARDS;
    const char *prompt =
        on_boards ? _("Type a filter, or click a bar") : _("Type a filter, such as two-tone");
    if (g_strcmp0(prompt, gtk_entry_get_placeholder_text(self->filter_entry)) != 0)
        gtk_entry_set_placeholder_text(self->filter_entry, prompt);
    gtk_widget_set_visible(GTK_WIDGET(self->charts_button), on_boards);
    gtk_widget_set_visible(self->changes_button,
                           crd_boards_options(crd_model_get_view(self->model))->with_ranges);
    gtk_widget_set_visible(self->ranges_row, on_boards && crd_scenario_has_ranges(
                                                              crd_model_get_scenario(self->model)));
}

static GMenuModel *charts_menu_new(const char *subject)
{
    GMenu *menu = g_menu_new();
    for (int i = 0; i < CRD_N_DIMENSIONS; i++) {
        g_autofree char *action = g_strconcat("win.show-", crd_dimension_info(i)->name, NULL);
        g_menu_append(menu, _(crd_dimension_info(i)->title), action);
    }
    g_menu_append(menu, _("Three-way table"), "win.show-three-way");
    return G_MENU_MODEL(menu);
}

void crd_filter_bar_focus_entry(CrdFilterBar *self)
{
    if (filter_applies(self) && gtk_widget_get_mapped(GTK_WIDGET(self->filter_entry)))
        gtk_widget_grab_focus(GTK_WIDGET(self->filter_entry));
}

static void crd_filter_bar_finalize(GObject *object)
{
    crd_filter_unref(CRD_FILTER_BAR(object)->shown);
    g_free(CRD_FILTER_BAR(object)->fault);
    G_OBJECT_CLASS(crd_filter_bar_parent_class)->finalize(object);
}

static void crd_filter_bar_class_init(CrdFilterBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = crd_filter_bar_finalize;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/cardinality/Cardinality/filter-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, CrdFilterBar, filter_row);
    gtk_widget_class_bind_template_child(widget_class, CrdFilterBar, controls);
    gtk_widget_class_bind_template_child(widget_class, CrdFilterBar, filter_entry);
    gtk_widget_class_bind_template_child(widget_class, CrdFilterBar, charts_button);
    gtk_widget_class_bind_template_child(widget_class, CrdFilterBar, ranges_row);
    gtk_widget_class_bind_template_child(widget_class, CrdFilterBar, changes_button);
    gtk_widget_class_bind_template_child(widget_class, CrdFilterBar, question);
    gtk_widget_class_bind_template_child(widget_class, CrdFilterBar, notice_row);
    gtk_widget_class_bind_template_child(widget_class, CrdFilterBar, notice);
    gtk_widget_class_bind_template_child(widget_class, CrdFilterBar, offer_button);
    gtk_widget_class_bind_template_child(widget_class, CrdFilterBar, presets_button);
    gtk_widget_class_bind_template_callback(widget_class, on_clear_pressed);
    gtk_widget_class_bind_template_callback(widget_class, on_offer_clicked);
}

static void crd_filter_bar_init(CrdFilterBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    crd_menu_button_offer(self->presets_button, crd_menu_from_ui, "presets");
    crd_menu_button_offer(self->charts_button, charts_menu_new, "");
}

void crd_filter_bar_bind(CrdFilterBar *self, CrdModel *model)
{
    self->model = model;
    g_signal_connect_object(model, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(model, "report", G_CALLBACK(show_question), self, G_CONNECT_SWAPPED);
    crd_entry_link(self->filter_entry, model, (CrdEntryLink){on_filter_typed, follow_filter},
                   GTK_WIDGET(self));
    on_changed(self);
    follow_filter(GTK_WIDGET(self));
}

void crd_filter_bar_show_controls(CrdFilterBar *self, bool shown)
{
    gtk_widget_set_visible(self->controls, shown);
}
