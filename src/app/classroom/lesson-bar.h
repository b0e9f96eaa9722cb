/* Plays a lesson: it sets each step's scenario and view, asks its question and reveals the answer.
 */
#pragma once

#include "app/model/model.h"
#include "teach/lesson.h"

#include <adwaita.h>

#define CRD_TYPE_LESSON_BAR (crd_lesson_bar_get_type())
G_DECLARE_FINAL_TYPE(CrdLessonBar, crd_lesson_bar, CRD, LESSON_BAR, AdwBin)

/* The model must outlive the widget's use. */
void crd_lesson_bar_bind(CrdLessonBar *self, CrdModel *model);

/* The user's scenario is set aside until NULL ends the lesson. */
void crd_lesson_bar_play(CrdLessonBar *self, CrdLesson *lesson);
CrdLesson *crd_lesson_bar_get_lesson(CrdLessonBar *self);

/* Reveals the answer if it is still hidden, and otherwise goes to the next step. */
void crd_lesson_bar_go_on(CrdLessonBar *self);
void crd_lesson_bar_go_back(CrdLessonBar *self);
