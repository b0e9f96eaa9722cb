#include "app/classroom/presentation.h"

#include "app/model/edits.h"
#include "report/concealment.h"

static void toggle_concealment(GSimpleAction *action, GVariant *parameter, void *part)
{
    CrdView view = *crd_model_get_view(crd_part_model(part));
    view.concealment = (CrdConcealment){.on = !view.concealment.on};
    crd_model_set_view(crd_part_model(part), &view);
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
            if (!crd_chart_mark(chart, k)->heading && crd_mark_is_concealed(concealment, found))
                return true;
        }
    }
    return false;
}

static void reveal_next(GSimpleAction *action, GVariant *parameter, void *part)
{
    CrdModel *model = crd_part_model(part);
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
static void step(CrdPart *part, int direction)
{
    CrdModel *model = crd_part_model(part);
    CrdLessonBar *bar = CRD_LESSON_BAR(part);
    if (crd_lesson_bar_get_lesson(bar))
        (direction > 0 ? crd_lesson_bar_go_on : crd_lesson_bar_go_back)(bar);
    else if (direction > 0 && g_action_group_get_action_enabled(
                                  G_ACTION_GROUP(crd_part_window(part)), "exercise-on"))
        gtk_widget_activate_action(GTK_WIDGET(part), "win.exercise-on", NULL);
    else if (direction > 0 && crd_model_get_view(model)->concealment.on)
        reveal_next(NULL, NULL, part);
    else
        crd_view_show_page(model,
                           (crd_model_get_view(model)->question.page + CRD_N_PAGES + direction) %
                               CRD_N_PAGES);
}

static void step_on(GSimpleAction *action, GVariant *parameter, void *part)
{
    step(part, +1);
}

static void step_back(GSimpleAction *action, GVariant *parameter, void *part)
{
    step(part, -1);
}

bool crd_is_presenting(GtkWindow *window)
{
    g_autoptr(GVariant) state = g_action_group_get_action_state(G_ACTION_GROUP(window), "present");
    return g_variant_get_boolean(state);
}

static gboolean on_clicker_key(GtkWidget *window, GVariant *arguments, void *action)
{
    GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(window));
    const bool busy = focus && gtk_widget_get_mapped(focus) &&
                      (GTK_IS_TEXT(focus) || gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER));
    if (busy || !crd_is_presenting(GTK_WINDOW(window)))
        return FALSE;
    /* The focus of a widget that goes with its page could pass to an entry, which takes the keys.
     */
    if (g_str_has_prefix(action, "step-") && focus &&
        !gtk_widget_get_ancestor(focus, CRD_TYPE_LESSON_BAR))
        gtk_root_set_focus(GTK_ROOT(window), NULL);
    g_action_group_activate_action(G_ACTION_GROUP(window), action, NULL);
    return TRUE;
}

static void follow_model(CrdPart *part)
{
    const bool concealed = crd_model_get_view(crd_part_model(part))->concealment.on;
    crd_part_set_action_state(part, "conceal", g_variant_new_boolean(concealed));
    crd_part_enable_action(part, "reveal-next", concealed);
}

void crd_add_presentation_actions(CrdLessonBar *part)
{
    static const GActionEntry actions[] = {
        {.name = "conceal", .activate = toggle_concealment, .state = "false"},
        {.name = "reveal-next", .activate = reveal_next},
        {.name = "step-on", .activate = step_on},
        {.name = "step-back", .activate = step_back},
    };
    static const char *const keys[][2] = {
        {"Right", "step-on"},     {"Page_Down", "step-on"}, {"Left", "step-back"},
        {"Page_Up", "step-back"}, {"Down", "reveal-next"},  {"h", "conceal"},
        {"period", "conceal"},    {"m", "more-charts"},
    };
    crd_part_add_actions(part, actions, G_N_ELEMENTS(actions));

    /* In the capture phase, so that the arrows drive the presentation wherever the focus is. */
    GtkEventController *clicker = gtk_shortcut_controller_new();
    gtk_event_controller_set_propagation_phase(clicker, GTK_PHASE_CAPTURE);
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        gtk_shortcut_controller_add_shortcut(
            GTK_SHORTCUT_CONTROLLER(clicker),
            gtk_shortcut_new(
                gtk_shortcut_trigger_parse_string(keys[i][0]),
                gtk_callback_action_new(on_clicker_key, g_strdup(keys[i][1]), g_free)));
    gtk_widget_add_controller(GTK_WIDGET(crd_part_window(part)), clicker);

    crd_part_follow(part, "changed", G_CALLBACK(follow_model));
}
