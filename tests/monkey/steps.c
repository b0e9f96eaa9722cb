#include "steps.h"

#include "app/files/file-task.h"
#include "app/files/opening.h"
#include "keeper.h"
#include "pages/ask/controls/event-row.h"
#include "scenarios.h"
#include "targets.h"
#include "texts.h"
#include "toolkit-faults.h"

enum { WHEEL_UP = 4, WHEEL_DOWN = 5, MOST_AIMS = 4, LONGEST_TYPED = 16, MOST_KINDS = 28 };

/* A corner of the screen that no window reaches. */
static const ScreenPoint aside = {1599, 999};

struct Monkey {
    CrdWindow *first;
    guint32 seed;
    GRand *random;
    bool on_laps;
    int n_taken[MOST_KINDS];
    int n_effective[MOST_KINDS];
    int n_effective_before[MOST_KINDS]; /* at the last check */
};

typedef struct {
    Monkey *monkey;
    GRand *random;
    GtkWindow *window; /* on top: a main window or a dialog */
    Targets targets;
    bool effective; /* for a step whose effect is not on the scenario or the view */
} Step;

/* The newest window that is on show and of the type. */
static GtkWindow *newest_window(GType type)
{
    GListModel *windows = gtk_window_get_toplevels();
    for (guint i = g_list_model_get_n_items(windows); i-- > 0;) {
        g_autoptr(GtkWindow) window = g_list_model_get_item(windows, i);
        if (g_type_is_a(G_OBJECT_TYPE(window), type) && gtk_widget_get_mapped(GTK_WIDGET(window)))
            return window;
    }
    g_error("Every window has gone");
}

CrdWindow *monkey_window(const Monkey *monkey)
{
    return CRD_WINDOW(newest_window(CRD_TYPE_WINDOW));
}

static bool move_onto(Step *step, GtkWidget *widget)
{
    ScreenPoint point;
    if (!widget || !aim_at(widget, step->random, &point))
        return false;
    journal_add_widget(widget);
    desk_move(point);
    return true;
}

/* NULL if nothing of the kind is in sight. */
static GtkWidget *move_onto_any(Step *step, TargetKind kind)
{
    for (int i = 0; i < MOST_AIMS; i++) {
        GtkWidget *widget = targets_pick(&step->targets, kind, step->random);
        if (widget && kind == TARGET_CHART)
            widget = pick_mark(widget, step->random);
        if (move_onto(step, widget))
            return widget;
    }
    return NULL;
}

static bool click_any(Step *step, TargetKind kind, guint button)
{
    static const GdkModifierType held[] = {
        GDK_SHIFT_MASK, GDK_CONTROL_MASK, 0, 0, 0, 0, 0, 0, 0, 0};
    if (!move_onto_any(step, kind))
        return false;
    const GdkModifierType modifiers = PICK(step->random, held);
    const bool twice = one_in(step->random, 15);
    journal_add("%s%s",
                modifiers == GDK_SHIFT_MASK ? "shift "
                : modifiers                 ? "control "
                                            : "",
                twice ? "twice" : "");
    desk_hold(modifiers, true);
    for (int i = 0; i <= twice; i++)
        desk_click(button);
    desk_hold(modifiers, false);
    return true;
}

static bool click_control(Step *step)
{
    return click_any(step, TARGET_CONTROL, GDK_BUTTON_PRIMARY);
}

static bool click_card(Step *step)
{
    return click_any(step, TARGET_CARD, GDK_BUTTON_PRIMARY);
}

static bool click_slot(Step *step)
{
    return click_any(step, TARGET_SLOT, GDK_BUTTON_PRIMARY);
}

static bool click_chip(Step *step)
{
    return click_any(step, TARGET_CHIP, GDK_BUTTON_PRIMARY);
}

static bool click_mark(Step *step)
{
    return click_any(step, TARGET_CHART, GDK_BUTTON_PRIMARY);
}

static bool right_click(Step *step)
{
    static const TargetKind kinds[] = {TARGET_CARD,  TARGET_CARD, TARGET_CHART, TARGET_CHART,
                                       TARGET_CHART, TARGET_TEXT, TARGET_CHIP};
    return click_any(step, PICK(step->random, kinds), GDK_BUTTON_SECONDARY);
}

static bool hover(Step *step)
{
    return move_onto_any(step, TARGET_CHART) != NULL;
}

/* For what GTK holds back until a frame. The other times, the next step comes first. */
static void perhaps_await_frame(Step *step)
{
    if (one_in(step->random, 2)) {
        desk_deliver();
        desk_await_frame(newest_window(GTK_TYPE_WINDOW));
    }
}

