#include "count/deals/deal-terms.h"

#include <float.h>
#include <math.h>

/* 1,326 weights of this many bits fit 63 bits, and the product of two such sums fits 127. */
enum { WEIGHT_BITS = 52 };
/* The least weight of a band keeps 32 bits, so a product of two holds to 3e-10. */
static const double least_units = 0x1p32;

static double choose_unit(const CrdRange *range)
{
    double largest = 0;
    for (int combo = 0; combo < CRD_N_COMBOS; combo++)
        largest = MAX(largest, range->weights[combo]);
    int exponent = 0;
    (void)frexp(largest, &exponent);
    return MAX(ldexp(1, MIN(exponent, 0) - WEIGHT_BITS), DBL_TRUE_MIN);
}

void crd_range_terms_take_band(CrdRangeTerms *terms, CrdRange *range)
{
    *terms = (CrdRangeTerms){.unit = choose_unit(range)};
    for (int a = 0; a < CRD_N_CARDS; a++) {
        for (int b = 0; b < a; b++) {
            double *weight = &range->weights[crd_combo(a, b)];
            if (*weight < least_units * terms->unit && terms->unit > DBL_TRUE_MIN)
                continue;
            const int64_t units = llround(*weight / terms->unit);
            *weight = 0;
            terms->constant += units;
            terms->single[a] -= units;
            terms->single[b] -= units;
            terms->pair[a][b] = terms->pair[b][a] = units;
        }
    }
}

/* The clashes are a sum, over each card c off the board, of the weight that u has left with c times
 * the weight that v has left with c. That counts equal holdings twice, so they come off once. These
 * are the terms of that sum, multiplied out. */
void crd_clash_terms_init(CrdClashTerms *terms, const CrdRangeTerms *u, const CrdRangeTerms *v)
{
    *terms = (CrdClashTerms){0};
    for (int a = 0; a < CRD_N_CARDS; a++) {
        const CrdWide both_hold = (CrdWide)u->single[a] * v->single[a];
        terms->constant += both_hold;
        terms->single[a] -= both_hold;
        for (int b = 0; b < a; b++) {
            const CrdWide equal = (CrdWide)u->pair[a][b] * v->pair[a][b];
            const CrdWide at_a =
                (CrdWide)u->single[a] * v->pair[a][b] + (CrdWide)v->single[a] * u->pair[a][b];
            const CrdWide at_b =
                (CrdWide)u->single[b] * v->pair[a][b] + (CrdWide)v->single[b] * u->pair[a][b];
            CrdWide elsewhere = 0;
            for (int c = 0; c < CRD_N_CARDS; c++)
                elsewhere +=
                    (CrdWide)u->pair[a][c] * v->pair[b][c] + (CrdWide)u->pair[b][c] * v->pair[a][c];
            terms->constant -= equal;
            terms->single[a] += at_b + 2 * equal;
            terms->single[b] += at_a + 2 * equal;
            terms->pair[a][b] = terms->pair[b][a] = elsewhere - at_a - at_b - 3 * equal;
        }
    }
}
