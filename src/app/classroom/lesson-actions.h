/* The "win." actions that open lessons and export their worksheets. */
#pragma once

#include "app/window.h"

void crd_window_add_lesson_actions(CrdWindow *window);

void crd_window_open_lesson(CrdWindow *window, const char *name_or_path);
