#include "app/classroom/presentation.h"

#include "app/model/edits.h"
#include "app/window-actions.h"
#include "report/concealment.h"

static bool is_presenting(CrdWindow *window)
{
    g_autoptr(GVariant) state = g_action_group_get_action_state(G_ACTION_GROUP(window), "present");
    return g_variant_get_boolean(state);
}

static void set_presenting(GSimpleAction *action, GVariant *state, void *window)
{
    g_simple_action_set_state(action, state);
    crd_window_set_presenting(window, g_variant_get_boolean(state));
}

static void toggle_concealment(GSimpleAction *action, GVariant *parameter, void *window)
{
    CrdView view = *crd_model_get_view(crd_window_get_model(window));
    view.concealment = (CrdConcealment){.on = !view.concealment.on};
    crd_model_set_view(crd_window_get_model(window), &view);
}

/* The selected mark first, then bars and formulas in reading order. Tables and grids have too many
 * cells to go through; a click reveals one of those. */
static bool find_concealed(const CrdReport *report, const CrdConcealment *concealment,
                           CrdMarkId *found)
{
    *found = report->view.layout.selected;
    if (*found->key && crd_mark_is_concealed(concealment, found))
        return true;
    for (guint i = 0; i < report->charts->len; i++) {
        const CrdChart *chart = crd_report_chart(report, i);
        const bool in_turn =
            chart->kind == CRD_CHART_KIND_BARS || chart->kind == CRD_CHART_KIND_FORMULA;
        for (int k = 0; in_turn && k < crd_chart_n_marks(chart); k++) {
            *found = crd_mark_id(chart->id, crd_chart_mark(chart, k)->key);
            if (crd_mark_is_concealed(concealment, found))
                return true;
        }
    }
    return false;
}

static void reveal_next(GSimpleAction *action, GVariant *parameter, void *window)
{
    CrdModel *model = crd_window_get_model(window);
    const CrdReport *report = crd_model_get_report(model);
    CrdView view = *crd_model_get_view(model);
    CrdMarkId mark;
    if (!view.concealment.headline_revealed)
        view.concealment.headline_revealed = true;
    else if (report && view.concealment.n_revealed < CRD_MOST_REVEALED &&
             find_concealed(report, &view.concealment, &mark))
        crd_reveal_mark(&view.concealment, &mark);
    else
        view.concealment = (CrdConcealment){0};
    crd_model_set_view(model, &view);
}

/* Without a lesson, the clicker reveals what is hidden and otherwise turns the pages. */
static void step(CrdWindow *window, int direction)
{
    CrdModel *model = crd_window_get_model(window);
    CrdLessonBar *bar = crd_window_get_lesson_bar(window);
    if (crd_lesson_bar_get_lesson(bar))
        (direction > 0 ? crd_lesson_bar_go_on : crd_lesson_bar_go_back)(bar);
    else if (direction > 0 && crd_model_get_view(model)->concealment.on)
        reveal_next(NULL, NULL, window);
    else
        crd_view_show_page(model,
                           (crd_model_get_view(model)->question.page + CRD_N_PAGES + direction) %
                               CRD_N_PAGES);
}

static void step_on(GSimpleAction *action, GVariant *parameter, void *window)
{
    step(window, +1);
}

static void step_back(GSimpleAction *action, GVariant *parameter, void *window)
{
    step(window, -1);
}

static gboolean on_clicker_key(GtkWidget *window, GVariant *arguments, void *action)
{
    GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(window));
    const bool busy = focus && gtk_widget_get_mapped(focus) &&
                      (GTK_IS_TEXT(focus) || gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER));
    if (busy || !is_presenting(CRD_WINDOW(window)))
        return FALSE;
    g_action_group_activate_action(G_ACTION_GROUP(window), action, NULL);
    return TRUE;
}

static void follow_model(CrdWindow *window)
{
    const bool concealed = crd_model_get_view(crd_window_get_model(window))->concealment.on;
    crd_action_set_state(window, "conceal", g_variant_new_boolean(concealed));
    crd_action_set_enabled(window, "reveal-next", concealed);
}

void crd_window_add_presentation_actions(CrdWindow *window)
{
    static const GActionEntry actions[] = {
        {.name = "present", .state = "false", .change_state = set_presenting},
        {.name = "conceal", .activate = toggle_concealment, .state = "false"},
        {.name = "reveal-next", .activate = reveal_next},
        {.name = "step-on", .activate = step_on},
        {.name = "step-back", .activate = step_back},
    };
    static const char *const keys[][2] = {
        {"Right", "step-on"},     {"Page_Down", "step-on"}, {"Left", "step-back"},
        {"Page_Up", "step-back"}, {"Down", "reveal-next"},  {"h", "conceal"},
        {"period", "conceal"},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), window);

    /* In the capture phase, so that the arrows drive the presentation wherever the focus is. */
    GtkEventController *clicker = gtk_shortcut_controller_new();
    gtk_event_controller_set_propagation_phase(clicker, GTK_PHASE_CAPTURE);
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        gtk_shortcut_controller_add_shortcut(
            GTK_SHORTCUT_CONTROLLER(clicker),
            gtk_shortcut_new(
                gtk_shortcut_trigger_parse_string(keys[i][0]),
                gtk_callback_action_new(on_clicker_key, g_strdup(keys[i][1]), g_free)));
    gtk_widget_add_controller(GTK_WIDGET(window), clicker);

    g_signal_connect_swapped(crd_window_get_model(window), "changed", G_CALLBACK(follow_model),
                             window);
    follow_model(window);
}
