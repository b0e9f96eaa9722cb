/* Slow work on a file, done on a thread. The program does not end before it has. */
#pragma once

#include "app/window.h"

typedef struct {
    /* On the thread. The window tells its error. */
    bool (*work)(void *data, GError **error);
    /* After success, unless the window has closed. */
    void (*done)(CrdWindow *window, void *data);
    void *data;
    GDestroyNotify free_data;
} CrdErrand;

void crd_window_run_errand(CrdWindow *window, const CrdErrand *errand);
