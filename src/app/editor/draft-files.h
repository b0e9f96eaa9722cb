/* Opening, saving and closing the lesson that is being written, without losing any of it. */
#pragma once

#include "app/widgets/part.h"
#include "teach/lesson.h"

/* It also has the window ask before it closes. */
void crd_add_draft_file_actions(CrdPart *part);

/* Opens a copy, which has no file, at that step. */
void crd_edit_lesson(CrdPart *part, CrdLesson *lesson, guint index);
