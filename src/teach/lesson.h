/* A lesson: a short run of steps, read from a data file. */
#pragma once

#include "count/job.h"
#include "platform/text-file.h"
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

typedef struct {
    const char *name; /* as --lesson takes it */
    char *title;
} CrdLessonEntry;

/* An array of CrdLessonEntry that frees its entries: the built-in lessons, in order. It counts
 * nothing. */
GArray *crd_builtin_lessons(void);

/* Both count the figures, so they belong on a thread; `job` may be NULL, and a stopped one fails
 * with G_IO_ERROR_CANCELLED. The first takes a built-in lesson's name, or the path of a file. */
CrdLesson *crd_lesson_open(const char *name_or_path, CrdJob *job, GError **error);
CrdLesson *crd_lesson_from_text_file(const CrdTextFile *file, CrdJob *job, GError **error);

/* Once read it is immutable, and may be shared between threads. */
CrdLesson *crd_lesson_ref(CrdLesson *lesson);
void crd_lesson_unref(CrdLesson *lesson);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdLesson, crd_lesson_unref)
