/* Equilab's library of named ranges. */
#pragma once

#include "notation/lines.h"

typedef struct {
    GStrv path;     /* the folders, then the name */
    CrdSlice range; /* not yet read */
    int line;
} CrdEquilabEntry;

/* Both take valid UTF-8. */
bool crd_is_equilab_library(const char *text);

/* An array of CrdEquilabEntry that frees its entries. */
GArray *crd_read_equilab_library(const char *text, GError **error);
