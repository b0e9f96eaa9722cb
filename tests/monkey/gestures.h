/* What the monkey can do. Each gesture returns false if it cannot be made now. */
#pragma once

#include "targets.h"
#include "texts.h"

typedef struct {
    CrdWindow *first;
    bool on_laps;
    GRand *random;
    GtkWindow *window; /* on top: a main window or a dialog */
    Targets targets;
    bool effective; /* for a step whose effect is not on the scenario or the view */
} Step;

/* A corner of the screen that no window reaches. */
extern const ScreenPoint aside;

/* The newest window that is on show and of the type. */
GtkWindow *newest_window(GType type);
CrdWindow *newest_main_window(void);

/* NULL if nothing of the kind is in sight. */
GtkWidget *move_onto_any(Step *step, TargetKind kind);
bool click_any(Step *step, TargetKind kind, guint button);
void press(const char *key);
bool type_text(Step *step, TextKind kind);
/* For what the step has just opened. */
void look_again(Step *step);

bool click_control(Step *step);
bool click_card(Step *step);
bool click_slot(Step *step);
bool click_chip(Step *step);
bool change_event_chip(Step *step);
bool click_mark(Step *step);
bool right_click(Step *step);
bool hover(Step *step);
bool scroll(Step *step);
bool drag(Step *step);
bool press_keys(Step *step);
bool press_shortcut(Step *step);
bool type_cards(Step *step);
bool type_filter(Step *step);
bool type_range(Step *step);
bool type_sum(Step *step);
bool type_event(Step *step);
bool type_other(Step *step);
bool undo(Step *step);
bool redo(Step *step);
bool turn_page(Step *step);
bool change_deck(Step *step);
bool change_seats(Step *step);
bool change_groups(Step *step);
bool resize(Step *step);
bool close_during_count(Step *step);
bool dismiss(Step *step);
bool visit_first_screen(Step *step);
