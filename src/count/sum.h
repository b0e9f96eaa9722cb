/* Sums of deals at a table, which can pass what a double holds. */
#pragma once

#include "count/count.h"

#include <float.h>

/* One type for whole numbers and for weights, with 113 bits. Ten seats reach 2¹¹⁹ deals, but only
 * through seats with any two cards, whose factor gives every term the same low zero bits. The
 * arithmetic is done in software, so an inner loop adds up in doubles first. */
#if LDBL_MANT_DIG >= 113
typedef long double CrdSum;
#else
typedef __float128 CrdSum;
#endif

/* 95% of a normal distribution lies within so many standard deviations of its mean. */
#define CRD_Z_95 1.959964

typedef struct {
    CrdSum all;
    CrdSum matching;
} CrdDealTally;

/* The ways to give two of so many cards to each of so many seats. */
CrdSum crd_ways_to_seat(int n_seats, int n_cards);

/* For an exact `kind`. `store` keeps the digits, if any are needed. */
CrdCount crd_sum_count(CrdSum sum, CrdCountKind kind, GStringChunk *store);

/* The sums of an estimate are numbers of deals that were drawn independently. Its share has the
 * estimate for a part and 1 for a whole, or is 0 of 0 if none was drawn. */
CrdShare crd_sum_share(CrdSum part, CrdSum whole, CrdCountKind kind, GStringChunk *store);
