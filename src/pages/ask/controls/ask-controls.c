/* The rows of the Ask page, its examples, and their "win." actions. */
#include "app/chart/chart-menus.h"
#include "app/model/edits.h"
#include "app/page/page-controls.h"
#include "app/widgets/flow.h"
#include "app/widgets/lazy-menu.h"
#include "app/widgets/toast.h"
#include "app/widgets/widget.h"
#include "notation/text.h"
#include "pages/ask/ask-options.h"
#include "pages/ask/controls/diagram-switch.h"
#include "pages/ask/controls/draw-row.h"
#include "pages/ask/controls/event-row.h"
#include "pages/ask/controls/examples.h"
#include "pages/ask/controls/mark-question.h"
#include "pages/ask/controls/split-row.h"

#include <glib/gi18n.h>

#define CRD_TYPE_ASK_CONTROLS (crd_ask_controls_get_type())
G_DECLARE_FINAL_TYPE(CrdAskControls, crd_ask_controls, CRD, ASK_CONTROLS, CrdPart)

struct _CrdAskControls {
    CrdPart part;
    GtkWidget *over_charts;
    /* These are NULL until the page is first on show, which keeps them out of the start-up time. */
    CrdEventRow *event;
    CrdEventRow *given;
    GtkWidget *invitation;
};

G_DEFINE_FINAL_TYPE(CrdAskControls, crd_ask_controls, CRD_TYPE_PART)

/* The page has no usual street to impose on a question that comes with its own. */
static void start_question(CrdModel *model, const CrdScenario *scenario, CrdKeyList keys)
{
    CrdView view = *crd_model_get_view(model);
    view.question.page = CRD_PAGE_ASK;
    view.question.precision = CRD_DEFAULT_PRECISION;
    view.layout = (CrdLayout){.working = view.layout.working};
    view.pointed = (CrdMarkId){0};
    view.concealment = (CrdConcealment){.on = view.concealment.on};
    crd_ask_edit(&view)->keys = keys;
    crd_model_edit_with_view(model, scenario, &view);
}

static void open_example(GSimpleAction *action, GVariant *name, void *part)
{
    const CrdExample *example = crd_example_find(g_variant_get_string(name, NULL));
    if (!example)
        return;
    g_auto(CrdScenario) scenario = crd_example_scenario(example);
    start_question(crd_part_model(part), &scenario, example->keys);
    if (example->range)
        crd_view_show_seat(crd_part_model(part), CRD_OPPONENT);
}

static void ask_about(GSimpleAction *action, GVariant *target, void *part)
{
    CrdModel *model = crd_part_model(part);
    const CrdMarkId mark = crd_mark_of_target(target);
    const bool in_column = g_str_equal(mark.chart.text, CRD_CHART_GRID);
    if (!in_column && !crd_model_is_answered(model)) {
        crd_tell(part, _("The figures are not up to date yet"));
        return;
    }
    g_auto(CrdScenario) draft = crd_model_draft(model);
    g_autoptr(GError) error = NULL;
    if (crd_ask_about(in_column ? crd_model_get_grid_report(model) : crd_model_get_report(model),
                      &mark, &draft, &error))
        start_question(model, &draft, (CrdKeyList){0});
    crd_tell_error(part, error);
}

static void swap_events(GSimpleAction *action, GVariant *parameter, void *part)
{
    CrdScenario swapped = *crd_model_get_scenario(crd_part_model(part));
    CrdFilter *event = swapped.event;
    swapped.event = swapped.given;
    swapped.given = event;
    crd_model_edit(crd_part_model(part), &swapped, NULL, NULL);
}

/* The action's name says which of the two it is about. */
static bool is_of_given(GSimpleAction *action)
{
    return g_str_has_suffix(g_action_get_name(G_ACTION(action)), "given");
}

static void negate(GSimpleAction *action, GVariant *parameter, void *part)
{
    const CrdScenario *scenario = crd_model_get_scenario(crd_part_model(part));
    const CrdFilter *event = is_of_given(action) ? scenario->given : scenario->event;
    g_autofree char *text = crd_event_text_edited(
        event, (CrdEventEdit){CRD_EDIT_NEGATE, .at = event->root}, scenario->deck);
    crd_edit_event(part, is_of_given(action), text);
}

static void clear(GSimpleAction *action, GVariant *parameter, void *part)
{
    crd_edit_event(part, is_of_given(action), "");
}

static void show_diagram(GSimpleAction *action, GVariant *name, void *part)
{
    CrdView view = *crd_model_get_view(crd_part_model(part));
    CrdDiagram *diagram = &crd_ask_edit(&view)->diagram;
    if (!crd_text_choose(g_variant_get_string(name, NULL), crd_diagram_names, diagram, NULL))
        return;
    if (g_strv_contains(crd_diagram_names, view.layout.solo.text))
        view.layout.solo = crd_chart_id(crd_diagram_names[*diagram]);
    if (g_strv_contains(crd_diagram_names, view.layout.selected.chart.text))
        view.layout.selected = (CrdMarkId){0};
    crd_model_set_view(crd_part_model(part), &view);
}

static void on_text_toggled(CrdAskControls *self, GtkToggleButton *button)
{
    crd_event_row_show_entry(self->event, gtk_toggle_button_get_active(button));
    crd_event_row_show_entry(self->given, gtk_toggle_button_get_active(button));
}

