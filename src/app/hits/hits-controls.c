#include "hits-controls.h"

#include "boards/board-list.h"
#include "hits/hit-selection.h"
#include "model/edits.h"
#include "range-writer.h"
#include "scenario-names.h"
#include "window-actions.h"

#include <glib/gi18n.h>
#include <math.h>

struct _CrdHitsControls {
    AdwBin parent_instance;
    CrdWindow *window;
    GtkWidget *later_streets;
    GtkWidget *by_turn_button;
};

G_DEFINE_FINAL_TYPE(CrdHitsControls, crd_hits_controls, ADW_TYPE_BIN)

/* "now", or a later street. */
static void look_ahead(GSimpleAction *action, GVariant *parameter, void *window)
{
    CrdView view = *crd_model_get_view(crd_window_get_model(window));
    view.hits.to = CRD_FLOP;
    crd_read_street(g_variant_get_string(parameter, NULL), &view.hits.to, NULL);
    crd_model_set_view(crd_window_get_model(window), &view);
}

static void toggle_categories(GSimpleAction *action, GVariant *parameter, void *window)
{
    CrdView view = *crd_model_get_view(crd_window_get_model(window));
    view.hits = (CrdHitsView){.to = view.hits.to, .categories = !view.hits.categories};
    crd_model_set_view(crd_window_get_model(window), &view);
}

/* A blocked combo counts for nothing, so it follows the live ones of its type where they agree:
 * "QQ" reads better than three combos. */
static void complete_types(CrdRange *range, const CrdHandCounts *hands)
{
    for (int type = 0; type < CRD_N_TYPES; type++) {
        const CrdTypeCombos combos = crd_type_combos(type);
        double least = 1;
        double most = 0;
        for (int i = 0; i < combos.length; i++) {
            if (hands->by_combo[combos.combos[i]].live > 0) {
                least = MIN(least, range->weights[combos.combos[i]]);
                most = MAX(most, range->weights[combos.combos[i]]);
            }
        }
        for (int i = 0; i < combos.length && least == most; i++)
            range->weights[combos.combos[i]] =
                MIN(most, hands->by_combo[combos.combos[i]].fresh_range);
    }
}

static void narrow_range(GSimpleAction *action, GVariant *parameter, void *window)
{
    CrdModel *model = crd_window_get_model(window);
    const CrdReport *report = crd_model_get_report(model);
    CrdView view = *crd_model_get_view(model);
    /* Pointing asks for new reports all the time, so the last one serves if only that differs. */
    if (!report || !report->hits ||
        !crd_scenario_equal(&report->scenario, crd_model_get_scenario(model)) ||
        report->view.player != view.player || report->view.hits.chosen != view.hits.chosen) {
        crd_window_tell(window, _("The figures are not up to date yet"));
        return;
    }
    CrdRange range;
    crd_hits_narrow(report, crd_hits_selected(report), &range);
    /* Over many boards a weight is a share, and six decimals keep its text readable. */
    for (int combo = 0; combo < CRD_N_COMBOS; combo++)
        range.weights[combo] = round(range.weights[combo] * 1e6) / 1e6;
    complete_types(&range, report->live_hands);
    if (crd_range_is_empty(&range)) {
        crd_window_tell(window, _("No combo makes the selected hands"));
        return;
    }
    crd_edit_take_range(model, crd_written_range_from(&range, report->scenario.deck));
    view.hits.chosen = 0;
    crd_model_set_view(model, &view);
}

/* Completes the known board, or replaces it when it is complete. */
static void deal_board(GSimpleAction *action, GVariant *parameter, void *window)
{
    CrdModel *model = crd_window_get_model(window);
    g_auto(CrdScenario) draft = crd_scenario_copy(crd_model_get_scenario(model));
    if (crd_count_bits(draft.board) == (int)draft.street)
        draft.board = 0;
    draft.board = crd_random_board(&draft);
    if (draft.board)
        crd_model_edit(model, &draft, NULL, NULL);
    else
        crd_window_tell(window, _("No board matches the filter"));
}

static void follow_model(CrdHitsControls *self, CrdModel *model)
{
    const CrdScenario *scenario = crd_model_get_scenario(model);
    const CrdView *view = crd_model_get_view(model);
    const bool picked = crd_count_bits(scenario->players[view->player].cards) == CRD_HOLE_CARDS;
    gtk_widget_set_visible(GTK_WIDGET(self), view->page == CRD_PAGE_HITS);
    gtk_widget_set_visible(self->by_turn_button, scenario->street == CRD_FLOP);
    gtk_widget_set_visible(self->later_streets, scenario->street != CRD_RIVER);
    crd_action_set_enabled(self->window, "narrow-range", view->hits.chosen && !picked);
    crd_action_set_state(self->window, "hits-to",
                         g_variant_new_string(view->hits.to > scenario->street
                                                  ? crd_street_name(view->hits.to)
                                                  : "now"));
    crd_action_set_state(self->window, "hit-categories",
                         g_variant_new_boolean(view->hits.categories));
}

static void crd_hits_controls_class_init(CrdHitsControlsClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/cardinality/Cardinality/hits-controls.ui");
    gtk_widget_class_bind_template_child(widget_class, CrdHitsControls, later_streets);
    gtk_widget_class_bind_template_child(widget_class, CrdHitsControls, by_turn_button);
}

static void crd_hits_controls_init(CrdHitsControls *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *crd_hits_controls_new(CrdWindow *window)
{
    static const GActionEntry actions[] = {
        {.name = "hits-to", .activate = look_ahead, .parameter_type = "s", .state = "'now'"},
        {.name = "hit-categories", .activate = toggle_categories, .state = "false"},
        {.name = "narrow-range", .activate = narrow_range},
        {.name = "random-board", .activate = deal_board},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), window);

    CrdHitsControls *self = g_object_new(CRD_TYPE_HITS_CONTROLS, NULL);
    CrdModel *model = crd_window_get_model(window);
    self->window = window;
    g_signal_connect_object(model, "changed", G_CALLBACK(follow_model), self, G_CONNECT_SWAPPED);
    follow_model(self, model);
    return GTK_WIDGET(self);
}
