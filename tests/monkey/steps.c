#include "steps.h"

#include "app/compat/dialogs.h"
#include "app/files/file-task.h"
#include "app/widgets/widget.h"
#include "errands.h"
#include "keeper.h"
#include "texts.h"
#include "toolkit-faults.h"

enum { MOST_KINDS = 40 };

struct Monkey {
    CrdWindow *first;
    guint32 seed;
    GRand *random;
    bool on_laps;
    int n_taken[MOST_KINDS];
    int n_effective[MOST_KINDS];
    int n_effective_before[MOST_KINDS]; /* at the last check */
};

CrdWindow *monkey_window(const Monkey *monkey)
{
    return CRD_WINDOW(newest_window(CRD_TYPE_WINDOW));
}

typedef enum { ON_PAGE, ON_POPOVER, ON_DIALOG, ON_LAP, N_PLACES } Place;

/* Whether a step took effect. One that changes the view on its way has to say so itself. */
typedef enum { BY_CHANGE, BY_ITS_WORD } Judging;

static const struct {
    const char *name;
    bool (*take)(Step *step);
    int weights[N_PLACES];
    Judging judged;
} kinds[] = {
    {"click", click_control, {60, 120, 100}, BY_CHANGE},
    {"card", click_card, {30, 0, 0, 30}, BY_CHANGE},
    {"slot", click_slot, {12, 0, 0, 8}, BY_CHANGE},
    {"chip", click_chip, {12, 0, 0}, BY_CHANGE},
    {"event chip", change_event_chip, {120, 0, 0}, BY_CHANGE},
    {"mark", click_mark, {40, 20, 5, 40}, BY_CHANGE},
    {"right click", right_click, {14, 2, 4}, BY_CHANGE},
    {"hover", hover, {20, 2, 2, 20}, BY_CHANGE},
    {"scroll", scroll, {8, 4, 8}, BY_CHANGE},
    {"drag", drag, {12, 4, 4}, BY_CHANGE},
    {"keys", press_keys, {30, 24, 30}, BY_CHANGE},
    {"shortcut", press_shortcut, {10, 4, 4}, BY_CHANGE},
    {"type cards", type_cards, {10, 0, 0, 6}, BY_CHANGE},
    {"type filter", type_filter, {12, 0, 0, 6}, BY_CHANGE},
    {"type range", type_range, {10, 0, 0, 6}, BY_CHANGE},
    {"type sum", type_sum, {24, 0, 0}, BY_CHANGE},
    {"type event", type_event, {24, 0, 0}, BY_CHANGE},
    {"type other", type_other, {10, 30, 30}, BY_CHANGE},
    {"undo", undo, {16, 4, 2, 16}, BY_CHANGE},
    {"redo", redo, {50, 4, 2, 30}, BY_CHANGE},
    {"page", turn_page, {14, 4, 2, 14}, BY_CHANGE},
    {"first screen", visit_first_screen, {6, 0, 0}, BY_CHANGE},
    {"deck", change_deck, {5, 4, 4}, BY_CHANGE},
    {"seats", change_seats, {10, 4, 4}, BY_CHANGE},
    {"groups", change_groups, {12, 0, 0}, BY_CHANGE},
    {"plain draw", draw_plainly, {6, 0, 0}, BY_ITS_WORD},
    {"equity view", view_equity, {6, 0, 0}, BY_ITS_WORD},
    {"pot", set_pot, {6, 0, 0}, BY_ITS_WORD},
    {"history", replay_hand, {10, 0, 0}, BY_ITS_WORD},
    {"lesson editor", write_lesson, {10, 0, 0}, BY_ITS_WORD},
    {"exercise", do_exercise, {6, 0, 0}, BY_ITS_WORD},
    {"resize", resize, {4, 2, 4}, BY_CHANGE},
    {"close during a count", close_during_count, {3, 3, 3}, BY_ITS_WORD},
    {"dismiss", dismiss, {14, 30, 24}, BY_CHANGE},
};
G_STATIC_ASSERT(G_N_ELEMENTS(kinds) <= MOST_KINDS);

static int weight_of(const Monkey *monkey, const Step *step, int kind)
{
    Place place = monkey->on_laps ? ON_LAP : ON_PAGE;
    if (!CRD_IS_WINDOW(step->window))
        place = ON_DIALOG;
    if (step->targets.popover)
        place = ON_POPOVER;
    /* A kind that has yet to take effect is tried more, so that bad luck cannot fail a run. */
    return kinds[kind].weights[place] * (monkey->n_effective[kind] ? 1 : 4);
}

static int pick_kind(const Monkey *monkey, const Step *step)
{
    int total = 0;
    for (int kind = 0; kind < (int)G_N_ELEMENTS(kinds); kind++)
        total += weight_of(monkey, step, kind);
    int kind = 0;
    for (int rest = g_rand_int_range(step->random, 0, total);
         rest >= weight_of(monkey, step, kind);)
        rest -= weight_of(monkey, step, kind++);
    return kind;
}

/* What a step may change. */
typedef struct {
    CrdScenario scenario;
    CrdView view;
    char *other; /* what else the kind is about */
} State;

