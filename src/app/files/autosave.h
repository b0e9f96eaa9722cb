/* Keeps the last state in step with an application's windows. */
#pragma once

#include "app/window.h"

/* Takes the state over. From now on it is written, on a thread, at each change. */
void crd_autosave_start(GtkApplication *application, CrdLastState *state);
/* The open windows may go without leaving the state. */
void crd_autosave_keep_all(GtkApplication *application);

/* These do nothing where autosave has not been started. */
void crd_autosave_watch(CrdWindow *window);
/* Writes the state at once. Returns whether the open windows would return at the next start. */
bool crd_autosave_flush(GtkApplication *application);
