/* One step of a lesson: as it is written, and with its figures counted. */
#pragma once

#include "count/job.h"
#include "count/memo.h"
#include "question/view.h"
#include "teach/placeholders.h"

/* Its texts are plain, with placeholders in braces. Any may be empty, and none is NULL. */
typedef struct {
    CrdScenario scenario;
    CrdView view; /* its selection is the mark that the step points at */
    char *text;
    char *question;
    char *answer;
    char *result;      /* the answer in one figure or word; empty to take a figure from `answer` */
    bool reveals_page; /* its author knows that the page answers no later step */
} CrdLessonStep;

/* A text that is NULL in `step` is empty in the copy. */
CrdLessonStep crd_lesson_step_copy(const CrdLessonStep *step);
void crd_lesson_step_clear(CrdLessonStep *step);

/* Finds the faults that need no count, so it is quick. An error names the member. */
bool crd_lesson_step_check(const CrdLessonStep *step, GError **error);

/* Plain text, with the figures filled in. Any may be empty. */
typedef struct {
    char *text;
    char *question;
    char *answer;
    char *result;           /* "1/33" */
    CrdLessonFigure figure; /* the result as an exact number, where it has one */
} CrdFilledStep;

/* It counts, and checks that the page has the step's marks, so it belongs on a thread. `memo` and
 * `job` may be NULL; a stopped job fails with G_IO_ERROR_CANCELLED. An error names the member. */
CrdFilledStep *crd_lesson_step_fill(const CrdLessonStep *step, CrdMemo *memo, CrdJob *job,
                                    GError **error);
void crd_filled_step_free(CrdFilledStep *filled);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CrdLessonStep, crd_lesson_step_clear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdFilledStep, crd_filled_step_free)
