/* Plays a lesson: it sets each step's scenario and view, asks its question and reveals the answer.
 */
#pragma once

#include "app/widgets/part.h"
#include "teach/lesson.h"

#define CRD_TYPE_LESSON_BAR (crd_lesson_bar_get_type())
G_DECLARE_FINAL_TYPE(CrdLessonBar, crd_lesson_bar, CRD, LESSON_BAR, CrdPart)

/* The user's scenario is set aside until NULL ends the lesson. */
void crd_lesson_bar_play(CrdLessonBar *self, CrdLesson *lesson);
CrdLesson *crd_lesson_bar_get_lesson(CrdLessonBar *self);
/* Both need a lesson. Steps count from 0. */
guint crd_lesson_bar_get_index(CrdLessonBar *self);
void crd_lesson_bar_go_to(CrdLessonBar *self, guint index);

/* Reveals the answer if it is still hidden, and otherwise goes to the next step. */
void crd_lesson_bar_go_on(CrdLessonBar *self);
void crd_lesson_bar_go_back(CrdLessonBar *self);