static bool scroll(Step *step)
{
    if (!move_onto_any(step, g_rand_int_range(step->random, 0, N_TARGET_KINDS)))
        return false;
    const guint wheel = one_in(step->random, 2) ? WHEEL_UP : WHEEL_DOWN;
    for (int i = g_rand_int_range(step->random, 1, 4); i > 0; i--)
        desk_click(wheel);
    perhaps_await_frame(step);
    return true;
}

static void press(const char *key)
{
    journal_add("%s", key);
    desk_press(key);
}

/* Now and then a key interrupts it, and it may end outside the window. */
static bool drag(Step *step)
{
    static const char *const interruptions[] = {"Escape", "<Control>z", "<Alt>1", "<Alt>3", "F9"};
    GtkWidget *start = move_onto_any(step, one_in(step->random, 4) ? TARGET_SLIDER : TARGET_CHART);
    if (!start)
        return false;
    GtkWidget *area = GTK_IS_RANGE(start) ? start : gtk_widget_get_parent(start);
    ScreenPoint path[3];
    for (size_t i = 0; i < G_N_ELEMENTS(path); i++)
        aim_at(area, step->random, &path[i]);
    if (one_in(step->random, 8))
        path[2] = aside;
    desk_button(GDK_BUTTON_PRIMARY, true);
    for (size_t i = 0; i < G_N_ELEMENTS(path); i++) {
        journal_add("to %d,%d", path[i].x, path[i].y);
        desk_move(path[i]);
        desk_deliver();
        if (one_in(step->random, 12))
            press(PICK(step->random, interruptions));
    }
    desk_button(GDK_BUTTON_PRIMARY, false);
    return true;
}

static bool press_keys(Step *step)
{
    static const char *const keys[] = {"Tab",        "Tab",          "Tab",
                                       "<Shift>Tab", "Left",         "Right",
                                       "Up",         "Down",         "Right",
                                       "Down",       "space",        "space",
                                       "Return",     "Return",       "Escape",
                                       "Delete",     "BackSpace",    "Home",
                                       "End",        "Page_Up",      "Page_Down",
                                       "Menu",       "F10",          "h",
                                       "<Control>f", "<Shift>space", "<Control>Return",
                                       "<Shift>Left"};
    for (int i = g_rand_int_range(step->random, 1, 5); i > 0; i--)
        press(PICK(step->random, keys));
    return true;
}

static bool press_shortcut(Step *step)
{
    GtkApplication *application = gtk_window_get_application(GTK_WINDOW(step->monkey->first));
    g_auto(GStrv) actions = gtk_application_list_action_descriptions(application);
    const int index = g_rand_int_range(step->random, 0, (int)g_strv_length(actions));
    g_auto(GStrv) keys = gtk_application_get_accels_for_action(application, actions[index]);
    press(keys[0]);
    return true;
}

static TextKind text_kind_of(GtkWidget *text)
{
    static const char *const ids[] = {[TEXT_CARDS] = "cards_entry",
                                      [TEXT_FILTER] = "filter_entry",
                                      [TEXT_RANGE] = "range_entry",
                                      [TEXT_SUM] = "calculator_entry"};
    if (gtk_widget_get_ancestor(text, CRD_TYPE_EVENT_ROW))
        return TEXT_EVENT;
    for (TextKind kind = 0; kind < G_N_ELEMENTS(ids); kind++) {
        if (g_str_equal(widget_id(text), ids[kind]))
            return kind;
    }
    return TEXT_OTHER;
}

static bool type_text(Step *step, TextKind kind)
{
    static const char *const endings[] = {"Return", "Return", "Tab", "BackSpace", "Escape"};
    GPtrArray *entries = step->targets.of_kind[TARGET_TEXT];
    for (guint i = entries->len; i-- > 0;) {
        if (text_kind_of(entries->pdata[i]) != kind)
            g_ptr_array_remove_index(entries, i);
    }
    if (!move_onto_any(step, TARGET_TEXT))
        return false;
    desk_click(GDK_BUTTON_PRIMARY);
    if (!one_in(step->random, 6))
        press("<Control>a");
    g_autofree char *text = random_text(step->random, kind);
    journal_add("'%s'", text);
    (strlen(text) > LONGEST_TYPED ? desk_paste : desk_type)(text);
    if (one_in(step->random, 2))
        press(PICK(step->random, endings));
    return true;
}

