#include "app/page/filter-bar.h"

#include "app/model/edits.h"
#include "app/page/pot-button.h"
#include "app/page/ranges-row.h"
#include "app/widgets/explaining.h"
#include "app/widgets/lazy-menu.h"
#include "app/widgets/notation-entry.h"
#include "app/widgets/toast.h"
#include "app/widgets/widget.h"
#include "notation/filter-text.h"
#include "notation/scenario-names.h"
#include "words/notices.h"

#include <glib/gi18n.h>

enum { LONG_QUESTION = 160 };

struct _CrdFilterBar {
    CrdPart part;
    CrdFilter *shown; /* the filter of the entry's last good text */
    char *fault;
    CrdStreet street; /* at the last change */

    GtkWidget *filter_row;
    GtkWidget *streets;
    GtkWidget *controls;
    AdwBin *ranges_row;
    CrdEntry *filter_entry;
    GtkLabel *question;
    GtkWidget *notice_row;
    GtkLabel *notice;
    GtkButton *offer_button;
    GtkMenuButton *presets_button;
};

G_DEFINE_FINAL_TYPE(CrdFilterBar, crd_filter_bar, CRD_TYPE_PART)

static bool filter_applies(CrdFilterBar *self)
{
    return !crd_page_info(crd_model_get_view(self->part.model)->question.page)->ignores_filter;
}

static void show_question(CrdFilterBar *self)
{
    const CrdReport *report = crd_model_get_report(self->part.model);
    const char *question = report ? report->caption.question : "";
    const char *fault = filter_applies(self) ? self->fault : NULL;
    if (!g_str_equal(question, gtk_label_get_text(self->question)))
        crd_widget_describe_terms(self->question, NULL, question);
    gtk_label_set_text(self->question, fault ? fault : question);
    /* Only a long one can be cut short by its limit of lines. */
    const char *shown = gtk_label_get_text(self->question);
    crd_widget_set_tooltip(self->question, strlen(shown) > LONG_QUESTION ? shown : NULL);
    crd_widget_set_css_class(GTK_WIDGET(self->question), "error", fault != NULL);
}

static void show_fault(CrdFilterBar *self, const GError *error)
{
    const bool blank = !*gtk_editable_get_text(GTK_EDITABLE(self->filter_entry));
    if (blank !=
        !gtk_entry_get_icon_name(GTK_ENTRY(self->filter_entry), GTK_ENTRY_ICON_SECONDARY)) {
        gtk_entry_set_icon_from_icon_name(GTK_ENTRY(self->filter_entry), GTK_ENTRY_ICON_SECONDARY,
                                          blank ? NULL : "edit-clear-symbolic");
        if (!blank)
            gtk_entry_set_icon_tooltip_text(GTK_ENTRY(self->filter_entry), GTK_ENTRY_ICON_SECONDARY,
                                            _("Clear the Filter"));
    }
    g_free(self->fault);
    self->fault = crd_entry_show_fault(self->filter_entry, error);
    show_question(self);
}

static void remember_filter(CrdFilterBar *self)
{
    G_GNUC_UNUSED g_autoptr(CrdFilter) old = self->shown;
    self->shown = crd_filter_ref(crd_model_get_scenario(self->part.model)->filter);
}

void crd_filter_bar_show_filter(CrdFilterBar *self)
{
    remember_filter(self);
    crd_entry_set_quietly(self->filter_entry, crd_filter_text(self->shown));
    show_fault(self, NULL);
}

static void follow_filter(CrdPart *part)
{
    CrdFilterBar *self = CRD_FILTER_BAR(part);
    if (crd_model_get_scenario(self->part.model)->filter != self->shown)
        crd_filter_bar_show_filter(self);
}

static void on_filter_typed(CrdPart *part)
{
    CrdFilterBar *self = CRD_FILTER_BAR(part);
    g_autoptr(GError) error = NULL;
    crd_edit_filter(self->part.model, gtk_editable_get_text(GTK_EDITABLE(self->filter_entry)),
                    self->filter_entry, &error);
    remember_filter(self);
    show_fault(self, error);
}

/* A street, which may be empty, and a filter. */
static void use_preset(GSimpleAction *action, GVariant *parameter, void *part)
{
    CrdModel *model = crd_part_model(part);
    const char *street = NULL;
    const char *filter = NULL;
    g_variant_get(parameter, "(&s&s)", &street, &filter);
    g_auto(CrdScenario) draft = crd_model_draft(model);
    g_autoptr(GError) error = NULL;
    if ((!*street || crd_read_street(street, &draft.street, &error)) &&
        crd_read_filter(filter, &draft, &error) && crd_model_edit(model, &draft, NULL, &error))
        crd_filter_bar_show_filter(part);
    crd_tell_error(part, error);
}

static void on_clear_pressed(CrdFilterBar *self)
{
    crd_model_end_step(self->part.model);
    gtk_editable_set_text(GTK_EDITABLE(self->filter_entry), "");
    crd_model_end_step(self->part.model);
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
    g_autoptr(GArray) notices = crd_scenario_notices(crd_model_get_scenario(self->part.model));
    const CrdNotice *notice = first_with_offer(notices);
    if (notice)
        crd_model_edit(self->part.model, &notice->offered, NULL, NULL);
}

