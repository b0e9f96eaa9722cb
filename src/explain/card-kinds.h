/* The fewest kinds of cards that an event tells apart, and which numbers of each kind do it. Both
 * depend on what the event means, and not on how it is written. */
#pragma once

#include "explain/splits.h"

/* NULL if a range takes part, or if there are too many kinds, or too many deals to find them. */
CrdKinds *crd_kinds_find(const CrdDealsWith *deals);
void crd_kinds_free(CrdKinds *kinds);

/* A coarser look at the splits: the kinds in groups, on some of the stages. */
typedef struct {
    uint8_t group_of[CRD_MOST_KINDS];
    int n_groups;
    unsigned stages; /* a bit for each */
} CrdGrouping;

/* Gives the splits that look alike one number, from 0 in their order. Returns how many differ. */
int crd_kinds_group(const CrdKinds *kinds, const CrdGrouping *grouping, uint16_t *numbers);

static inline const CrdSplit *crd_kinds_split(const CrdKinds *kinds, guint index)
{
    return &g_array_index(kinds->splits, CrdSplit, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdKinds, crd_kinds_free)
