#include "pages/equity/controls/view-bar.h"

#include "app/model/edits.h"
#include "app/widgets/flow.h"
#include "app/widgets/lazy-menu.h"
#include "app/widgets/toast.h"
#include "app/widgets/widget.h"
#include "notation/text.h"
#include "pages/equity/equity-charts.h"
#include "pages/equity/flop-list.h"

#include <glib/gi18n.h>

#define DIMENSION_PREFIX "equity-by-"
#define SPARE_PREFIX "equity-show-"

/* The charts that the page may have no room for. */
static const struct {
    const char *action;
    const char *label;
} spares[] = {{SPARE_PREFIX CRD_CHART_CURVES, N_("Curves")},
              {SPARE_PREFIX CRD_CHART_SHOWDOWN, N_("Wins and Ties")}};

#define CRD_TYPE_EQUITY_VIEW_BAR (crd_equity_view_bar_get_type())
G_DECLARE_FINAL_TYPE(CrdEquityViewBar, crd_equity_view_bar, CRD, EQUITY_VIEW_BAR, CrdPart)

/* It is the row over the charts. Its switch stands beside the filter. */
struct _CrdEquityViewBar {
    CrdPart part;
    GtkWidget *view_button;
    GtkWidget *dimensions_button;
    GtkLabel *hint;
    GtkWidget *all_flops_button;
    GtkWidget *clear_button;
    GtkWidget *pager;
    GtkAdjustment *page;
};

G_DEFINE_FINAL_TYPE(CrdEquityViewBar, crd_equity_view_bar, CRD_TYPE_PART)

/* Until a flop is known, it is the flop that is asked about. On another street a filter would mean
 * something else. */
static void turn_to_flop(CrdScenario *draft)
{
    if (!draft->filter && draft->street == CRD_RIVER &&
        crd_count_bits(draft->board.cards) < CRD_FLOP)
        draft->street = CRD_FLOP;
}

static void choose_view(GSimpleAction *action, GVariant *name, void *part)
{
    CrdView view = *crd_model_get_view(crd_part_model(part));
    CrdEquityOptions *options = crd_equity_edit(&view);
    const bool was_by_hand = options->view == CRD_EQUITY_BY_HAND;
    if (!crd_text_choose(g_variant_get_string(name, NULL), crd_equity_view_names, &options->view,
                         NULL))
        return;
    view.layout = (CrdLayout){.working = view.layout.working};
    g_auto(CrdScenario) draft = crd_model_draft(crd_part_model(part));
    if (was_by_hand && options->view != CRD_EQUITY_BY_HAND &&
        !crd_model_get_pinned(crd_part_model(part)))
        turn_to_flop(&draft);
    crd_model_edit_with_view(crd_part_model(part), &draft, &view);
}

/* The action's name says which. */
static void toggle_dimension(GSimpleAction *action, GVariant *parameter, void *part)
{
    CrdView view = *crd_model_get_view(crd_part_model(part));
    CrdDimension dimension;
    if (!crd_dimension_find(g_action_get_name(G_ACTION(action)) + strlen(DIMENSION_PREFIX),
                            &dimension))
        return;
    crd_equity_edit(&view)->dimensions = crd_equity_dimensions_shown(&view) ^ 1U << dimension;
    crd_equity_edit(&view)->view = CRD_EQUITY_BY_BOARD;
    view.layout = (CrdLayout){.working = view.layout.working};
    if (crd_equity_options(&view)->dimensions)
        crd_model_set_view(crd_part_model(part), &view);
    else
        crd_tell(part, _("The page needs at least one chart"));
}

static void show_spare(GSimpleAction *action, GVariant *parameter, void *part)
{
    crd_view_show_solo(crd_part_model(part),
                       g_action_get_name(G_ACTION(action)) + strlen(SPARE_PREFIX));
}

static void list_all_flops(CrdEquityViewBar *self)
{
    CrdView view = *crd_model_get_view(self->part.model);
    crd_equity_list_all_flops(&view);
    crd_model_set_view(self->part.model, &view);
}

static void clear_board(CrdEquityViewBar *self)
{
    g_auto(CrdScenario) draft = crd_model_draft(self->part.model);
    crd_scenario_set_cards(&draft, CRD_ROLE_BOARD, 0);
    if (!draft.filter)
        draft.street = CRD_FLOP;
    crd_model_edit(self->part.model, &draft, NULL, NULL);
}

