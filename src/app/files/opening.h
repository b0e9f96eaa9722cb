/* Opens windows, and files of any kind in them. */
#pragma once

#include "app/window.h"

/* Shows a new window on the model. `application` may be NULL. */
CrdWindow *crd_open_window(GtkApplication *application, CrdModel *model);
CrdWindow *crd_open_blank_window(GtkApplication *application);

/* A range or a lesson goes into this window. So does a scenario, unless the window has a file, a
 * draft or a lesson. */
void crd_window_open_file(CrdWindow *window, const char *path);

/* For the file manager: the file gets a window of its own. */
void crd_application_open_file(GtkApplication *application, GFile *file);
