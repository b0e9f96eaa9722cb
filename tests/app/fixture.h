/* The real window, and ways to find and read its widgets. Only what is on screen can be found, and
 * what cannot be found ends the test. */
#pragma once

#include "app/chart/mark-widget.h"
#include "app/files/opening.h"
#include "checks.h"
#include "scenarios.h"

typedef struct {
    GtkWidget *window;
    CrdModel *model;
    GMainContext *reports; /* the worker delivers here, so that a test can hold its answers back */
    bool holds_reports;
} Fixture;

typedef void (*WindowTest)(Fixture *fixture);

/* Starts GLib's tests and GTK. */
void window_tests_init(int *argc, char ***argv);
/* The test gets a new window on the Boards page: river, no cards, no filter. Afterwards the window
 * and the model must be finalised. */
void add_window_test(const char *path, WindowTest test);

/* Runs the main loop once, and ends the test if `deadline` has passed. */
void spin(Fixture *fixture, gint64 deadline, const char *awaited);
gint64 patience_ends(void);
#define WAIT_UNTIL(fixture, condition)                                                             \
    do {                                                                                           \
        const gint64 deadline = patience_ends();                                                   \
        while (!(condition))                                                                       \
            spin(fixture, deadline, #condition);                                                   \
    } while (0)

/* Waits until every file has been read or written. */
void await_files(Fixture *fixture);
/* Also waits until the figures are current, unless they are held back, and have been painted. */
void settle(Fixture *fixture);

/* A name is an accessible label, the text of a button or menu item, or an id in a .ui file. */
GtkWidget *find_named(Fixture *fixture, const char *name);
GtkWidget *find_named_in(GtkWidget *root, const char *name);
/* The window over the fixture's that has this title, once it is on screen. */
GtkWidget *find_dialog(Fixture *fixture, const char *title);
bool is_shown(Fixture *fixture, const char *name);
bool has_chart(Fixture *fixture, const char *chart);
GtkWidget *find_chart(Fixture *fixture, const char *chart);
GtkWidget *find_mark(Fixture *fixture, const char *chart, const char *key);

/* Of a label or an entry. */
const char *text_of(Fixture *fixture, const char *name);
void assert_toast(Fixture *fixture, const char *part);
/* The headline starts "MATCHING of ALL", or "ALL" where every board counts. */
void assert_headline(Fixture *fixture, double matching, double all);
/* The window asks this question, and its headline has the plain enumerator's answer. */
void assert_boards(Fixture *fixture, ScenarioText expected);
#define ASSERT_BOARDS(fixture, ...) assert_boards(fixture, (ScenarioText){__VA_ARGS__})
