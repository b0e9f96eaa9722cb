/* The user's named ranges, in a file that several windows and processes share.
 *
 * Each change takes a lock, reads the file again, and replaces it atomically. One that fails leaves
 * the file as it was. A missing file stands for the built-in ranges, a damaged one is set aside
 * with a notice, and one of a newer format is an error. */
#pragma once

#include "storage/library-entries.h"
#include "storage/library-import.h"

typedef struct CrdRangeLibrary CrdRangeLibrary;

/* In the user's data folder. */
char *crd_range_library_default_file(void);

/* Has no entries until it is refreshed or changed. */
CrdRangeLibrary *crd_range_library_new(const char *file);
void crd_range_library_free(CrdRangeLibrary *library);

bool crd_range_library_refresh(CrdRangeLibrary *library, GError **error);
/* Of CrdLibraryEntry, as last read or written. The next refresh or change frees them. */
const GPtrArray *crd_range_library_entries(const CrdRangeLibrary *library);
/* What the user has yet to be told, one notice a line, or NULL. */
char *crd_range_library_take_notices(CrdRangeLibrary *library);

typedef enum { CRD_LIBRARY_KEEP_OLD, CRD_LIBRARY_REPLACE_OLD } CrdLibraryClash;

/* A name that is taken, and kept, is G_FILE_ERROR_EXIST. */
bool crd_range_library_save(CrdRangeLibrary *library, CrdLibraryPath path, const char *text,
                            CrdLibraryClash clash, GError **error);

/* Renames or moves. A folder joins one that is already at `to`, unless two ranges would clash. */
bool crd_range_library_move(CrdRangeLibrary *library, CrdLibraryPlace from, CrdLibraryPath to,
                            GError **error);

bool crd_range_library_delete(CrdRangeLibrary *library, CrdLibraryPlace place, GError **error);

/* Brings back what the latest deletion or replacement through this object took away. It overwrites
 * nothing that has been written since: the old range then gets a number, and a notice. */
bool crd_range_library_undo(CrdRangeLibrary *library, GError **error);
guint crd_range_library_n_undoable(const CrdRangeLibrary *library);

typedef struct {
    CrdLibraryMerge merge;
    guint unread; /* each has a notice */
} CrdLibraryImport;

/* Adds the ranges of an Equilab .ini. */
bool crd_range_library_import(CrdRangeLibrary *library, const CrdTextFile *ini,
                              CrdLibraryImport *outcome, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdRangeLibrary, crd_range_library_free)
