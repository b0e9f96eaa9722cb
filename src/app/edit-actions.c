#include "app/edit-actions.h"

#include "app/model/edits.h"
#include "app/page/page-controls.h"
#include "app/widgets/notation-entry.h"
#include "app/widgets/toast.h"
#include "notation/card-text.h"
#include "notation/scenario-names.h"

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
    crd_edit_clear_cards(crd_part_model(part));
}

static void set_deck(GSimpleAction *action, GVariant *parameter, void *part)
{
    g_autoptr(GError) error = NULL;
    CrdDeck deck = CRD_DECK_FULL;
    CrdCardSet dropped = 0;
    if (crd_read_deck(text_of(parameter), &deck, &error) &&
        crd_edit_deck(crd_part_model(part), deck, &dropped, &error) && dropped) {
        g_autofree char *cards = crd_write_card_symbols(dropped);
        crd_tell(part, _("Put away, as the short deck starts at six: %s"), cards);
    }
    crd_tell_error(part, error);
}

static void set_street(GSimpleAction *action, GVariant *parameter, void *part)
{
    g_autoptr(GError) error = NULL;
    CrdStreet street = CRD_RIVER;
    if (crd_read_street(text_of(parameter), &street, &error))
        crd_edit_street(crd_part_model(part), street, &error);
    crd_tell_error(part, error);
}

static void activate_mark(GSimpleAction *action, GVariant *parameter, void *part)
{
    CrdModel *model = crd_part_model(part);
    const CrdPageControls *page = crd_page_controls(crd_model_get_view(model)->question.page);
    const CrdMarkId mark = crd_mark_of_target(parameter);
    g_autoptr(GError) error = NULL;
    if (g_str_equal(mark.chart.text, CRD_CHART_GRID))
        gtk_widget_activate_action(part, "win.paint", "(sbb)", mark.key, FALSE, FALSE);
    else if (!crd_view_open_mark(model, &mark) &&
             !(page->press && page->press(model, &mark, &error)))
        crd_view_press_mark(model, &mark);
    crd_tell_error(part, error);
}

static void point_at(GSimpleAction *action, GVariant *parameter, void *part)
{
    const CrdMarkId mark = crd_mark_of_target(parameter);
    crd_view_point_at(crd_part_model(part), &mark);
}

static void show_cards(GSimpleAction *action, GVariant *parameter, void *part)
{
    const CrdMarkId mark = crd_mark_of_target(parameter);
    crd_view_show_cards(crd_part_model(part), &mark);
}

static void show_working(GSimpleAction *action, GVariant *parameter, void *part)
{
    const CrdMarkId mark = crd_mark_of_target(parameter);
    crd_view_show_working(crd_part_model(part), &mark);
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

static void show_player(GSimpleAction *action, GVariant *parameter, void *part)
{
    CrdView view = *crd_model_get_view(crd_part_model(part));
    if (crd_read_seat(text_of(parameter), &view.question.player, NULL))
        crd_model_set_view(crd_part_model(part), &view);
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
    crd_part_set_action_state(part, "player",
                              g_variant_new_string(crd_seat_name(view->question.player)));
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
        {.name = "show-cards", .activate = show_cards, .parameter_type = "(ss)"},
        {.name = "show-working", .activate = show_working, .parameter_type = "(ss)"},
        {.name = "working", .activate = toggle_working, .state = "false"},
        {.name = "solo", .activate = show_solo, .parameter_type = "s"},
        {.name = "page", .activate = show_page, .parameter_type = "s", .state = "''"},
        {.name = "player", .activate = show_player, .parameter_type = "s", .state = "''"},
    };
    crd_part_add_actions(part, actions, G_N_ELEMENTS(actions));
    crd_part_follow(part, "changed", G_CALLBACK(follow_model));
}
