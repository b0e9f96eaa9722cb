/* A lesson as it is written: a short run of steps, each of which is counted when it is needed. */
#pragma once

#include "platform/text-file.h"
#include "teach/lesson-step.h"

enum { CRD_MOST_LESSON_STEPS = 200 };

/* Once its steps are added it is immutable, and may be shared between threads. */
typedef struct {
    char *title;
    char *summary;
    GArray *steps; /* of CrdLessonStep; a lesson that is played or printed has at least one */
} CrdLesson;

/* Both copy what they are given, and check nothing. */
CrdLesson *crd_lesson_new(const char *title, const char *summary);
void crd_lesson_add_step(CrdLesson *lesson, const CrdLessonStep *step);

CrdLesson *crd_lesson_ref(CrdLesson *lesson);
void crd_lesson_unref(CrdLesson *lesson);

static inline const CrdLessonStep *crd_lesson_step(const CrdLesson *lesson, guint index)
{
    return &g_array_index(lesson->steps, CrdLessonStep, index);
}

/* As crd_lesson_step_fill, and an error names the step too. */
CrdFilledStep *crd_lesson_fill_step(const CrdLesson *lesson, guint index, CrdMemo *memo,
                                    CrdJob *job, GError **error);
/* Every step in turn, as an array of CrdFilledStep that frees them. */
GPtrArray *crd_lesson_fill(const CrdLesson *lesson, CrdJob *job, GError **error);

/* The view in which a step asks its question: nothing on its page gives the answer away. */
CrdView crd_lesson_asking_view(const CrdLesson *lesson, guint index);
/* The view in which it shows its result, and nothing that a later step asks. */
CrdView crd_lesson_answering_view(const CrdLesson *lesson, guint index,
                                  const CrdFilledStep *filled);

typedef struct {
    const char *name; /* as --lesson takes it */
    char *title;
    char *summary;
} CrdLessonEntry;

/* An array of CrdLessonEntry that frees its entries: the built-in lessons, in order. */
GArray *crd_builtin_lessons(void);

/* Neither counts anything. The first takes a built-in lesson's name, which it gives in the user's
 * language, or the path of a file. */
CrdLesson *crd_lesson_open(const char *name_or_path, GError **error);
CrdLesson *crd_lesson_from_text_file(const CrdTextFile *file, GError **error);
/* For the editor: it may lack a title or steps, and its figures may be faulty. */
CrdLesson *crd_lesson_from_unfinished_text(const char *text, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdLesson, crd_lesson_unref)
