#include "count/deals/deal-terms.h"

_Static_assert(CRD_N_COMBOS <= INT64_MAX >> CRD_TERM_WEIGHT_BITS,
               "a range's weight fits 63 bits, and so a product of two fits a CrdWide");

void crd_range_terms_init(CrdRangeTerms *terms, const CrdWeightBand *band)
{
    *terms = (CrdRangeTerms){0};
    for (int a = 0; a < CRD_N_CARDS; a++) {
        for (int b = 0; b < a; b++) {
            const int64_t units = (int64_t)band->units[crd_combo(a, b)];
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
