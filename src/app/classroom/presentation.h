/* Presenting: the "win." actions that hide and reveal figures and step on, and the clicker's keys.
 */
#pragma once

#include "app/window.h"

void crd_window_add_presentation_actions(CrdWindow *window);
