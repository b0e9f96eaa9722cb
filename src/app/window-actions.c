#include "app/window-actions.h"

#include "app/model/edits.h"
#include "app/widgets/notation-entry.h"
#include "notation/card-text.h"
#include "notation/filter-text.h"
#include "notation/scenario-names.h"
#include "pages/boards/boards-charts.h"

#include <glib/gi18n.h>

#define SHOW_PREFIX "show-"

static const char *text_of(GVariant *parameter)
{
    return g_variant_get_string(parameter, NULL);
}

static CrdMarkId mark_of(GVariant *parameter)
{
    const char *chart = NULL;
    const char *key = NULL;
    g_variant_get(parameter, "(&s&s)", &chart, &key);
    return crd_mark_id(chart, key);
}

static void undo(GSimpleAction *action, GVariant *parameter, void *window)
{
    if (!crd_entries_undo(window))
        crd_model_undo(crd_window_get_model(window));
}

static void redo(GSimpleAction *action, GVariant *parameter, void *window)
{
    if (!crd_entries_redo(window))
        crd_model_redo(crd_window_get_model(window));
}

static void clear_cards(GSimpleAction *action, GVariant *parameter, void *window)
{
    crd_edit_clear_cards(crd_window_get_model(window));
}

static void set_deck(GSimpleAction *action, GVariant *parameter, void *window)
{
    g_autoptr(GError) error = NULL;
    CrdDeck deck = CRD_DECK_FULL;
    CrdCardSet dropped = 0;
    if (crd_read_deck(text_of(parameter), &deck, &error) &&
        crd_edit_deck(crd_window_get_model(window), deck, &dropped, &error) && dropped) {
        g_autofree char *cards = crd_write_card_symbols(dropped);
        g_autofree char *message =
            g_strdup_printf(_("Put away, as the short deck starts at six: %s"), cards);
        crd_window_tell(window, message);
    }
    crd_window_tell_error(window, error);
}

static void set_street(GSimpleAction *action, GVariant *parameter, void *window)
{
    g_autoptr(GError) error = NULL;
    CrdStreet street = CRD_RIVER;
    if (crd_read_street(text_of(parameter), &street, &error))
        crd_edit_street(crd_window_get_model(window), street, &error);
    crd_window_tell_error(window, error);
}

/* A street, which may be empty, and a filter. */
static void use_preset(GSimpleAction *action, GVariant *parameter, void *window)
{
    CrdModel *model = crd_window_get_model(window);
    const char *street = NULL;
    const char *filter = NULL;
    g_variant_get(parameter, "(&s&s)", &street, &filter);
    g_auto(CrdScenario) draft = crd_scenario_copy(crd_model_get_scenario(model));
    g_autoptr(GError) error = NULL;
    if ((!*street || crd_read_street(street, &draft.street, &error)) &&
        crd_read_filter(filter, &draft, &error) && crd_model_edit(model, &draft, NULL, &error))
        crd_window_show_filter(window);
    crd_window_tell_error(window, error);
}

static void activate_mark(GSimpleAction *action, GVariant *parameter, void *window)
{
    g_autoptr(GError) error = NULL;
    const CrdMarkId mark = mark_of(parameter);
    if (g_str_equal(mark.chart.text, CRD_CHART_GRID))
        gtk_widget_activate_action(window, "win.paint", "(sbb)", mark.key, FALSE, FALSE);
    else
        crd_edit_activate_mark(crd_window_get_model(window), &mark, &error);
    crd_window_tell_error(window, error);
}

static void filter_to_mark(GSimpleAction *action, GVariant *parameter, void *window)
{
    g_autoptr(GError) error = NULL;
    const CrdMarkId mark = mark_of(parameter);
    crd_edit_filter_to_mark(crd_window_get_model(window), &mark, &error);
    crd_window_tell_error(window, error);
}

static void point_at(GSimpleAction *action, GVariant *parameter, void *window)
{
    const CrdMarkId mark = mark_of(parameter);
    if (crd_window_get_model(window))
        crd_view_point_at(crd_window_get_model(window), &mark);
}

static void show_cards(GSimpleAction *action, GVariant *parameter, void *window)
{
    const CrdMarkId mark = mark_of(parameter);
    crd_view_show_cards(crd_window_get_model(window), &mark);
}

static void show_working(GSimpleAction *action, GVariant *parameter, void *window)
{
    const CrdMarkId mark = mark_of(parameter);
    crd_view_show_working(crd_window_get_model(window), &mark);
}

static void toggle_working(GSimpleAction *action, GVariant *parameter, void *window)
{
    CrdView view = *crd_model_get_view(crd_window_get_model(window));
    view.layout.working = !view.layout.working;
    crd_model_set_view(crd_window_get_model(window), &view);
}

static void show_solo(GSimpleAction *action, GVariant *parameter, void *window)
{
    crd_view_show_solo(crd_window_get_model(window), text_of(parameter));
}

static void show_page(GSimpleAction *action, GVariant *parameter, void *window)
{
    CrdPage page = CRD_DEFAULT_PAGE;
    if (crd_read_page(text_of(parameter), &page, NULL))
        crd_view_show_page(crd_window_get_model(window), page);
}

static void show_player(GSimpleAction *action, GVariant *parameter, void *window)
{
    CrdView view = *crd_model_get_view(crd_window_get_model(window));
    if (crd_read_seat(text_of(parameter), &view.question.player, NULL))
        crd_model_set_view(crd_window_get_model(window), &view);
}

