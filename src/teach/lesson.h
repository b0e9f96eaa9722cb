/* A lesson: a short run of steps, read from a data file. */
#pragma once

#include "count/job.h"
#include "question/view.h"

typedef struct {
    CrdScenario scenario;
    CrdView view; /* its selection is the mark that the step points at */
    /* Plain text in the user's language, with the engine's figures filled in. Any may be empty. */
    char *text;
    char *question;
    char *answer;
} CrdLessonStep;

typedef struct {
    char *title;
    char *summary;
    GArray *steps; /* of CrdLessonStep; never empty */
} CrdLesson;

/* With no title and no steps, for its reader to fill. */
CrdLesson *crd_lesson_new(void);

/* Once read it is immutable, and may be shared between threads. */
CrdLesson *crd_lesson_ref(CrdLesson *lesson);
void crd_lesson_unref(CrdLesson *lesson);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdLesson, crd_lesson_unref)
