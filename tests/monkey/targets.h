/* What is on screen to aim at, found by walking the widgets, so that new ones need no new code. */
#pragma once

#include "desk.h"

typedef enum {
    TARGET_CONTROL,
    TARGET_CARD,
    TARGET_SLOT,
    TARGET_CHIP,
    TARGET_EVENT_CHIP,
    TARGET_CHART,
    TARGET_SLIDER,
    TARGET_TEXT,
    N_TARGET_KINDS
} TargetKind;

/* It borrows the widgets, so it lasts only until the main loop runs. */
typedef struct {
    GPtrArray *of_kind[N_TARGET_KINDS];
    GtkWidget *popover; /* the innermost one that is open, or NULL */
} Targets;

/* While a popover is open, only what is inside it. */
Targets targets_find(GtkWindow *window);
void targets_clear(Targets *targets);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Targets, targets_clear)

/* Drops those that are not inside a widget of the type. */
void targets_keep_within(Targets *targets, GType type);

/* These give NULL if there is none. */
GtkWidget *targets_button(const Targets *targets, const char *label);
GtkWidget *targets_pick(const Targets *targets, TargetKind kind, GRand *random);
/* One of the chart's marks, or the chart if it has none. */
GtkWidget *pick_mark(GtkWidget *chart, GRand *random);
/* A point of the widget. False if that point is covered or scrolled out of sight. */
bool aim_at(GtkWidget *widget, GRand *random, ScreenPoint *point);

/* The id in a .ui file of the widget, or of the nearest one around it that has one. */
const char *widget_id(GtkWidget *widget);
void journal_add_widget(GtkWidget *widget);
