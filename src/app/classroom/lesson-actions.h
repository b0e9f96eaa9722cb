/* The "win." actions that open lessons and export their worksheets. "win.lesson-scenario" is only
 * enabled here: whoever opens windows answers it. */
#pragma once

#include "app/classroom/lesson-bar.h"

void crd_add_lesson_actions(CrdLessonBar *bar);