static void turn_page(CrdEquityViewBar *self)
{
    CrdView view = *crd_model_get_view(self->part.model);
    crd_equity_edit(&view)->flops.page = (int)(gtk_adjustment_get_value(self->page) + 0.5) - 1;
    crd_model_set_view(self->part.model, &view);
}

static const char *view_title(CrdEquityView view)
{
    const char *const titles[CRD_N_EQUITY_VIEWS] = {_("By Hand"), _("By Board"), _("By Flop")};
    return titles[view];
}

static GMenuModel *views_menu_new(const char *subject)
{
    const char *const labels[CRD_N_EQUITY_VIEWS] = {_("By Hand"), _("By Kind of Board"),
                                                    _("By Flop: Every Flop in a Table")};
    GMenu *menu = g_menu_new();
    for (int view = 0; view < CRD_N_EQUITY_VIEWS; view++) {
        g_autofree char *action =
            g_strconcat("win.equity-view::", crd_equity_view_names[view], NULL);
        g_menu_append(menu, labels[view], action);
    }
    g_autoptr(GMenu) section = g_menu_new();
    for (size_t i = 0; i < G_N_ELEMENTS(spares); i++) {
        g_autofree char *action = g_strconcat("win.", spares[i].action, NULL);
        g_autoptr(GMenuItem) item = g_menu_item_new(_(spares[i].label), action);
        g_menu_item_set_attribute(item, "hidden-when", "s", "action-disabled");
        g_menu_append_item(section, item);
    }
    g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
    return G_MENU_MODEL(menu);
}

static GMenuModel *dimensions_menu_new(const char *subject)
{
    GMenu *menu = g_menu_new();
    for (int i = 0; i < CRD_N_DIMENSIONS; i++) {
        g_autofree char *action =
            g_strconcat("win." DIMENSION_PREFIX, crd_dimension_info(i)->name, NULL);
        g_menu_append(menu, _(crd_dimension_info(i)->title), action);
    }
    return G_MENU_MODEL(menu);
}

static void follow_actions(CrdEquityViewBar *self, const CrdView *view)
{
    crd_part_set_action_state(
        self, "equity-view",
        g_variant_new_string(crd_equity_view_names[crd_equity_view_shown(view)]));
    for (int i = 0; i < CRD_N_DIMENSIONS; i++) {
        g_autofree char *name = g_strconcat(DIMENSION_PREFIX, crd_dimension_info(i)->name, NULL);
        crd_part_set_action_state(
            self, name, g_variant_new_boolean((crd_equity_dimensions_shown(view) >> i & 1) != 0));
    }
}

static void follow_model(CrdEquityViewBar *self)
{
    const CrdView *view = crd_model_get_view(self->part.model);
    const bool on_page = view->question.page == CRD_PAGE_EQUITY;
    const CrdEquityView shown = on_page ? crd_equity_view_shown(view) : CRD_EQUITY_BY_HAND;
    gtk_widget_set_visible(self->view_button, on_page);
    gtk_widget_set_visible(GTK_WIDGET(self), shown != CRD_EQUITY_BY_HAND);
    if (!on_page)
        return;
    GtkMenuButton *button = GTK_MENU_BUTTON(self->view_button);
    if (g_strcmp0(gtk_menu_button_get_label(button), view_title(shown)) != 0)
        gtk_menu_button_set_label(button, view_title(shown));
    follow_actions(self, view);

    const bool by_flop = shown == CRD_EQUITY_BY_FLOP;
    const CrdScenario in_play = crd_scenario_in_play(crd_model_get_scenario(self->part.model));
    const int n_known = crd_count_bits(in_play.board.cards);
    const bool is_known = n_known >= (by_flop ? CRD_FLOP : (int)in_play.street);
    if (is_known)
        crd_label_show(self->hint, by_flop
                                       ? _("The flop is known, so it is the only one.")
                                       : _("This street’s cards are known, so there is one kind."));
    else
        crd_label_show(self->hint, by_flop ? _("Click a flop to deal it.")
                                           : _("Click a bar to filter to those boards."));
    gtk_widget_set_visible(self->clear_button, is_known);
    gtk_widget_set_visible(self->dimensions_button, !by_flop);
    gtk_widget_set_visible(self->pager, by_flop && !is_known);
    gtk_widget_set_visible(self->all_flops_button,
                           by_flop && !crd_band_is_whole(crd_equity_options(view)->flops.band));
}