/* For a popover that the step has just opened. */
static void look_again(Step *step)
{
    desk_breathe();
    desk_await_frame(step->window);
    targets_clear(&step->targets);
    step->targets = targets_find(step->window);
}

/* Opens a chip of the Ask page, and most often takes one of its choices. */
static bool change_event_chip(Step *step)
{
    if (!move_onto_any(step, TARGET_EVENT_CHIP))
        return false;
    desk_click(GDK_BUTTON_PRIMARY);
    look_again(step);
    if (step->targets.popover && !one_in(step->random, 4))
        click_control(step);
    return true;
}

/* Its entries are hidden until As Text is pressed. */
static bool type_event(Step *step)
{
    const GPtrArray *controls = step->targets.of_kind[TARGET_CONTROL];
    GtkWidget *as_text = NULL;
    for (guint i = 0; i < controls->len; i++) {
        if (GTK_IS_TOGGLE_BUTTON(controls->pdata[i]) &&
            g_strcmp0(gtk_button_get_label(controls->pdata[i]), "As Text") == 0)
            as_text = controls->pdata[i];
    }
    if (!as_text)
        return false;
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(as_text), TRUE);
    look_again(step);
    type_text(step, TEXT_EVENT);
    return true;
}

/* Their entries are in a popover. */
static bool type_cards(Step *step)
{
    if (step->targets.of_kind[TARGET_SLOT]->len == 0)
        return false;
    press("<Control>d");
    look_again(step);
    type_text(step, TEXT_CARDS);
    if (step->monkey->on_laps || !one_in(step->random, 4))
        press("Escape");
    return true;
}

static bool type_filter(Step *step)
{
    return type_text(step, TEXT_FILTER);
}

static bool type_range(Step *step)
{
    return type_text(step, TEXT_RANGE);
}

static bool type_sum(Step *step)
{
    return type_text(step, TEXT_SUM);
}

static bool type_other(Step *step)
{
    return type_text(step, TEXT_OTHER);
}

static bool undo(Step *step)
{
    for (int i = g_rand_int_range(step->random, 1, 4); i > 0; i--)
        press("<Control>z");
    return true;
}

static bool redo(Step *step)
{
    if (!crd_model_can_redo(crd_window_get_model(monkey_window(step->monkey))))
        return false;
    press("<Control><Shift>z");
    return true;
}

static bool turn_page(Step *step)
{
    g_autofree char *key =
        g_strdup_printf("<Alt>%d", 1 + g_rand_int_range(step->random, 0, CRD_N_PAGES));
    press(key);
    return true;
}

/* By its action, so that the change can fall at any moment, even under an open menu. */
static bool change_deck(Step *step)
{
    const char *deck = one_in(step->random, 2) ? "short" : "full";
    journal_add("%s", deck);
    return gtk_widget_activate_action(GTK_WIDGET(monkey_window(step->monkey)), "win.deck", "s",
                                      deck);
}

/* Likewise, and also for a seat that is not there. */
static bool change_seats(Step *step)
{
    static const char *const actions[] = {"win.remove-seat", "win.remove-seat", "win.fold-seat"};
    GtkWidget *window = GTK_WIDGET(monkey_window(step->monkey));
    const int n_seats = crd_model_get_scenario(crd_window_get_model(CRD_WINDOW(window)))->n_seats;
    if (one_in(step->random, n_seats)) {
        journal_add("one more");
        return gtk_widget_activate_action(window, "win.add-seat", NULL);
    }
    const char *action = PICK(step->random, actions);
    const int seat = g_rand_int_range(step->random, 0, n_seats + 1);
    journal_add("%s %d", action, seat);
    return gtk_widget_activate_action(window, action, "i", seat);
}

static bool resize(Step *step)
{
    const int width = g_rand_int_range(step->random, 500, 1400);
    const int height = g_rand_int_range(step->random, 400, 850);
    journal_add("%dx%d", width, height);
    desk_resize(step->window, width, height);
    perhaps_await_frame(step);
    return true;
}

