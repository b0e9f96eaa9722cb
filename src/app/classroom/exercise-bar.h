/* Asks one exercise after another, marks the answers and keeps the score.
 *
 * Its "win." actions: "exercise" starts on the topics that its text names; "exercise-on" shows the
 * answer, or else the next question; "end-exercises"; and "class-set" opens the dialog. */
#pragma once

#include "app/widgets/part.h"
#include "teach/exercises/exercise.h"

#define CRD_TYPE_EXERCISE_BAR (crd_exercise_bar_get_type())
G_DECLARE_FINAL_TYPE(CrdExerciseBar, crd_exercise_bar, CRD, EXERCISE_BAR, CrdPart)

/* Ends any lesson. The user's scenario is set aside until the exercises end. */
void crd_exercise_bar_play(CrdExerciseBar *self, CrdTopicSet topics, uint32_t seed);
/* NULL unless one is on show. */
const CrdExercise *crd_exercise_bar_get_exercise(CrdExerciseBar *self);

/* The topics, and the class set. It is a CrdMenuMaker. */
GMenuModel *crd_exercises_menu_new(const char *subject);
