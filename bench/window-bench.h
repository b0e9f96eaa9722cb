/* A window case is a state to open on, and a way to work the pointer in it. */
#pragma once

#include "question/view.h"

#include <adwaita.h>

/* One timed input. The pointer comes to rest on the widget, and then xdotool runs the commands. */
typedef struct {
    GtkWidget *target;
    const char *commands; /* NULL times the move to the widget instead */
    guint pause_ms;       /* more than the usual rest, for a step that has just opened a menu */
} WindowStep;

typedef struct {
    const char *name;
    WindowStep (*step)(GtkWidget *window, int index);
    bool empty;     /* the baseline: a button and a label in place of the program's window */
    bool edit_only; /* timed to the frame that shows the edit itself, not the new figures */
    CrdPage page;
    const char *filter;   /* may be NULL */
    const char *board;    /* may be NULL */
    const char *example;  /* of the Ask page, in place of the three beside it; may be NULL */
    const char *opponent; /* the range of each seat but yours; may be NULL */
    int n_more_seats;     /* than two */
} WindowCase;

/* The first is the baseline. */
extern const WindowCase window_cases[];
extern const int n_window_cases;

typedef struct {
    double launch_ms;
    double p50_ms;
    double p95_ms;
    double peak_mb;
} WindowFigures;

/* Opens the case's window, which a process can do only once. `launched` is the monotonic time at
 * which the process was started. With no steps, only the launch is timed. */
WindowFigures window_case_run(const WindowCase *window_case, gint64 launched, int n_steps);

/* Sorts the values. */
double percentile(double *values, int length, int percent);
