/* The controls of the Hits page, and their "win." actions. */
#include "app/chart/chart-menus.h"
#include "app/model/edits.h"
#include "app/page/page-controls.h"
#include "app/widgets/dialog.h"
#include "app/widgets/lazy-menu.h"
#include "app/widgets/toast.h"
#include "app/widgets/widget.h"
#include "core/event.h"
#include "count/boards/board-list.h"
#include "notation/card-text.h"
#include "notation/range-writer.h"
#include "notation/scenario-names.h"
#include "pages/hits/controls/beside-button.h"
#include "pages/hits/controls/by-board-controls.h"
#include "pages/hits/groups/controls/group-edits.h"
#include "pages/hits/groups/controls/groups-panel.h"
#include "pages/hits/hit-selection.h"

#include <glib/gi18n.h>

#define CRD_TYPE_HITS_CONTROLS (crd_hits_controls_get_type())
G_DECLARE_FINAL_TYPE(CrdHitsControls, crd_hits_controls, CRD, HITS_CONTROLS, CrdPart)

struct _CrdHitsControls {
    CrdPart part;
    GtkWidget *later_streets;
    GtkWidget *by_turn_button;
    GtkMenuButton *more_button;
    CrdCardSet dealt;  /* the last random board */
    CrdCardSet picked; /* the cards of it that were there before */
};

G_DEFINE_FINAL_TYPE(CrdHitsControls, crd_hits_controls, CRD_TYPE_PART)

/* "now", or a later street. */
static void look_ahead(GSimpleAction *action, GVariant *parameter, void *part)
{
    CrdView view = *crd_model_get_view(crd_part_model(part));
    crd_hits_edit(&view)->to = CRD_FLOP;
    crd_read_street(g_variant_get_string(parameter, NULL), &crd_hits_edit(&view)->to, NULL);
    crd_model_set_view(crd_part_model(part), &view);
}

static void toggle_categories(GSimpleAction *action, GVariant *parameter, void *part)
{
    CrdView view = *crd_model_get_view(crd_part_model(part));
    CrdHitsOptions *options = crd_hits_edit(&view);
    options->categories = !options->categories;
    options->chosen = 0;
    crd_model_set_view(crd_part_model(part), &view);
}

static void narrow_range(GSimpleAction *action, GVariant *parameter, void *part)
{
    CrdModel *model = crd_part_model(part);
    g_autoptr(GError) error = NULL;
    /* On a known board it is a rule. Over many boards it can only be weights. */
    if (crd_bars_on_known_board(model)) {
        crd_keep_selected_bars(model, &error);
        crd_tell_error(part, error);
        return;
    }
    const CrdReport *report = crd_model_get_report(model);
    CrdView view = *crd_model_get_view(model);
    const CrdScenario in_play =
        crd_page_scenario(CRD_PAGE_HITS, crd_scenario_in_play(crd_model_get_scenario(model)));
    /* Pointing asks for new reports all the time, so the last one serves if only that differs. */
    if (!report || report->view.question.page != view.question.page ||
        report->view.question.player != view.question.player ||
        !crd_scenario_equal(&report->scenario, &in_play) ||
        !crd_hits_options_info.equal(&report->view, &view)) {
        crd_tell(part, _("The figures are not up to date yet"));
        return;
    }
    CrdRange range;
    if (!crd_hits_narrow(report, &range)) {
        crd_tell(part, _("No combo makes the selected hands"));
        return;
    }
    crd_edit_take_range(model, crd_written_range_from(&range, report->scenario.deck));
    view = *crd_model_get_view(model);
    crd_hits_edit(&view)->chosen = 0;
    crd_model_set_view(model, &view);
    crd_tell(part, _("With cards to come, this rewrites the range. Undo brings it back"));
}

