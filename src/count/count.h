/* A count as it leaves the engine. The kernels keep their doubles and integers, and convert here.
 */
#pragma once

#include <glib.h>
#include <gmp.h>
#include <stdbool.h>

typedef enum {
    CRD_COUNT_WHOLE,    /* exact, and of any size */
    CRD_COUNT_WEIGHTED, /* a sum of weights or a quotient, which holds to nine digits */
    CRD_COUNT_ESTIMATE,
} CrdCountKind;

/* A plain value, whose zero is an exact 0. It borrows its digits. */
typedef struct {
    CrdCountKind kind;
    double value;  /* the nearest double, which is infinite past 10³⁰⁸; NaN for no figure */
    double margin; /* of an estimate: the half-width of its 95% interval */
    const char *digits; /* of a whole count that a double cannot hold; otherwise NULL */
} CrdCount;

/* With a whole of 0 there is no figure. Only the part may be an estimate. */
typedef struct {
    CrdCount part;
    CrdCount whole;
} CrdShare;

/* A kernel's sum. It must be below 2⁵³, where a double starts to skip whole numbers. */
CrdCount crd_count(double sum);
/* `store` keeps the digits, if any are needed. */
CrdCount crd_count_whole(const mpz_t value, GStringChunk *store);
CrdCount crd_count_weighted(double value);
CrdCount crd_count_estimated(double value, double margin);

/* `to` − `from`, which may be negative. It is 0 where rounding could explain it. */
CrdCount crd_count_difference(CrdCount from, CrdCount to, GStringChunk *store);

/* Of two of a kernel's sums. */
CrdShare crd_share(double part, double whole);
CrdShare crd_share_of_one(CrdCount part);
CrdShare crd_fraction(double fraction);
/* The part ÷ the whole, with its margin. */
CrdCount crd_share_quotient(CrdShare share);