/* Half-typed text keeps the row too. The street bears on any question if it sets cards aside. */
static bool shows_filter_row(CrdFilterBar *self)
{
    const CrdScenario *scenario = crd_model_get_scenario(self->part.model);
    const CrdPage page = crd_model_get_view(self->part.model)->question.page;
    return filter_applies(self) && !crd_page_draws(page, scenario) &&
           (!crd_page_controls(page)->shows_question || scenario->filter || self->fault ||
            crd_scenario_set_aside(scenario) || gtk_widget_get_focus_child(self->filter_row));
}

static void show_filter_row(CrdFilterBar *self, bool shown)
{
    gtk_widget_set_visible(self->filter_row, shown);
    gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(self->question)),
                           shown || !filter_applies(self) ||
                               !gtk_widget_get_visible(self->controls));
}

static gboolean read_again(GtkWidget *self, GdkFrameClock *clock, void *unused)
{
    if (CRD_FILTER_BAR(self)->fault)
        on_filter_typed(CRD_PART(self));
    return G_SOURCE_REMOVE;
}

/* A text that looked past the street may suit the new one. The model is not edited while it tells
 * of a change. */
static void follow_street(CrdFilterBar *self)
{
    const CrdStreet street = crd_model_get_scenario(self->part.model)->street;
    if (street != self->street && self->fault)
        gtk_widget_add_tick_callback(GTK_WIDGET(self), read_again, NULL, NULL);
    self->street = street;
}

static void on_changed(CrdFilterBar *self)
{
    follow_street(self);
    g_autoptr(GArray) notices = crd_scenario_notices(crd_model_get_scenario(self->part.model));
    show_filter_row(self, shows_filter_row(self));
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
    const char *own =
        crd_page_controls(crd_model_get_view(self->part.model)->question.page)->filter_prompt;
    const char *prompt = own ? _(own) : _("Type a filter, such as two-tone");
    if (g_strcmp0(prompt, gtk_entry_get_placeholder_text(GTK_ENTRY(self->filter_entry))) != 0)
        gtk_entry_set_placeholder_text(GTK_ENTRY(self->filter_entry), prompt);
}

CrdControlPlaces crd_filter_bar_get_places(CrdFilterBar *self)
{
    return (CrdControlPlaces){.model = self->part.model,
                              .over_filter = self->controls,
                              .filter_row = self->filter_row,
                              .ranges_row = adw_bin_get_child(self->ranges_row)};
}

void crd_filter_bar_focus_entry(CrdFilterBar *self)
{
    show_filter_row(self, filter_applies(self));
    if (gtk_widget_get_mapped(GTK_WIDGET(self->filter_entry)))
        gtk_widget_grab_focus(GTK_WIDGET(self->filter_entry));
}

static void crd_filter_bar_finalize(GObject *object)
{
    crd_filter_unref(CRD_FILTER_BAR(object)->shown);
    g_free(CRD_FILTER_BAR(object)->fault);
    G_OBJECT_CLASS(crd_filter_bar_parent_class)->finalize(object);
}

static void crd_filter_bar_start(CrdPart *part)
{
    static const GActionEntry preset = {
        .name = "preset", .activate = use_preset, .parameter_type = "(ss)"};
    CrdFilterBar *self = CRD_FILTER_BAR(part);
    crd_part_add_actions(part, &preset, 1);
    crd_part_follow(self, "changed", G_CALLBACK(on_changed));
    crd_part_follow(self, "report", G_CALLBACK(show_question));
    crd_entry_link(self->filter_entry, part, (CrdEntryLink){on_filter_typed, follow_filter});
    follow_filter(part);
}

static void crd_filter_bar_class_init(CrdFilterBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    class->parent_class.start = crd_filter_bar_start;
    G_OBJECT_CLASS(class)->finalize = crd_filter_bar_finalize;
    g_type_ensure(CRD_TYPE_POT_BUTTON);
    g_type_ensure(CRD_TYPE_RANGES_ROW);
    gtk_widget_class_set_template_from_resource(widget_class, CRD_RESOURCES "filter-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, CrdFilterBar, filter_row);
    gtk_widget_class_bind_template_child(widget_class, CrdFilterBar, streets);
    gtk_widget_class_bind_template_child(widget_class, CrdFilterBar, controls);
    gtk_widget_class_bind_template_child(widget_class, CrdFilterBar, ranges_row);
    gtk_widget_class_bind_template_child(widget_class, CrdFilterBar, filter_entry);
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
    for (GtkWidget *button = gtk_widget_get_first_child(self->streets); button;
         button = gtk_widget_get_next_sibling(button))
        crd_button_explain_as(
            button, g_variant_get_string(
                        gtk_actionable_get_action_target_value(GTK_ACTIONABLE(button)), NULL));
}

void crd_filter_bar_show_controls(CrdFilterBar *self, bool shown)
{
    gtk_widget_set_visible(self->controls, shown);
    if (self->part.model)
        show_filter_row(self, shows_filter_row(self));
}
