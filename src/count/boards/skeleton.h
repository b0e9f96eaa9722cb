/* An event cut into parts that can each be decided at once, and the operators that join them. */
#pragma once

#include "core/event.h"

typedef struct CrdSkeleton CrdSkeleton;
struct CrdSkeleton {
    CrdTestKind kind; /* an operator, unless it has no operands */
    int part;         /* then its place among the parts */
    CrdSkeleton *operands;
    CrdSkeleton *next;
};

enum { CRD_STANDS_ALONE = -1 };

/* What a test that is no operator is about. Tests with one subject stay together as one part. */
typedef int (*CrdSubjectOf)(const CrdTest *test, const CrdScenario *scenario);

/* Appends the parts, as new tests, to `parts`. A NULL test gives NULL. */
CrdSkeleton *crd_skeleton_new(const CrdTest *test, CrdSubjectOf subject_of,
                              const CrdScenario *scenario, GPtrArray *parts);
void crd_skeleton_free(CrdSkeleton *skeleton);

/* From a bit for each part that holds. NULL holds. */
bool crd_skeleton_holds(const CrdSkeleton *skeleton, uint64_t parts);

/* Any one of its tests that are no operators. */
const CrdTest *crd_test_first_leaf(const CrdTest *test);
