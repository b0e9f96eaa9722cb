/* The lesson editor: its "win." actions, and its pane, which is built when it is first needed. */
#pragma once

#include "app/classroom/lesson-bar.h"

/* It becomes the first child of the window's columns, and previews its lesson in `bar`. */
void crd_add_lesson_editor(GtkWidget *columns, CrdLessonBar *bar);
