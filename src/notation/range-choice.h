/* Picking one range from a text that holds several. */
#pragma once

#include "platform/fault.h"

typedef struct {
    const char *name; /* its path or a tail of it; NULL for none */
    guint number;     /* or its place among the names, from 1; 0 for none */
    GPtrArray *names; /* filled in: what the text offers. NULL if it has no names */
} CrdRangeChoice;

/* Takes the array of names, with / between the parts of each, and finds the chosen one. A single
 * range needs no choice. The error lists the names. */
bool crd_range_choose(CrdRangeChoice *choice, GPtrArray *names, guint *index, GError **error);
