#include "errands.h"

#include "app/classroom/exercise-bar.h"
#include "app/editor/lesson-pane.h"
#include "app/page/pot-button.h"
#include "app/replay/replay-bar.h"
#include "app/widgets/widget.h"
#include "hand-texts.h"
#include "keeper.h"
#include "pages/ask/controls/draw-row.h"
#include "pages/equity/equity-options.h"
#include "scenarios.h"

/* `text` is NULL for an action that takes none. */
static void act(Step *step, const char *action, const char *text)
{
    journal_add("%s %s", action, text ? text : "");
    gtk_widget_activate_action(GTK_WIDGET(step->window), action, text ? "s" : NULL, text);
}

static bool is_on_show(const Step *step, GType type)
{
    GtkWidget *widget = crd_widget_find(GTK_WIDGET(step->window), type);
    return widget && gtk_widget_get_mapped(widget);
}

/* Types in the part, or clicks one of its controls. */
static bool use_part(Step *step, GType type, TextKind kind)
{
    look_again(step);
    targets_keep_within(&step->targets, type);
    return (one_in(step->random, 2) && type_text(step, kind)) || click_control(step);
}

bool draw_plainly(Step *step)
{
    act(step, "win.page", "ask");
    look_again(step);
    GtkWidget *toggle = targets_button(&step->targets, "Plain Draw");
    if (!toggle)
        return true;
    const bool is_wanted = !one_in(step->random, 3);
    journal_add("%s", is_wanted ? "on" : "off");
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(toggle), is_wanted);
    step->effective = use_part(step, CRD_TYPE_DRAW_ROW, TEXT_OTHER);
    return true;
}

bool view_equity(Step *step)
{
    act(step, "win.page", "equity");
    act(step, "win.equity-view",
        crd_equity_view_names[g_rand_int_range(step->random, 0, CRD_N_EQUITY_VIEWS)]);
    look_again(step);
    step->effective = click_mark(step);
    return true;
}

bool set_pot(Step *step)
{
    act(step, "win.page", one_in(step->random, 2) ? "equity" : "hits");
    look_again(step);
    targets_keep_within(&step->targets, CRD_TYPE_POT_BUTTON);
    if (click_control(step))
        step->effective = use_part(step, CRD_TYPE_POT_BUTTON, TEXT_NUMBER);
    return true;
}

bool replay_hand(Step *step)
{
    static const char *const histories[] = {THREE_WAY_HAND("1"), SHORT_DECK_HAND, OMAHA_HEADING,
                                            THREE_WAY_HAND("1") OMAHA_HEADING SHORT_DECK_HAND};
    if (is_on_show(step, CRD_TYPE_REPLAY_BAR)) {
        step->effective = use_part(step, CRD_TYPE_REPLAY_BAR, TEXT_OTHER);
        return true;
    }
    journal_add("opens one");
    return gtk_widget_activate_action(GTK_WIDGET(step->window), "win.open-history-text", "s",
                                      PICK(step->random, histories));
}

bool write_lesson(Step *step)
{
    static const char *const actions[] = {
        "win.add-step",    "win.update-step", "win.step-earlier",  "win.delete-step",
        "win.undo-lesson", "win.redo-lesson", "win.preview-lesson"};
    if (!is_on_show(step, CRD_TYPE_LESSON_PANE))
        act(step, "win.add-step", NULL);
    else if (one_in(step->random, 3))
        act(step, PICK(step->random, actions), NULL);
    step->effective = use_part(step, CRD_TYPE_LESSON_PANE, TEXT_PROSE);
    return true;
}

bool do_exercise(Step *step)
{
    if (!is_on_show(step, CRD_TYPE_EXERCISE_BAR))
        act(step, "win.exercise", CRD_MIXED_TOPICS);
    step->effective = use_part(step, CRD_TYPE_EXERCISE_BAR, TEXT_NUMBER);
    if (one_in(step->random, 3))
        act(step, "win.end-exercises", NULL);
    return true;
}
