/* Named ranges in memory. A folder exists while some range's path goes through it. */
#pragma once

#include "platform/fault.h"

/* The folders, then the name, then NULL. Each part is any text that is not blank. */
typedef const char *const *CrdLibraryPath;

typedef struct {
    GStrv path;
    char *text;
} CrdLibraryEntry;

/* Equilab lets a range and a folder have the same path, so a path alone does not say which. */
typedef struct {
    CrdLibraryPath path;
    bool is_folder;
} CrdLibraryPlace;

size_t crd_library_path_length(CrdLibraryPath path);
/* The first `length` parts, and then `name` unless it is NULL. */
GStrv crd_library_path_new(CrdLibraryPath path, size_t length, const char *name);
/* For people: "Opens › Button". */
char *crd_library_path_describe(CrdLibraryPath path);
/* For hash tables: equal only if the paths are. */
char *crd_library_path_key(CrdLibraryPath path);
bool crd_library_path_check(CrdLibraryPath path, GError **error);

/* Whether the entry is that range, or is at any depth in that folder. */
bool crd_library_entry_is_at(const CrdLibraryEntry *entry, CrdLibraryPlace place);

/* An array of CrdLibraryEntry pointers that frees its entries. */
GPtrArray *crd_library_entries_new(void);
void crd_library_entries_add(GPtrArray *entries, CrdLibraryPath path, const char *text);

typedef struct {
    guint added;
    guint known; /* already there with the same text */
} CrdLibraryMerge;

/* Overwrites nothing: a range whose name is taken by another gets a number, and a notice. */
CrdLibraryMerge crd_library_entries_merge(GPtrArray *entries, const GPtrArray *incoming,
                                          GPtrArray *notices);
