/* The "win." actions that paint, open, paste and copy the range of the player in view. */
#pragma once

#include "app/window.h"

/* Also makes the window take a dropped file or text. */
void crd_window_add_range_actions(CrdWindow *window);

/* Makes the file the range of the player in view, asking which if it has several, or imports it
 * if it is a library. */
void crd_window_open_range(CrdWindow *window, const char *path);
