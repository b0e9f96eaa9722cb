#include "gestures.h"

#include "app/classroom/exercise-bar.h"
#include "app/files/opening.h"
#include "app/page/pot-button.h"
#include "app/welcome/welcome.h"
#include "app/widgets/widget.h"
#include "keeper.h"
#include "pages/ask/controls/event-row.h"
#include "scenarios.h"

enum { WHEEL_UP = 4, WHEEL_DOWN = 5, MOST_AIMS = 4, LONGEST_TYPED = 16 };

const ScreenPoint aside = {1599, 999};

GtkWindow *newest_window(GType type)
{
    GListModel *windows = gtk_window_get_toplevels();
    for (guint i = g_list_model_get_n_items(windows); i-- > 0;) {
        g_autoptr(GtkWindow) window = g_list_model_get_item(windows, i);
        if (g_type_is_a(G_OBJECT_TYPE(window), type) && gtk_widget_get_mapped(GTK_WIDGET(window)))
            return window;
    }
    g_error("Every window has gone");
}

CrdWindow *newest_main_window(void)
{
    return CRD_WINDOW(newest_window(CRD_TYPE_WINDOW));
}

static bool shows_first_screen(GtkWindow *window)
{
    return CRD_IS_WINDOW(window) &&
           gtk_widget_get_visible(crd_widget_find(GTK_WIDGET(window), CRD_TYPE_WELCOME));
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

GtkWidget *move_onto_any(Step *step, TargetKind kind)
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

bool click_any(Step *step, TargetKind kind, guint button)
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

bool click_control(Step *step)
{
    return click_any(step, TARGET_CONTROL, GDK_BUTTON_PRIMARY);
}

bool click_card(Step *step)
{
    return click_any(step, TARGET_CARD, GDK_BUTTON_PRIMARY);
}

bool click_slot(Step *step)
{
    return click_any(step, TARGET_SLOT, GDK_BUTTON_PRIMARY);
}

bool click_chip(Step *step)
{
    return click_any(step, TARGET_CHIP, GDK_BUTTON_PRIMARY);
}

bool click_mark(Step *step)
{
    return click_any(step, TARGET_CHART, GDK_BUTTON_PRIMARY);
}

bool right_click(Step *step)
{
    static const TargetKind kinds[] = {TARGET_CARD,  TARGET_CARD, TARGET_CHART, TARGET_CHART,
                                       TARGET_CHART, TARGET_TEXT, TARGET_CHIP};
    return click_any(step, PICK(step->random, kinds), GDK_BUTTON_SECONDARY);
}

bool hover(Step *step)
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

bool scroll(Step *step)
{
    if (!move_onto_any(step, g_rand_int_range(step->random, 0, N_TARGET_KINDS)))
        return false;
    const guint wheel = one_in(step->random, 2) ? WHEEL_UP : WHEEL_DOWN;
    for (int i = g_rand_int_range(step->random, 1, 4); i > 0; i--)
        desk_click(wheel);
    perhaps_await_frame(step);
    return true;
}

void press(const char *key)
{
    journal_add("%s", key);
    desk_press(key);
}

/* Now and then a key interrupts it, and it may end outside the window. */
bool drag(Step *step)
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

bool press_keys(Step *step)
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

bool press_shortcut(Step *step)
{
    GtkApplication *application = gtk_window_get_application(GTK_WINDOW(step->first));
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
    if (gtk_widget_get_ancestor(text, CRD_TYPE_POT_BUTTON) ||
        gtk_widget_get_ancestor(text, CRD_TYPE_EXERCISE_BAR))
        return TEXT_NUMBER;
    if (GTK_IS_TEXT_VIEW(text))
        return TEXT_PROSE;
    for (TextKind kind = 0; kind < G_N_ELEMENTS(ids); kind++) {
        if (g_str_equal(widget_id(text), ids[kind]))
            return kind;
    }
    return TEXT_OTHER;
}

bool type_text(Step *step, TextKind kind)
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

void look_again(Step *step)
{
    desk_breathe();
    /* Input that was still on its way may have closed the window, or opened another. */
    step->window = newest_window(GTK_TYPE_WINDOW);
    desk_await_frame(step->window);
    step->window = newest_window(GTK_TYPE_WINDOW);
    targets_clear(&step->targets);
    step->targets = targets_find(step->window);
}

/* Opens a chip of the Ask page, and most often takes one of its choices. */
bool change_event_chip(Step *step)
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
bool type_event(Step *step)
{
    GtkWidget *as_text = targets_button(&step->targets, "As Text");
    if (!as_text)
        return false;
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(as_text), TRUE);
    look_again(step);
    type_text(step, TEXT_EVENT);
    return true;
}

