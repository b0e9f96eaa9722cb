#include "count/weight-tiers.h"

#include <float.h>
#include <math.h>

static void take_heaviest(CrdRange *rest, int bits, CrdWeightTier *tier)
{
    double most = 0;
    for (int combo = 0; combo < CRD_N_COMBOS; combo++)
        most = MAX(most, rest->weights[combo]);
    int exponent = 0;
    if (frexp(most, &exponent) == 0.5)
        exponent--;
    tier->unit = MAX(ldexp(1, exponent - bits), DBL_TRUE_MIN);
    const double least = ldexp(1, exponent - bits + CRD_FEWEST_WEIGHT_BITS);
    for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
        if (rest->weights[combo] >= least) {
            tier->units[combo] = round(rest->weights[combo] / tier->unit);
            rest->weights[combo] = 0;
        }
    }
}

GArray *crd_weight_tiers(const CrdRange *range, int bits)
{
    g_assert(bits > CRD_FEWEST_WEIGHT_BITS && bits < DBL_MANT_DIG);
    GArray *tiers = g_array_new(FALSE, TRUE, sizeof(CrdWeightTier));
    CrdRange rest = *range;
    do {
        g_array_set_size(tiers, tiers->len + 1);
        take_heaviest(&rest, bits, &g_array_index(tiers, CrdWeightTier, tiers->len - 1));
    } while (!crd_range_is_empty(&rest));
    return tiers;
}
