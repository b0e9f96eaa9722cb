#include "app/edit-actions.h"

#include "app/model/brush.h"
#include "app/model/edits.h"
#include "app/page/page-controls.h"
#include "app/widgets/notation-entry.h"
#include "app/widgets/toast.h"
#include "notation/card-text.h"
#include "notation/event-text.h"
#include "notation/range-reader.h"
#include "notation/rules-json.h"
#include "notation/scenario-names.h"
#include "report/concealment.h"
#include "report/working-chart.h"

#include <glib/gi18n.h>

static const char *text_of(GVariant *parameter)
{
    return g_variant_get_string(parameter, NULL);
}

static void undo(GSimpleAction *action, GVariant *parameter, void *part)
{
    if (!crd_entries_undo(crd_part_window(part)))
        crd_model_undo(crd_part_model(part));
}

static void redo(GSimpleAction *action, GVariant *parameter, void *part)
{
    if (!crd_entries_redo(crd_part_window(part)))
        crd_model_redo(crd_part_model(part));
}

static void clear_cards(GSimpleAction *action, GVariant *parameter, void *part)
{
    g_auto(CrdScenario) draft = crd_model_draft(crd_part_model(part));
    crd_scenario_move_cards(&draft, crd_deck_cards(CRD_DECK_FULL), CRD_ROLE_NONE);
    crd_model_edit(crd_part_model(part), &draft, NULL, NULL);
}

static void set_deck(GSimpleAction *action, GVariant *parameter, void *part)
{
    g_auto(CrdScenario) draft = crd_model_draft(crd_part_model(part));
    g_autoptr(GError) error = NULL;
    const CrdCardSet known = crd_deck_cards(draft.deck) & ~crd_scenario_unseen(&draft);
    if (crd_read_deck(text_of(parameter), &draft.deck, &error)) {
        const CrdCardSet dropped = known & ~crd_deck_cards(draft.deck);
        g_autofree char *cards = crd_write_card_symbols(dropped);
        crd_scenario_move_cards(&draft, dropped, CRD_ROLE_NONE);
        crd_reread_ranges(&draft);
        crd_reread_events(&draft);
        crd_reread_rules(&draft);
        if (crd_model_edit(crd_part_model(part), &draft, NULL, &error) && dropped)
            crd_tell(part, _("Put away, as the short deck starts at six: %s"), cards);
    }
    crd_tell_error(part, error);
}

static void set_street(GSimpleAction *action, GVariant *parameter, void *part)
{
    g_auto(CrdScenario) draft = crd_model_draft(crd_part_model(part));
    g_autoptr(GError) error = NULL;
    if (crd_read_street(text_of(parameter), &draft.street, &error) &&
        crd_model_edit(crd_part_model(part), &draft, NULL, &error))
        crd_model_keep_street(crd_part_model(part));
    crd_tell_error(part, error);
}

static void activate_mark(GSimpleAction *action, GVariant *parameter, void *part)
{
    CrdModel *model = crd_part_model(part);
    CrdView view = *crd_model_get_view(model);
    const CrdPageInfo *page = crd_page_info(view.question.page);
    const CrdPageControls *controls = crd_page_controls(view.question.page);
    const CrdMarkId mark = crd_mark_of_target(parameter);
    const CrdSubject subject = crd_view_subject(model, &mark);
    g_autoptr(GError) error = NULL;
    if (g_str_equal(mark.chart.text, CRD_CHART_CARDS))
        return;
    /* While the lesson editor waits for a figure, a press gives it one. */
    if (g_action_group_get_action_enabled(G_ACTION_GROUP(crd_part_window(part)), "take-figure")) {
        gtk_widget_activate_action_variant(part, "win.take-figure", parameter);
    } else if (g_str_equal(mark.chart.text, CRD_CHART_GRID)) {
        gtk_widget_activate_action(part, "win.paint", "(sbb)", mark.key, FALSE, FALSE);
    } else if (crd_mark_is_concealed(&view.concealment, &mark)) {
        crd_reveal_mark(&view.concealment, &mark);
        crd_model_set_view(model, &view);
    } else if (subject.kind == CRD_SUBJECT_HITS &&
               crd_group_being_filled(G_ACTION_GROUP(crd_part_window(part))) != CRD_NO_GROUP) {
        gtk_widget_activate_action_variant(part, "win.fill-with-bar", parameter);
    } else if (subject.kind == CRD_SUBJECT_FACTOR) {
        crd_view_show_solo(model, subject.explained_in.text);
    } else if (controls->press && controls->press(model, &mark, &error)) {
        crd_tell_error(part, error);
    } else if (page->press && page->press(&view, crd_model_get_scenario(model), &mark, &subject)) {
        crd_model_set_view(model, &view);
    } else {
        crd_view_select_mark(model, &mark,
                             !crd_mark_id_is(&view.layout.selected, mark.chart.text, mark.key));
    }
}

