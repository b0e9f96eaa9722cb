/* One thread's sums by cell, to which deals are added by their facts. */
#pragma once

#include "count/events/facts.h"
#include "count/sum.h"

enum { CRD_N_KEPT_COLUMNS = 1024 };

typedef struct {
    const CrdFacts *facts;
    CrdSum *sums;    /* in units */
    double *pending; /* not yet in those */
    double load;     /* at least their total */
    double most_load;

    /* For a search: which cells it wants, and whether any has had a deal. */
    const bool *wanted;
    bool found;

    /* The answers of the events' skeletons, each under its facts. */
    uint64_t columns[CRD_N_KEPT_COLUMNS];
} CrdCellSums;

void crd_cell_sums_init(CrdCellSums *sums, const CrdFacts *facts, CrdCountKind kind);
void crd_cell_sums_clear(CrdCellSums *sums);
/* Moves what is pending into the sums. */
void crd_cell_sums_spill(CrdCellSums *sums);

static inline int crd_cell_sums_find(CrdCellSums *sums, CrdFactSet set)
{
    /* The facts' bits move up past the answer's two, and one that marks the place as used. */
    const uint64_t key = (set & (((CrdFactSet)1 << sums->facts->first_digits[0]) - 1)) << 1 | 1;
    uint64_t *kept =
        &sums->columns[key * 0x9e3779b97f4a7c15 / (UINT64_MAX / CRD_N_KEPT_COLUMNS + 1)];
    if (G_UNLIKELY(*kept / CRD_CELLS_IN_ROW != key))
        *kept = key * CRD_CELLS_IN_ROW + crd_column_of_facts(sums->facts, set);
    return crd_row_of_facts(sums->facts, set) + (int)(*kept % CRD_CELLS_IN_ROW);
}

/* `deals` is above 0. */
static inline void crd_cell_sums_add(CrdCellSums *sums, int cell, double deals)
{
    if (G_UNLIKELY(sums->load + deals > sums->most_load))
        crd_cell_sums_spill(sums);
    sums->load += deals;
    sums->pending[cell] += deals;
    if (sums->wanted)
        sums->found |= sums->wanted[cell];
}
