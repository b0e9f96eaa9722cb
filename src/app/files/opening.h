/* Opens windows, and files of any kind in them. */
#pragma once

#include "app/window.h"

/* Shows a new window on the model. `application` may be NULL. */
CrdWindow *crd_open_window(GtkApplication *application, CrdModel *model);
CrdWindow *crd_open_blank_window(GtkApplication *application);

/* Reads the file on a thread, unless its text is handed over in `taken`. A range or a lesson goes
 * into the window that asks. So does a scenario or a hand history, unless that has a file, a draft
 * or a lesson. With no `asker`, as for the file manager, the file gets a window of its own. */
void crd_open_file(GtkApplication *application, CrdWindow *asker, GFile *file, CrdTextFile *taken);
