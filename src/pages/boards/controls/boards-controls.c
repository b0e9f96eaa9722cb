/* The Boards page's choice of charts, its link to the largest changes, and what its bars do to the
 * filter.
 */
#include "app/chart/chart-menus.h"
#include "app/model/edits.h"
#include "app/page/page-controls.h"
#include "app/widgets/lazy-menu.h"
#include "app/widgets/toast.h"
#include "app/widgets/widget.h"
#include "notation/filter-edit.h"
#include "pages/boards/boards-charts.h"
#include "pages/boards/controls/deal-bar.h"

#include <glib/gi18n.h>

#define SHOW_PREFIX "show-"

#define CRD_TYPE_BOARDS_CONTROLS (crd_boards_controls_get_type())
G_DECLARE_FINAL_TYPE(CrdBoardsControls, crd_boards_controls, CRD, BOARDS_CONTROLS, CrdPart)

/* It is the link in the row about the ranges. Its two buttons stand beside the filter. */
struct _CrdBoardsControls {
    CrdPart part;
    GtkWidget *charts_button;
    GtkWidget *deal_button;
};

G_DEFINE_FINAL_TYPE(CrdBoardsControls, crd_boards_controls, CRD_TYPE_PART)

static bool *ranges_option(CrdView *view)
{
    return &crd_boards_edit(view)->with_ranges;
}

static bool overrules_ranges(const CrdScenario *scenario, const CrdView *view)
{
    return crd_view_shows_sample(view) && crd_boards_ask_for_deals(scenario, view) &&
           !crd_sample_follows_ranges(scenario, view);
}

/* The action's name says which chart. */
static void toggle_chart(GSimpleAction *action, GVariant *parameter, void *part)
{
    CrdView view = *crd_model_get_view(crd_part_model(part));
    CrdDimension dimension;
    if (crd_dimension_find(g_action_get_name(G_ACTION(action)) + strlen(SHOW_PREFIX), &dimension))
        crd_boards_edit(&view)->histograms ^= 1U << dimension;
    else
        crd_boards_edit(&view)->three_way = !crd_boards_options(&view)->three_way;
    view.layout.solo = crd_chart_id("");
    if (crd_boards_options(&view)->histograms || crd_boards_options(&view)->three_way)
        crd_model_set_view(crd_part_model(part), &view);
    else
        crd_tell(part, _("The page needs at least one chart"));
}

static void filter_to_mark(GSimpleAction *action, GVariant *parameter, void *part)
{
    const CrdMarkId mark = crd_mark_of_target(parameter);
    const CrdSubject subject = crd_view_subject(crd_part_model(part), &mark);
    if (subject.kind != CRD_SUBJECT_BOARDS)
        return;
    g_autofree char *text = crd_filter_text_choosing(crd_model_get_scenario(crd_part_model(part)),
                                                     &subject.boards.cell);
    g_autoptr(GError) error = NULL;
    crd_edit_filter(crd_part_model(part), text, NULL, &error);
    crd_tell_error(part, error);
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

static void follow_model(CrdBoardsControls *self)
{
    const CrdView *view = crd_model_get_view(self->part.model);
    const CrdBoardsOptions *options = crd_boards_options(view);
    const bool shown = view->question.page == CRD_PAGE_BOARDS;
    gtk_widget_set_visible(
        GTK_WIDGET(self),
        shown && crd_boards_ask_for_deals(crd_model_get_scenario(self->part.model), view));
    gtk_widget_set_visible(self->charts_button, shown);
    crd_part_set_action_state(self, SHOW_PREFIX CRD_CHART_THREE_WAY,
                              g_variant_new_boolean(options->three_way));
    for (int i = 0; i < CRD_N_DIMENSIONS; i++) {
        g_autofree char *name = g_strconcat(SHOW_PREFIX, crd_dimension_info(i)->name, NULL);
        crd_part_set_action_state(self, name,
                                  g_variant_new_boolean((options->histograms >> i & 1) != 0));
    }
}

static void crd_boards_controls_start(CrdPart *part)
{
    static const GActionEntry actions[] = {
        {.name = "filter-to-mark", .activate = filter_to_mark, .parameter_type = "(ss)"},
        {.name = SHOW_PREFIX CRD_CHART_THREE_WAY, .activate = toggle_chart, .state = "false"},
    };
    crd_part_add_actions(part, actions, G_N_ELEMENTS(actions));
    for (int i = 0; i < CRD_N_DIMENSIONS; i++) {
        g_autofree char *name = g_strconcat(SHOW_PREFIX, crd_dimension_info(i)->name, NULL);
        crd_part_add_actions(
            part, &(GActionEntry){.name = name, .activate = toggle_chart, .state = "false"}, 1);
    }
    crd_part_follow(part, "changed", G_CALLBACK(follow_model));
}

static void crd_boards_controls_class_init(CrdBoardsControlsClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    class->parent_class.start = crd_boards_controls_start;
    gtk_widget_class_set_template_from_resource(widget_class, CRD_RESOURCES "boards-controls.ui");
    gtk_widget_class_bind_template_child(widget_class, CrdBoardsControls, charts_button);
    gtk_widget_class_bind_template_child(widget_class, CrdBoardsControls, deal_button);
}

static void crd_boards_controls_init(CrdBoardsControls *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    crd_menu_button_offer(GTK_MENU_BUTTON(self->charts_button), charts_menu_new, "");
}

static void add(const CrdControlPlaces *places)
{
    const CrdBoardsControls *self =
        crd_controls_append(places->ranges_row, CRD_TYPE_BOARDS_CONTROLS, places->model);
    gtk_widget_set_parent(self->charts_button, places->filter_row);
    gtk_widget_set_parent(self->deal_button, places->filter_row);
    crd_controls_append(places->over_charts, CRD_TYPE_DEAL_BAR, places->model);
}

static bool add_mark_items(GMenu *menu, const CrdMarkId *mark, const CrdSubject *subject)
{
    if (subject->kind != CRD_SUBJECT_BOARDS)
        return false;
    crd_menu_add(menu, _("Show These Boards"), "win.show-cards", mark->chart.text, mark->key);
    crd_menu_add(menu, _("Filter to These Boards"), "win.filter-to-mark", mark->chart.text,
                 mark->key);
    return true;
}

/* A bar joins the filter, or leaves it. */
static bool press(CrdModel *model, const CrdMarkId *mark, GError **error)
{
    const CrdSubject subject = crd_view_subject(model, mark);
    if (subject.kind != CRD_SUBJECT_BOARDS || !subject.boards.in_histogram)
        return false;
    const CrdDimension dimension = subject.boards.dimension;
    const int value = subject.boards.value;
    g_autofree char *text =
        crd_filter_text_toggling(crd_model_get_scenario(model), dimension, value);
    if (crd_edit_filter(model, text, NULL, error))
        crd_view_select_mark(
            model, mark,
            crd_filter_chosen_values(crd_model_get_scenario(model), dimension) >> value & 1);
    return true;
}

const CrdPageControls crd_boards_controls = {
    .add = add,
    .filter_prompt = N_("Type a filter, or click a bar"),
    .ranges_option = ranges_option,
    .overrules_ranges = overrules_ranges,
    .add_mark_items = add_mark_items,
    .press = press,
};
