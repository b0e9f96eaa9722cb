/* Keeps the last state in step with an application's windows. */
#pragma once

#include "storage/last-state.h"

#include <gtk/gtk.h>

/* Before the first window. Takes the state over, and writes it, on a thread, at each change. */
void crd_autosave_start(GtkApplication *application, CrdLastState *state);
/* The open windows may go without leaving the state. */
void crd_autosave_keep_all(void);

/* Writes the state at once. Returns whether the open windows would return at the next start, which
 * they do not where autosave has not been started. */
bool crd_autosave_flush(void);
