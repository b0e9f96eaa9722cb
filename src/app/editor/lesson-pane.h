/* What the lesson editor shows: the heading, the list of steps, and the step in hand. */
#pragma once

#include "app/widgets/part.h"

#define CRD_TYPE_LESSON_PANE (crd_lesson_pane_get_type())
G_DECLARE_FINAL_TYPE(CrdLessonPane, crd_lesson_pane, CRD, LESSON_PANE, CrdPart)

/* Unfolds it, and gives the focus to the step's first text. */
void crd_lesson_pane_begin(CrdLessonPane *self);
/* Folds it away for the cards, or unfolds it. */
void crd_lesson_pane_switch(CrdLessonPane *self);
