/* The "win." actions that save and close, and the questions that keep them from losing work. */
#pragma once

#include "app/window.h"

void crd_window_add_saving_actions(CrdWindow *window);
