/* What every count of a table is given, besides its question. */
#pragma once

#include "count/job.h"
#include "count/memo.h"
#include "count/precision.h"

typedef struct {
    CrdPrecision precision;
    CrdMemo *memo;    /* may be NULL */
    const char *name; /* under which the memo keeps the answer */
    CrdJob *job;      /* may be NULL */
} CrdCounting;
