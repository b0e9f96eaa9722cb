#include "count/weight-bands.h"

#include <float.h>
#include <math.h>

static void take_heaviest(CrdRange *rest, int bits, CrdWeightBand *band)
{
    double most = 0;
    for (int combo = 0; combo < CRD_N_COMBOS; combo++)
        most = MAX(most, rest->weights[combo]);
    int exponent = 0;
    if (frexp(most, &exponent) == 0.5)
        exponent--;
    band->unit = MAX(ldexp(1, exponent - bits), DBL_TRUE_MIN);
    const double least = ldexp(1, exponent - bits + CRD_FEWEST_WEIGHT_BITS);
    for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
        if (rest->weights[combo] >= least) {
            band->units[combo] = round(rest->weights[combo] / band->unit);
            rest->weights[combo] = 0;
        }
    }
}

GArray *crd_weight_bands(const CrdRange *range, int bits)
{
    g_assert(bits > CRD_FEWEST_WEIGHT_BITS && bits < DBL_MANT_DIG);
    GArray *bands = g_array_new(FALSE, TRUE, sizeof(CrdWeightBand));
    CrdRange rest = *range;
    do {
        g_array_set_size(bands, bands->len + 1);
        take_heaviest(&rest, bits, &g_array_index(bands, CrdWeightBand, bands->len - 1));
    } while (!crd_range_is_empty(&rest));
    return bands;
}
