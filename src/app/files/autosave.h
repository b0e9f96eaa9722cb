/* Keeps the last state in step with an application's windows. */
#pragma once

#include "window.h"

/* From now on the state is written to `path`, on a thread, soon after each change. */
void crd_autosave_start(GtkApplication *application, const char *path);

/* These do nothing where autosave has not been started. */
void crd_autosave_watch(CrdWindow *window);
/* Writes the state at once. Returns whether the open windows would return at the next start. */
bool crd_autosave_flush(GtkApplication *application);
/* The same, and on success the windows may go without leaving it. */
bool crd_autosave_prepare_to_quit(GtkApplication *application);
