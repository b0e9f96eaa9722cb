/* How each combo, at weight 1, fares against one range. A seat's figures are these times its own
 * weights, so they last while only that seat is repainted. */
#pragma once

#include "count/equity.h"

/* The figures of a combo that the seat cannot hold mean nothing, but are finite. */
typedef struct {
    CrdShowdown by_combo[CRD_N_COMBOS];
} CrdFacing;