static GMenuModel *examples_menu_new(const char *subject)
{
    GMenu *menu = g_menu_new();
    for (int i = 0; i < crd_n_examples;) {
        const char *group = crd_examples[i].group;
        g_autoptr(GMenu) items = g_menu_new();
        for (; i < crd_n_examples && crd_examples[i].group == group; i++)
            crd_menu_add(items, _(crd_examples[i].title), "win.example", crd_examples[i].name,
                         NULL);
        g_menu_append_submenu(menu, _(group), G_MENU_MODEL(items));
    }
    return G_MENU_MODEL(menu);
}

static GtkWidget *invitation_new(void)
{
    GtkWidget *flow =
        g_object_new(CRD_TYPE_FLOW, "css-classes", (const char *[]){"invitation", NULL}, NULL);
    gtk_widget_set_parent(gtk_label_new(_("Try an example:")), flow);
    for (int i = 0; i < crd_n_examples; i++) {
        if (!crd_examples[i].invites)
            continue;
        GtkWidget *button = gtk_button_new_with_label(_(crd_examples[i].title));
        gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))),
                                PANGO_ELLIPSIZE_END);
        gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", crd_examples[i].name);
        gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.example");
        gtk_widget_set_parent(button, flow);
    }
    return flow;
}

static void build(CrdAskControls *self)
{
    CrdModel *model = self->part.model;
    GtkWidget *rows = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    gtk_widget_set_margin_bottom(rows, 8);
    adw_bin_set_child(ADW_BIN(self), rows);
    g_autoptr(GtkSizeGroup) leads = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);
    self->event = crd_event_row_append(rows, model, false, leads);
    self->given = crd_event_row_append(rows, model, true, leads);
    crd_split_row_append(rows, model, crd_event_row_get_tools(self->given), leads);

    GtkWidget *examples =
        g_object_new(GTK_TYPE_MENU_BUTTON, "label", _("Examples"), "has-frame", FALSE, NULL);
    crd_menu_button_offer(GTK_MENU_BUTTON(examples), examples_menu_new, "");
    gtk_box_append(crd_event_row_get_tools(self->event), examples);

    crd_draw_row_append(rows, model, crd_event_row_get_tools(self->event), leads);

    GtkWidget *as_text =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _("As Text"), "has-frame", FALSE, NULL);
    g_signal_connect_swapped(as_text, "toggled", G_CALLBACK(on_text_toggled), self);
    gtk_box_append(crd_event_row_get_tools(self->given), as_text);

    self->invitation = invitation_new();
    gtk_widget_set_parent(self->invitation, self->over_charts);
}

static void follow_model(CrdAskControls *self)
{
    const CrdScenario *scenario = crd_model_get_scenario(self->part.model);
    const CrdView *view = crd_model_get_view(self->part.model);
    const bool shown = view->question.page == CRD_PAGE_ASK;
    if (shown && !self->event)
        build(self);
    gtk_widget_set_visible(GTK_WIDGET(self), shown);
    if (self->invitation)
        gtk_widget_set_visible(self->invitation, shown && !scenario->draw && !scenario->event &&
                                                     !scenario->given &&
                                                     crd_ask_options(view)->keys.length == 0);
    crd_part_enable_action(self, "swap-events", scenario->event || scenario->given);
    crd_part_enable_action(self, "negate-event", scenario->event);
    crd_part_enable_action(self, "clear-event", scenario->event);
    crd_part_enable_action(self, "negate-given", scenario->given);
    crd_part_enable_action(self, "clear-given", scenario->given);
}

static void crd_ask_controls_class_init(CrdAskControlsClass *class)
{
}

static void crd_ask_controls_init(CrdAskControls *self)
{
}

static void add(const CrdControlPlaces *places)
{
    static const GActionEntry actions[] = {
        {.name = "example", .activate = open_example, .parameter_type = "s"},
        {.name = "ask-about", .activate = ask_about, .parameter_type = "(ss)"},
        {.name = "swap-events", .activate = swap_events},
        {.name = "negate-event", .activate = negate},
        {.name = "negate-given", .activate = negate},
        {.name = "clear-event", .activate = clear},
        {.name = "clear-given", .activate = clear},
        {.name = "diagram", .activate = show_diagram, .parameter_type = "s"},
    };
    CrdAskControls *self =
        crd_controls_append(places->over_filter, CRD_TYPE_ASK_CONTROLS, places->model);
    gtk_box_reorder_child_after(GTK_BOX(places->over_filter), GTK_WIDGET(self), NULL);
    self->over_charts = places->over_charts;
    crd_part_add_actions(self, actions, G_N_ELEMENTS(actions));
    crd_part_follow(self, "changed", G_CALLBACK(follow_model));
}

static void add_items_everywhere(GMenu *menu, const CrdMarkId *mark, const CrdSubject *subject)
{
    if (crd_can_ask_about(subject))
        crd_menu_add(menu, _("Ask About This"), "win.ask-about", mark->chart.text, mark->key);
}

static bool follow_removal(CrdSeat removed, CrdScenario *draft, CrdView *view, GError **error)
{
    CrdKeyList *keys = &crd_ask_edit(view)->keys;
    for (int i = 0; i < keys->length; i++) {
        if (keys->keys[i].kind >= CRD_KEY_MADE)
            keys->keys[i].seat =
                crd_seat_after_removal((int)keys->keys[i].seat, removed, draft->n_seats);
    }
    return crd_renumber_events(draft, removed, error);
}

const CrdPageControls crd_ask_controls = {
    .add = add,
    .shows_question = true,
    .add_items_everywhere = add_items_everywhere,
    .chart_control_new = crd_diagram_switch_new,
    .follow_removal = follow_removal,
};