static void state_clear(State *state)
{
    crd_scenario_clear(&state->scenario);
    g_free(state->other);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(State, state_clear)

static double scrolled_in(GtkWidget *widget)
{
    double sum = GTK_IS_RANGE(widget) ? gtk_range_get_value(GTK_RANGE(widget)) : 0;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        sum += scrolled_in(child);
    return sum;
}

static char *describe_screen(bool (*take)(Step *step))
{
    GtkWindow *window = newest_window(GTK_TYPE_WINDOW);
    GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(window));
    GtkWidget *focus = gtk_window_get_focus(window);
    if (take == resize)
        return g_strdup_printf("%dx%d", gdk_surface_get_width(surface),
                               gdk_surface_get_height(surface));
    if (take == scroll)
        return g_strdup_printf("%g", scrolled_in(GTK_WIDGET(window)));
    if ((take == type_sum || take == type_other) && GTK_IS_TEXT(focus))
        return g_strdup(gtk_editable_get_text(GTK_EDITABLE(focus)));
    return take == dismiss ? g_strdup(G_OBJECT_TYPE_NAME(window)) : NULL;
}

static State state_of(const Monkey *monkey, int kind)
{
    CrdModel *model = crd_window_get_model(monkey_window(monkey));
    State state = {crd_scenario_copy(crd_model_get_scenario(model)), *crd_model_get_view(model),
                   describe_screen(kinds[kind].take)};
    /* Every move of the pointer changes this. */
    if (kinds[kind].take != hover)
        state.view.pointed = (CrdMarkId){0};
    return state;
}

static bool try_step(Monkey *monkey, int number)
{
    Step step = {monkey->first, monkey->on_laps, monkey->random, newest_window(GTK_TYPE_WINDOW),
                 .effective = false};
    desk_focus(step.window);
    /* Nothing inside it is this program's. */
    if (crd_widget_find(GTK_WIDGET(step.window), CRD_TYPE_ABOUT)) {
        gtk_window_close(step.window);
        return false;
    }
    step.targets = targets_find(step.window);
    const int kind = pick_kind(monkey, &step);
    g_auto(State) before = state_of(monkey, kind);
    journal_begin(number, kinds[kind].name);
    const bool taken = kinds[kind].take(&step);
    targets_clear(&step.targets);
    if (!taken) {
        journal_forget();
        return false;
    }
    /* GTK holds the pointer's last move back until a frame. */
    (kinds[kind].take == hover || one_in(step.random, 5) ? desk_breathe : desk_deliver)();

    g_auto(State) after = state_of(monkey, kind);
    const bool changed = !crd_scenario_equal(&before.scenario, &after.scenario) ||
                         !crd_view_equal(&before.view, &after.view) ||
                         (after.other && g_strcmp0(before.other, after.other) != 0);
    monkey->n_taken[kind]++;
    monkey->n_effective[kind] += kinds[kind].judged == BY_ITS_WORD ? step.effective : changed;
    return true;
}

/* Nothing in a new window or popover can be aimed at before its first frame. */
static void await_layout(void)
{
    GtkWindow *window = newest_window(GTK_TYPE_WINDOW);
    g_auto(Targets) targets = targets_find(window);
    if (gtk_widget_get_width(targets.popover ? targets.popover : GTK_WIDGET(window)) == 0)
        desk_await_frame(window);
}

void monkey_step(Monkey *monkey, int number)
{
    g_rand_set_seed_array(monkey->random, (const guint32[]){monkey->seed, number}, 2);
    keep_text_on_clipboard();
    await_layout();
    while (!try_step(monkey, number))
        continue;
}

void monkey_keep_to_laps(Monkey *monkey)
{
    monkey->on_laps = true;
}

void monkey_stand_back(const Monkey *monkey)
{
    desk_move(aside);
    for (bool clear = false; !clear;) {
        desk_breathe();
        GtkWindow *window = newest_window(GTK_TYPE_WINDOW);
        g_auto(Targets) targets = targets_find(window);
        if (targets.popover)
            gtk_popover_popdown(GTK_POPOVER(targets.popover));
        else if (!CRD_IS_WINDOW(window))
            gtk_window_close(window);
        else if (crd_file_task_is_under_way(NULL, NULL))
            g_main_context_iteration(NULL, TRUE);
        else
            clear = true;
    }
    g_action_group_change_action_state(G_ACTION_GROUP(monkey_window(monkey)), "welcome",
                                       g_variant_new_boolean(FALSE));
}

void monkey_close_other_windows(const Monkey *monkey)
{
    for (CrdWindow *window; (window = monkey_window(monkey)) != monkey->first;)
        gtk_window_destroy(GTK_WINDOW(window));
    monkey_stand_back(monkey);
}

void monkey_check_alive(Monkey *monkey)
{
    int by_pointer = 0;
    int by_keys = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        const int n = monkey->n_effective[i] - monkey->n_effective_before[i];
        by_pointer += kinds[i].take == click_card || kinds[i].take == click_mark ? n : 0;
        by_keys += kinds[i].take == turn_page || kinds[i].take == undo ? n : 0;
        monkey->n_effective_before[i] = monkey->n_effective[i];
    }
    if (by_pointer == 0 || by_keys == 0)
        g_error("The window no longer answers the %s", by_pointer ? "keyboard" : "pointer");
}

void monkey_check_tally(const Monkey *monkey)
{
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
        g_test_message("%-22s %6d steps, %6d with effect", kinds[i].name, monkey->n_taken[i],
                       monkey->n_effective[i]);
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        if (monkey->n_effective[i] == 0)
            g_error("No step of the kind '%s' took effect", kinds[i].name);
    }
}

Monkey *monkey_new(CrdWindow *first, guint32 seed)
{
    const Monkey monkey = {.first = first, .seed = seed, .random = g_rand_new()};
    return g_memdup2(&monkey, sizeof monkey);
}

void monkey_free(Monkey *monkey)
{
    g_rand_free(monkey->random);
    g_free(monkey);
}