/* Those of the board's cards that lie on the scenario's street or before it. */
static CrdCardSet cards_to_street(const CrdScenario *scenario)
{
    CrdCardSet cards = 0;
    for (int slot = 0; slot < (int)scenario->street; slot++) {
        if (crd_board_slot_is_filled(&scenario->board, slot))
            cards |= crd_card_bit(scenario->board.order[slot]);
    }
    return cards;
}

/* One at a time and in any order, or the river would always be the lowest. */
static void deal_shuffled(CrdScenario *draft, CrdCardSet dealt)
{
    CrdCard cards[CRD_N_CARDS];
    for (int n = crd_cards_list(dealt, cards); n > 0; n--) {
        const int next = g_random_int_range(0, n);
        crd_scenario_move_cards(draft, crd_card_bit(cards[next]), CRD_ROLE_BOARD);
        cards[next] = cards[n - 1];
    }
}

/* The cards of later streets stay in their slots, so none of them is dealt again. */
static void deal_around(CrdHitsControls *self, CrdCardSet picked)
{
    CrdModel *model = self->part.model;
    g_auto(CrdScenario) draft = crd_model_draft(model);
    const CrdCardSet later = draft.board.cards & ~cards_to_street(&draft);
    CrdScenario dealing = draft;
    dealing.board = (CrdKnownBoard){0};
    dealing.dead |= later;
    for (int slot = 0; slot < CRD_BOARD_CARDS; slot++) {
        const CrdCardSet card = crd_card_bit(draft.board.order[slot]);
        if (crd_board_slot_is_filled(&draft.board, slot) && card & picked)
            crd_scenario_move_cards(&dealing, card, CRD_ROLE_BOARD);
    }
    const CrdStagedCards staged =
        crd_scenario_check(&dealing, NULL) ? crd_random_board(&dealing) : (CrdStagedCards){0};
    const CrdCardSet board = crd_staged_cards(&staged);
    if (!board) {
        crd_tell(self, _("No board matches the filter"));
        return;
    }
    /* Where the streets matter, a picked card moves up to the one on which it was dealt. */
    const CrdCardSet staying = crd_filter_names_earlier_street(&draft) ? 0 : picked;
    crd_scenario_set_cards(&draft, CRD_ROLE_BOARD, staying | later);
    for (int slot = 0; slot < crd_count_bits(picked & ~staying); slot++)
        crd_scenario_move_cards(&draft, crd_card_bit(dealing.board.order[slot]), CRD_ROLE_BOARD);
    for (int stage = 0; stage < CRD_N_STAGES; stage++)
        deal_shuffled(&draft, staged.stages[stage] & ~picked);
    self->picked = picked;
    self->dealt = board;
    crd_model_edit(model, &draft, NULL, NULL);
}

static void replace_board(CrdHitsControls *self)
{
    deal_around(self, 0);
}

/* Completes the known board. Only cards that it dealt itself are replaced unasked. */
static void deal_board(GSimpleAction *action, GVariant *parameter, void *part)
{
    CrdHitsControls *self = part;
    const CrdScenario *scenario = crd_model_get_scenario(self->part.model);
    const CrdCardSet known = cards_to_street(scenario);
    if (crd_count_bits(known) < (int)scenario->street) {
        deal_around(self, known);
    } else if (known == self->dealt) {
        deal_around(self, self->picked);
    } else {
        g_autofree char *cards = crd_write_card_symbols(known);
        g_autofree char *body =
            g_strdup_printf(_("A random board will take the place of %s."), cards);
        CrdAlert *question = crd_question_new(crd_part_window(self), _("Replace the Board?"), body);
        crd_question_offer(question, "replace", _("Replace"), ADW_RESPONSE_DESTRUCTIVE);
        g_signal_connect_object(question, "response::replace", G_CALLBACK(replace_board), self,
                                G_CONNECT_SWAPPED);
        crd_compat_present(question);
    }
}