static void toggle_ranges(GSimpleAction *action, GVariant *parameter, void *window)
{
    CrdView view = *crd_model_get_view(crd_window_get_model(window));
    crd_boards_edit(&view)->with_ranges = !crd_boards_options(&view)->with_ranges;
    crd_model_set_view(crd_window_get_model(window), &view);
}

/* The action's name says which chart of the Boards page. */
static void toggle_chart(GSimpleAction *action, GVariant *parameter, void *window)
{
    CrdView view = *crd_model_get_view(crd_window_get_model(window));
    CrdDimension dimension;
    if (crd_dimension_find(g_action_get_name(G_ACTION(action)) + strlen(SHOW_PREFIX), &dimension))
        crd_boards_edit(&view)->histograms ^= 1U << dimension;
    else
        crd_boards_edit(&view)->three_way = !crd_boards_options(&view)->three_way;
    view.layout.solo = crd_chart_id("");
    if (crd_boards_options(&view)->histograms || crd_boards_options(&view)->three_way)
        crd_model_set_view(crd_window_get_model(window), &view);
    else
        crd_window_tell(window, _("The page needs at least one chart"));
}

static GSimpleAction *action_named(CrdWindow *window, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(window), name));
}

void crd_action_set_enabled(CrdWindow *window, const char *name, bool enabled)
{
    g_simple_action_set_enabled(action_named(window, name), enabled);
}

void crd_action_set_state(CrdWindow *window, const char *name, GVariant *state)
{
    g_simple_action_set_state(action_named(window, name), state);
}

static void follow_model(CrdWindow *window)
{
    CrdModel *model = crd_window_get_model(window);
    const CrdScenario *scenario = crd_model_get_scenario(model);
    const CrdView *view = crd_model_get_view(model);
    crd_action_set_enabled(window, "undo", crd_model_can_undo(model));
    crd_action_set_enabled(window, "redo", crd_model_can_redo(model));
    crd_action_set_enabled(window, "clear-cards",
                           crd_scenario_unseen(scenario) != crd_deck_cards(scenario->deck));
    crd_action_set_state(window, "deck", g_variant_new_string(crd_deck_name(scenario->deck)));
    crd_action_set_state(window, "street", g_variant_new_string(crd_street_name(scenario->street)));
    crd_action_set_state(window, "page",
                         g_variant_new_string(crd_page_info(view->question.page)->name));
    crd_action_set_state(window, "with-ranges",
                         g_variant_new_boolean(crd_boards_options(view)->with_ranges));
    crd_action_set_state(window, "working", g_variant_new_boolean(view->layout.working));
    crd_action_set_state(window, "player",
                         g_variant_new_string(crd_seat_name(view->question.player)));
    crd_action_set_state(window, SHOW_PREFIX CRD_CHART_THREE_WAY,
                         g_variant_new_boolean(crd_boards_options(view)->three_way));
    for (int i = 0; i < CRD_N_DIMENSIONS; i++) {
        g_autofree char *name = g_strconcat(SHOW_PREFIX, crd_dimension_info(i)->name, NULL);
        crd_action_set_state(
            window, name,
            g_variant_new_boolean((crd_boards_options(view)->histograms >> i & 1) != 0));
    }
}

void crd_window_add_actions(CrdWindow *window)
{
    static const GActionEntry actions[] = {
        {.name = "undo", .activate = undo},
        {.name = "redo", .activate = redo},
        {.name = "clear-cards", .activate = clear_cards},
        {.name = "deck", .activate = set_deck, .parameter_type = "s", .state = "''"},
        {.name = "street", .activate = set_street, .parameter_type = "s", .state = "''"},
        {.name = "preset", .activate = use_preset, .parameter_type = "(ss)"},
        {.name = "activate-mark", .activate = activate_mark, .parameter_type = "(ss)"},
        {.name = "filter-to-mark", .activate = filter_to_mark, .parameter_type = "(ss)"},
        {.name = "point-at", .activate = point_at, .parameter_type = "(ss)"},
        {.name = "show-cards", .activate = show_cards, .parameter_type = "(ss)"},
        {.name = "show-working", .activate = show_working, .parameter_type = "(ss)"},
        {.name = "working", .activate = toggle_working, .state = "false"},
        {.name = "solo", .activate = show_solo, .parameter_type = "s"},
        {.name = "page", .activate = show_page, .parameter_type = "s", .state = "''"},
        {.name = "with-ranges", .activate = toggle_ranges, .state = "false"},
        {.name = "player", .activate = show_player, .parameter_type = "s", .state = "''"},
        {.name = SHOW_PREFIX CRD_CHART_THREE_WAY, .activate = toggle_chart, .state = "false"},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), window);
    for (int i = 0; i < CRD_N_DIMENSIONS; i++) {
        g_autofree char *name = g_strconcat(SHOW_PREFIX, crd_dimension_info(i)->name, NULL);
        const GActionEntry entry = {.name = name, .activate = toggle_chart, .state = "false"};
        g_action_map_add_action_entries(G_ACTION_MAP(window), &entry, 1, window);
    }
    g_signal_connect_swapped(crd_window_get_model(window), "changed", G_CALLBACK(follow_model),
                             window);
    follow_model(window);
}