/* Fills the window with the cards behind the mark, or with its working. */
static void explain_mark(GSimpleAction *action, GVariant *parameter, void *part)
{
    const bool by_cards = g_str_equal(g_action_get_name(G_ACTION(action)), "show-cards");
    const CrdMarkId mark = crd_mark_of_target(parameter);
    crd_view_select_mark(crd_part_model(part), &mark, true);
    crd_view_show_solo(crd_part_model(part), by_cards ? CRD_CHART_CARDS : CRD_CHART_WORKING);
}

/* An empty mark is none. */
static void point_at(GSimpleAction *action, GVariant *parameter, void *part)
{
    CrdModel *model = crd_part_model(part);
    CrdView view = *crd_model_get_view(model);
    const CrdStatus status = crd_model_get_status(model);
    /* A new request would start a long count over again. */
    if (!crd_page_info(view.question.page)->answers_pointing ||
        (status != CRD_STATUS_CURRENT && status != CRD_STATUS_COUNTING))
        return;
    view.pointed = crd_mark_of_target(parameter);
    crd_model_set_view(model, &view);
}

static void toggle_working(GSimpleAction *action, GVariant *parameter, void *part)
{
    CrdView view = *crd_model_get_view(crd_part_model(part));
    view.layout.working = !view.layout.working;
    crd_model_set_view(crd_part_model(part), &view);
}

static void show_solo(GSimpleAction *action, GVariant *parameter, void *part)
{
    crd_view_show_solo(crd_part_model(part), text_of(parameter));
}

static void show_page(GSimpleAction *action, GVariant *parameter, void *part)
{
    CrdPage page = CRD_DEFAULT_PAGE;
    if (crd_read_page(text_of(parameter), &page, NULL))
        crd_view_show_page(crd_part_model(part), page);
}

static void follow_model(CrdPart *part)
{
    CrdModel *model = crd_part_model(part);
    const CrdScenario *scenario = crd_model_get_scenario(model);
    const CrdView *view = crd_model_get_view(model);
    crd_part_enable_action(part, "undo", crd_model_can_undo(model));
    crd_part_enable_action(part, "redo", crd_model_can_redo(model));
    crd_part_enable_action(part, "clear-cards",
                           crd_scenario_unseen(scenario) != crd_deck_cards(scenario->deck));
    crd_part_set_action_state(part, "deck", g_variant_new_string(crd_deck_name(scenario->deck)));
    crd_part_set_action_state(part, "street",
                              g_variant_new_string(crd_street_name(scenario->street)));
    crd_part_set_action_state(part, "page",
                              g_variant_new_string(crd_page_info(view->question.page)->name));
    crd_part_set_action_state(part, "working", g_variant_new_boolean(view->layout.working));
}

void crd_add_edit_actions(CrdPart *part)
{
    static const GActionEntry actions[] = {
        {.name = "undo", .activate = undo},
        {.name = "redo", .activate = redo},
        {.name = "clear-cards", .activate = clear_cards},
        {.name = "deck", .activate = set_deck, .parameter_type = "s", .state = "''"},
        {.name = "street", .activate = set_street, .parameter_type = "s", .state = "''"},
        {.name = "activate-mark", .activate = activate_mark, .parameter_type = "(ss)"},
        {.name = "point-at", .activate = point_at, .parameter_type = "(ss)"},
        {.name = "show-cards", .activate = explain_mark, .parameter_type = "(ss)"},
        {.name = "show-working", .activate = explain_mark, .parameter_type = "(ss)"},
        {.name = "working", .activate = toggle_working, .state = "false"},
        {.name = "solo", .activate = show_solo, .parameter_type = "s"},
        {.name = "page", .activate = show_page, .parameter_type = "s", .state = "''"},
    };
    crd_part_add_actions(part, actions, G_N_ELEMENTS(actions));
    crd_part_follow(part, "changed", G_CALLBACK(follow_model));
}
