/* Opening lessons: those that are compiled in, from data/lessons, and a teacher's own files. */
#pragma once

#include "platform/text-file.h"
#include "teach/lesson.h"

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