static void follow_model(CrdHitsControls *self)
{
    CrdModel *model = self->part.model;
    const CrdScenario *scenario = crd_model_get_scenario(model);
    const CrdView *view = crd_model_get_view(model);
    const bool picked = crd_player_has_both_cards(&scenario->players[view->question.player]);
    gtk_widget_set_visible(GTK_WIDGET(self), view->question.page == CRD_PAGE_HITS);
    gtk_widget_set_visible(self->by_turn_button, scenario->street == CRD_FLOP);
    crd_by_board_follow(&self->part);
    gtk_widget_set_visible(self->later_streets, scenario->street != CRD_RIVER);
    crd_part_enable_action(self, "narrow-range",
                           crd_hits_options_on(view, scenario->street).chosen && !picked);
    crd_part_set_action_state(self, "hits-to",
                              g_variant_new_string(crd_hits_options(view)->to > scenario->street
                                                       ? crd_street_name(crd_hits_options(view)->to)
                                                       : "now"));
    crd_part_set_action_state(self, "hit-categories",
                              g_variant_new_boolean(crd_hits_options(view)->categories));
}

static void select_and_better(GSimpleAction *action, GVariant *parameter, void *part)
{
    CrdModel *model = crd_part_model(part);
    const CrdMarkId mark = crd_mark_of_target(parameter);
    const CrdSubject bar = crd_view_subject(model, &mark);
    CrdView view = *crd_model_get_view(model);
    if (bar.kind == CRD_SUBJECT_HITS)
        crd_hits_select_and_better(&view, crd_model_get_scenario(model)->deck, &bar);
    crd_model_set_view(model, &view);
}

static void crd_hits_controls_start(CrdPart *part)
{
    static const GActionEntry actions[] = {
        {.name = "hits-to", .activate = look_ahead, .parameter_type = "s", .state = "'now'"},
        {.name = "hit-categories", .activate = toggle_categories, .state = "false"},
        {.name = "select-and-better", .activate = select_and_better, .parameter_type = "(ss)"},
        {.name = "narrow-range", .activate = narrow_range},
        {.name = "random-board", .activate = deal_board},
    };
    crd_part_add_actions(part, actions, G_N_ELEMENTS(actions));
    crd_by_board_add_action(part);
    crd_part_follow(part, "changed", G_CALLBACK(follow_model));
}

static void crd_hits_controls_class_init(CrdHitsControlsClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    class->parent_class.start = crd_hits_controls_start;
    g_type_ensure(CRD_TYPE_BESIDE_BUTTON);
    gtk_widget_class_set_template_from_resource(widget_class, CRD_RESOURCES "hits-controls.ui");
    gtk_widget_class_bind_template_child(widget_class, CrdHitsControls, later_streets);
    gtk_widget_class_bind_template_child(widget_class, CrdHitsControls, by_turn_button);
    gtk_widget_class_bind_template_child(widget_class, CrdHitsControls, more_button);
}

static void crd_hits_controls_init(CrdHitsControls *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    crd_menu_button_offer(self->more_button, crd_menu_from_ui, "hits_menu");
}

static void add(const CrdControlPlaces *places)
{
    AdwBin *controls =
        crd_controls_append(places->over_charts, CRD_TYPE_HITS_CONTROLS, places->model);
    crd_add_groups_panel(places, adw_bin_get_child(controls));
}

static bool add_mark_items(GMenu *menu, const CrdMarkId *mark, const CrdSubject *subject)
{
    if (subject->kind != CRD_SUBJECT_HITS)
        return false;
    if (crd_hit_bars_or_better(subject->hits.bar, CRD_DECK_FULL))
        crd_menu_add(menu, _("Select This and Better"), "win.select-and-better", mark->chart.text,
                     mark->key);
    crd_menu_add(menu, _("Show These Combos"), "win.show-cards", mark->chart.text, mark->key);
    return true;
}

const CrdPageControls crd_hits_controls = {
    .add = add,
    .add_mark_items = add_mark_items,
    .chart_control_new = crd_by_board_choice_new,
    .follow_removal = crd_beside_follow_removal,
    .press = crd_by_board_press,
};