static void follow_report(CrdEquityViewBar *self)
{
    const CrdReport *report = crd_model_get_report(self->part.model);
    const bool on_page = report->view.question.page == CRD_PAGE_EQUITY;
    for (size_t i = 0; i < G_N_ELEMENTS(spares); i++)
        crd_part_enable_action(
            self, spares[i].action,
            on_page && crd_equity_gives_way(report, spares[i].action + strlen(SPARE_PREFIX)));
    if (!on_page || !crd_model_is_answered(self->part.model) ||
        crd_equity_view_shown(&report->view) != CRD_EQUITY_BY_FLOP)
        return;
    g_autoptr(GArray) flops = crd_list_flops(report);
    const int n_pages = MAX(0, (int)flops->len - 1) / CRD_FLOPS_ON_A_PAGE + 1;
    const int page = MIN(crd_flop_listing(report).page + 1, n_pages);
    g_signal_handlers_block_by_func(self->page, turn_page, self);
    gtk_adjustment_configure(self->page, page, 1, n_pages, 1, MAX(1, n_pages / 20), 0);
    g_signal_handlers_unblock_by_func(self->page, turn_page, self);
}

static void crd_equity_view_bar_start(CrdPart *part)
{
    static const GActionEntry action = {
        .name = "equity-view", .activate = choose_view, .parameter_type = "s", .state = "'hand'"};
    crd_part_add_actions(part, &action, 1);
    for (size_t i = 0; i < G_N_ELEMENTS(spares); i++)
        crd_part_add_actions(part,
                             &(GActionEntry){.name = spares[i].action, .activate = show_spare}, 1);
    for (int i = 0; i < CRD_N_DIMENSIONS; i++) {
        g_autofree char *name = g_strconcat(DIMENSION_PREFIX, crd_dimension_info(i)->name, NULL);
        crd_part_add_actions(
            part, &(GActionEntry){.name = name, .activate = toggle_dimension, .state = "false"}, 1);
    }
    crd_part_follow(part, "changed", G_CALLBACK(follow_model));
    crd_part_follow(part, "report", G_CALLBACK(follow_report));
}

static void crd_equity_view_bar_class_init(CrdEquityViewBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    class->parent_class.start = crd_equity_view_bar_start;
    g_type_ensure(CRD_TYPE_FLOW);
    gtk_widget_class_set_template_from_resource(widget_class, CRD_RESOURCES "equity-view-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, CrdEquityViewBar, view_button);
    gtk_widget_class_bind_template_child(widget_class, CrdEquityViewBar, dimensions_button);
    gtk_widget_class_bind_template_child(widget_class, CrdEquityViewBar, hint);
    gtk_widget_class_bind_template_child(widget_class, CrdEquityViewBar, all_flops_button);
    gtk_widget_class_bind_template_child(widget_class, CrdEquityViewBar, clear_button);
    gtk_widget_class_bind_template_child(widget_class, CrdEquityViewBar, pager);
    gtk_widget_class_bind_template_child(widget_class, CrdEquityViewBar, page);
    gtk_widget_class_bind_template_callback(widget_class, list_all_flops);
    gtk_widget_class_bind_template_callback(widget_class, clear_board);
    gtk_widget_class_bind_template_callback(widget_class, turn_page);
}

static void crd_equity_view_bar_init(CrdEquityViewBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    crd_menu_button_offer(GTK_MENU_BUTTON(self->view_button), views_menu_new, "");
    crd_menu_button_offer(GTK_MENU_BUTTON(self->dimensions_button), dimensions_menu_new, "");
}

void crd_equity_view_bar_add(const CrdControlPlaces *places)
{
    const CrdEquityViewBar *self =
        crd_controls_append(places->over_charts, CRD_TYPE_EQUITY_VIEW_BAR, places->model);
    gtk_widget_set_parent(self->view_button, places->filter_row);
}
