/* Equilab's library of named ranges. */
#pragma once

#include "platform/fault.h"

typedef struct {
    GStrv path; /* the folders, then the name */
    char *text; /* the range, not yet read */
    int line;
    size_t offset; /* of `text` in the library */
} CrdEquilabEntry;

bool crd_is_equilab_library(const char *text);

/* An array of CrdEquilabEntry that frees its entries. */
GArray *crd_read_equilab_library(const char *text, GError **error);
