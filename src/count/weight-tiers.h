/* A range in fixed point. A count that subtracts must not round, or what cannot happen would count
 * a little more or less than 0. So it runs on whole numbers, once for each tier of weights of like
 * size. Nearly every range has one tier. */
#pragma once

#include "core/range.h"

/* Each weight keeps so many bits, so that even a product of two holds to 1e-9. */
enum { CRD_FEWEST_WEIGHT_BITS = 31 };

typedef struct {
    double unit;                /* the weight that 1 stands for: a power of two */
    double units[CRD_N_COMBOS]; /* whole numbers, and 0 outside the tier */
} CrdWeightTier;

/* An array of at least one CrdWeightTier, in which no combo has more than 2^bits units. */
GArray *crd_weight_tiers(const CrdRange *range, int bits);
