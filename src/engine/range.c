#include "range.h"

void crd_range_fill(CrdRange *range)
{
    for (int combo = 0; combo < CRD_N_COMBOS; combo++)
        range->weights[combo] = 1;
}

void crd_range_keep_within(CrdRange *range, CrdCardSet available)
{
    for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
        if (crd_combo_cards(combo) & ~available)
            range->weights[combo] = 0;
    }
}

void crd_range_keep_holding(CrdRange *range, CrdCardSet held)
{
    for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
        if (held & ~crd_combo_cards(combo))
            range->weights[combo] = 0;
    }
}
