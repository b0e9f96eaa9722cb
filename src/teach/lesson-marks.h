/* Whether a step points at things that its page really shows. */
#pragma once

#include "count/memo.h"
#include "teach/lesson.h"

/* The error names the member of the view, and what it could have named. */
bool crd_lesson_step_check_marks(const CrdLessonStep *step, CrdMemo *memo, CrdJob *job,
                                 GError **error);
