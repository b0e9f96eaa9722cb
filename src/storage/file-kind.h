/* What a file that is opened or dropped holds. */
#pragma once

#include "platform/text-file.h"

#define CRD_SCENARIO_EXTENSION ".cardinality"
#define CRD_SCENARIO_FORMAT "cardinality-scenario"
#define CRD_LESSON_EXTENSION ".cardinality-lesson"
#define CRD_LESSON_FORMAT "cardinality-lesson"

typedef enum { CRD_FILE_SCENARIO, CRD_FILE_LESSON, CRD_FILE_HISTORY, CRD_FILE_RANGE } CrdFileKind;

/* By its text, or by its name where the text is NULL or too damaged to tell, so that the right
 * reader explains the fault. It reads nothing. */
CrdFileKind crd_file_kind(const char *path, const char *text);

/* Reads a file of any kind, up to the limit of its kind. */
CrdTextFile *crd_any_file_read(const char *path, GError **error);
