/* One reading or change of the range library. Only these touch the library, on a thread and one at
 * a time; the window shows what the last of them found. */
#pragma once

#include "storage/range-library.h"

#include <glib-object.h>

typedef enum {
    CRD_LIBRARY_READ,
    CRD_LIBRARY_SAVE,
    CRD_LIBRARY_MOVE,
    CRD_LIBRARY_DELETE,
    CRD_LIBRARY_UNDO,
    CRD_LIBRARY_IMPORT
} CrdLibraryVerb;

/* It owns its strings and arrays. */
typedef struct {
    CrdLibraryVerb verb;
    GStrv from; /* what to move or delete */
    bool from_folder;
    GStrv to;   /* where to save or move */
    char *text; /* the range to save, or the path of the file to import */
    CrdLibraryClash clash;
    CrdTextFile *ini; /* that file, if it has been read already */
    const char *then; /* an action of the window to activate afterwards, or NULL; not owned */

    CrdRangeLibrary *library;
    GObject *owner; /* held, to keep the library alive */

    /* The outcome. */
    GPtrArray *entries;
    char *notices;
    char *summary; /* of an import */
    bool can_undo;
    bool took_away; /* a range was replaced or deleted */
} CrdLibraryTask;

/* The work of a CrdFileTask, and its `free_data`. */
bool crd_library_task_work(void *data, GError **error);
void crd_library_task_free(void *data);
