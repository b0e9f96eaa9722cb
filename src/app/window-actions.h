/* The "win." actions that edit the scenario and the view. */
#pragma once

#include "app/window.h"

void crd_window_add_actions(CrdWindow *window);

void crd_action_set_enabled(CrdWindow *window, const char *name, bool enabled);
void crd_action_set_state(CrdWindow *window, const char *name, GVariant *state);
