/* The "win." actions that make, open, save and close windows. */
#pragma once

#include "app/window.h"

/* Also puts the window in the last state. */
void crd_window_add_file_actions(CrdWindow *window);
