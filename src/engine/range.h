/* A range gives each combo a weight from 0 to 1. */
#pragma once

#include "combo.h"

typedef struct {
    double weights[CRD_N_COMBOS];
} CrdRange;

/* Every combo, at weight 1. */
void crd_range_fill(CrdRange *range);

/* Drops the combos that hold a card outside `available`. */
void crd_range_keep_within(CrdRange *range, CrdCardSet available);

/* Drops the combos that lack one of `held`. */
void crd_range_keep_holding(CrdRange *range, CrdCardSet held);
