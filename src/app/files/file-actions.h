/* The "win." actions that open, save, title and close the window's file. */
#pragma once

#include "window.h"

/* Also keeps the window's title, and `heading`, in step with the file. */
void crd_window_add_file_actions(CrdWindow *window, AdwWindowTitle *heading);
