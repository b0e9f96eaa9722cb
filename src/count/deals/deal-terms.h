/* Inclusion and exclusion over a board's cards. The weight of the holdings that avoid a board is a
 * constant, plus a term for each of its cards, plus a term for each two of them. The terms are in
 * fixed point, so that they cancel exactly. */
#pragma once

#include "count/weight-bands.h"

enum { CRD_TERM_WEIGHT_BITS = 52 };

/* Fills the slots past the street. All its terms are 0. */
enum { CRD_NO_CARD = CRD_N_CARDS, CRD_N_TERM_CARDS };

/* Holds the product of two ranges' weights. */
__extension__ typedef __int128 CrdWide;

typedef struct {
    int64_t constant;
    int64_t single[CRD_N_TERM_CARDS];
    int64_t pair[CRD_N_TERM_CARDS][CRD_N_TERM_CARDS];
} CrdRangeTerms;

/* The same for the pairs of holdings, one from each of two ranges, that share a card. These also
 * have a term for each three cards, which is cheaper to work out than to keep. */
typedef struct {
    CrdWide constant;
    CrdWide single[CRD_N_TERM_CARDS];
    CrdWide pair[CRD_N_TERM_CARDS][CRD_N_TERM_CARDS];
} CrdClashTerms;

void crd_range_terms_init(CrdRangeTerms *terms, const CrdWeightBand *band);
void crd_clash_terms_init(CrdClashTerms *terms, const CrdRangeTerms *u, const CrdRangeTerms *v);

static inline CrdWide crd_clash_triple(const CrdRangeTerms *u, const CrdRangeTerms *v, CrdCard a,
                                       CrdCard b, CrdCard c)
{
    return -((CrdWide)u->pair[a][b] * (v->pair[a][c] + v->pair[b][c]) +
             (CrdWide)u->pair[a][c] * (v->pair[a][b] + v->pair[b][c]) +
             (CrdWide)u->pair[b][c] * (v->pair[a][b] + v->pair[a][c]));
}
