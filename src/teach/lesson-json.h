/* The lesson file's format, which docs/lessons.md describes. */
#pragma once

#include "teach/lesson.h"

/* Only the built-in lessons are in the program's catalogue of translations. */
typedef enum { CRD_LESSON_AS_WRITTEN, CRD_LESSON_TRANSLATED } CrdLessonLanguage;

/* Fills an empty lesson, whose array of steps exists. An error names the step and the member. */
bool crd_lesson_read_json(CrdLesson *lesson, const char *json, CrdLessonLanguage language,
                          CrdJob *job, GError **error);