/* Closes the newest window, unless it is the first, and otherwise opens another. */
static bool close_during_count(Step *step)
{
    CrdWindow *window = monkey_window(step->monkey);
    CrdModel *model = crd_window_get_model(window);
    if (window == step->monkey->first) {
        journal_add("opens a window");
        g_autoptr(CrdModel) copy =
            crd_model_new(crd_model_get_scenario(model), crd_model_get_view(model));
        crd_open_window(gtk_window_get_application(GTK_WINDOW(window)), copy);
        return true;
    }
    g_auto(CrdScenario) slow =
        SCENARIO(.street = CRD_TURN, .filter = "has Ks or hearts = 2 or has 7d",
                 .ranges = {"22+,A2s+,K2+:0.5,AsQd", "55+,Q2+,JcTh"});
    const CrdView view = crd_view_default(CRD_PAGE_EQUITY);
    g_assert_true(crd_model_edit(model, &slow, NULL, NULL));
    crd_model_set_view(model, &view);
    const double progress = g_rand_double_range(step->random, 0, 0.1);
    for (int naps = 0; naps < 2000 && crd_model_get_progress(model) <= progress; naps++)
        g_usleep(500);
    step->effective = crd_model_get_progress(model) > 0 && crd_model_get_progress(model) < 0.9;
    gtk_window_destroy(GTK_WINDOW(window));
    return true;
}

/* What the user would do on tiring of a menu or a dialog. */
static bool dismiss(Step *step)
{
    if (step->targets.popover) {
        press("Escape");
    } else if (!CRD_IS_WINDOW(step->window)) {
        journal_add("%s", G_OBJECT_TYPE_NAME(step->window));
        gtk_window_close(step->window);
    } else {
        /* Out of the presentation, or back to the whole page, with the cards in sight. */
        press("Escape");
        if (step->targets.of_kind[TARGET_CARD]->len == 0)
            press("F9");
    }
    return true;
}

typedef enum { ON_PAGE, ON_POPOVER, ON_DIALOG, ON_LAP, N_PLACES } Place;

static const struct {
    const char *name;
    bool (*take)(Step *step); /* false if it cannot be taken now */
    int weights[N_PLACES];
} kinds[] = {
    {"click", click_control, {60, 120, 100}},
    {"card", click_card, {30, 0, 0, 30}},
    {"slot", click_slot, {12, 0, 0, 8}},
    {"chip", click_chip, {12, 0, 0}},
    {"event chip", change_event_chip, {120, 0, 0}},
    {"mark", click_mark, {40, 20, 5, 40}},
    {"right click", right_click, {14, 2, 4}},
    {"hover", hover, {20, 2, 2, 20}},
    {"scroll", scroll, {8, 4, 8}},
    {"drag", drag, {12, 4, 4}},
    {"keys", press_keys, {30, 24, 30}},
    {"shortcut", press_shortcut, {10, 4, 4}},
    {"type cards", type_cards, {10, 0, 0, 6}},
    {"type filter", type_filter, {12, 0, 0, 6}},
    {"type range", type_range, {10, 0, 0, 6}},
    {"type sum", type_sum, {24, 0, 0}},
    {"type event", type_event, {24, 0, 0}},
    {"type other", type_other, {10, 30, 30}},
    {"undo", undo, {16, 4, 2, 16}},
    {"redo", redo, {50, 4, 2, 30}},
    {"page", turn_page, {14, 4, 2, 14}},
    {"deck", change_deck, {5, 4, 4}},
    {"seats", change_seats, {10, 4, 4}},
    {"resize", resize, {4, 2, 4}},
    {"close during a count", close_during_count, {3, 3, 3}},
    {"dismiss", dismiss, {14, 30, 24}},
};
G_STATIC_ASSERT(G_N_ELEMENTS(kinds) <= MOST_KINDS);

static int weight_of(const Step *step, int kind)
{
    Place place = step->monkey->on_laps ? ON_LAP : ON_PAGE;
    if (!CRD_IS_WINDOW(step->window))
        place = ON_DIALOG;
    if (step->targets.popover)
        place = ON_POPOVER;
    /* A kind that has yet to take effect is tried more, so that bad luck cannot fail a run. */
    return kinds[kind].weights[place] * (step->monkey->n_effective[kind] ? 1 : 4);
}

static int pick_kind(const Step *step)
{
    int total = 0;
    for (int kind = 0; kind < (int)G_N_ELEMENTS(kinds); kind++)
        total += weight_of(step, kind);
    int kind = 0;
    for (int rest = g_rand_int_range(step->random, 0, total); rest >= weight_of(step, kind);)
        rest -= weight_of(step, kind++);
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
    Step step = {monkey, monkey->random, newest_window(GTK_TYPE_WINDOW), .effective = false};
    desk_focus(step.window);
    /* Nothing inside it is this program's. */
    if (ADW_IS_ABOUT_WINDOW(step.window)) {
        gtk_window_close(step.window);
        return false;
    }
    step.targets = targets_find(step.window);
    const int kind = pick_kind(&step);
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
    monkey->n_effective[kind] += kinds[kind].take == close_during_count ? step.effective : changed;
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
