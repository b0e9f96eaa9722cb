/* Short sums that count the splits which pass. Each term is a product of binomials. */
#pragma once

#include "explain/card-kinds.h"

/* The deals that have as many cards of each group as `like` has, on the grouping's stages. */
typedef struct {
    int times; /* negative where they are taken away */
    CrdGrouping grouping;
    const CrdSplit *like;
} CrdProduct;

typedef enum {
    CRD_SUM_DIRECT,     /* of cases that do not overlap */
    CRD_SUM_COMPLEMENT, /* all the deals, less such cases */
    CRD_SUM_ABSENCES,   /* inclusion and exclusion over which kinds are missing */
    CRD_SUM_OVERLAPS,   /* cases that overlap, less what was counted twice or wrongly */
    CRD_N_SUMS,
} CrdSumKind;

/* Which cases a search may use: those of one kind or of every kind, or also of kinds in groups.
 * Neither always gives the shorter sum. */
typedef enum { CRD_CASES_PLAIN, CRD_CASES_ANY, CRD_N_CASE_SETS } CrdCaseSet;

/* Arrays of CrdProduct, which point into the kinds. NULL where that way finds no short sum. */
typedef struct {
    GArray *sums[CRD_N_SUMS][CRD_N_CASE_SETS];
} CrdKindSums;

CrdKindSums crd_kind_sums_find(const CrdKinds *kinds);
void crd_kind_sums_clear(CrdKindSums *sums);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CrdKindSums, crd_kind_sums_clear)
