#include "count/events/cell-sums.h"

#include <math.h>

void crd_cell_sums_init(CrdCellSums *sums, const CrdFacts *facts, CrdCountKind kind)
{
    *sums = (CrdCellSums){facts, g_new0(CrdSum, facts->n_cells), g_new0(double, facts->n_cells),
                          .most_load = kind == CRD_COUNT_WHOLE ? 0x1p52 : (double)INFINITY};
}

void crd_cell_sums_clear(CrdCellSums *sums)
{
    g_free(sums->sums);
    g_free(sums->pending);
}

void crd_cell_sums_spill(CrdCellSums *sums)
{
    for (int cell = 0; sums->load > 0 && cell < sums->facts->n_cells; cell++) {
        if (sums->pending[cell] != 0)
            sums->sums[cell] += sums->pending[cell];
        sums->pending[cell] = 0;
    }
    sums->load = 0;
}
