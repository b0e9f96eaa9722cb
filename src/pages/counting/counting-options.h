#pragma once

#include "report/page.h"

enum { CRD_MOST_THINGS = 1000 };

/* k chosen from n, with 0 ≤ k ≤ n ≤ CRD_MOST_THINGS. */
typedef struct {
    int n;
    int k;
    bool ordered;
} CrdChoice;

CRD_DEFINE_OPTIONS(CrdChoice, counting, CRD_PAGE_COUNTING)

extern const CrdOptionsInfo crd_counting_options_info;

/* The nearest choice that is within the bounds. */
CrdChoice crd_choice_clamped(CrdChoice choice);