/* Their entries are in a popover. */
bool type_cards(Step *step)
{
    if (step->targets.of_kind[TARGET_SLOT]->len == 0)
        return false;
    press("<Control>d");
    look_again(step);
    type_text(step, TEXT_CARDS);
    if (step->on_laps || !one_in(step->random, 4))
        press("Escape");
    return true;
}

bool type_filter(Step *step)
{
    return type_text(step, TEXT_FILTER);
}

bool type_range(Step *step)
{
    return type_text(step, TEXT_RANGE);
}

bool type_sum(Step *step)
{
    return type_text(step, TEXT_SUM);
}

bool type_other(Step *step)
{
    return type_text(step, TEXT_OTHER);
}

bool undo(Step *step)
{
    for (int i = g_rand_int_range(step->random, 1, 4); i > 0; i--)
        press("<Control>z");
    return true;
}

bool redo(Step *step)
{
    if (!crd_model_can_redo(crd_window_get_model(newest_main_window())))
        return false;
    press("<Control><Shift>z");
    return true;
}

bool turn_page(Step *step)
{
    g_autofree char *key =
        g_strdup_printf("<Alt>%d", 1 + g_rand_int_range(step->random, 0, CRD_N_PAGES));
    press(key);
    return true;
}

/* By its action, so that the change can fall at any moment, even under an open menu. */
bool change_deck(Step *step)
{
    const char *deck = one_in(step->random, 2) ? "short" : "full";
    journal_add("%s", deck);
    return gtk_widget_activate_action(GTK_WIDGET(newest_main_window()), "win.deck", "s", deck);
}

/* Likewise, and also for a seat that is not there. */
bool change_seats(Step *step)
{
    static const char *const actions[] = {"win.remove-seat", "win.remove-seat", "win.fold-seat"};
    GtkWidget *window = GTK_WIDGET(newest_main_window());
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

/* Once a seat has groups, the other gestures reach their panel. */
bool change_groups(Step *step)
{
    static const char *const actions[] = {"win.add-usual-groups", "win.add-group",
                                          "win.narrow-range"};
    GtkWidget *window = GTK_WIDGET(newest_main_window());
    gtk_widget_activate_action(window, "win.page", "s", "hits");
    if (one_in(step->random, 3)) {
        const int place = g_rand_int_range(step->random, -1, 4);
        journal_add("fill %d", place);
        return gtk_widget_activate_action(window, "win.fill-group", "i", place);
    }
    const char *action = PICK(step->random, actions);
    journal_add("%s", action);
    return gtk_widget_activate_action(window, action, NULL);
}

bool resize(Step *step)
{
    const int width = g_rand_int_range(step->random, 500, 1400);
    const int height = g_rand_int_range(step->random, 400, 850);
    journal_add("%dx%d", width, height);
    desk_resize(step->window, width, height);
    perhaps_await_frame(step);
    return true;
}

/* Closes the newest window, unless it is the first, and otherwise opens another. */
bool close_during_count(Step *step)
{
    CrdWindow *window = newest_main_window();
    CrdModel *model = crd_window_get_model(window);
    if (window == step->first) {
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

/* Goes to the first screen, and most often takes something that it offers. */
bool visit_first_screen(Step *step)
{
    if (!shows_first_screen(step->window)) {
        press("<Alt>Home");
        look_again(step);
    }
    if (!one_in(step->random, 4))
        click_control(step);
    return true;
}

/* What the user would do on tiring of a menu or a dialog. */
bool dismiss(Step *step)
{
    if (step->targets.popover || shows_first_screen(step->window)) {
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
