/* How exact a count is asked to be, and how its figures were then come by. */
#pragma once

#include "count/count.h"

#include <stdint.h>

typedef enum {
    CRD_METHOD_AUTO, /* exact, unless the model of the cost expects more than CRD_AUTO_SECONDS */
    CRD_METHOD_EXACT,
    CRD_METHOD_ESTIMATE,
} CrdMethod;

enum { CRD_AUTO_SECONDS = 10, CRD_MOST_EXACT_SECONDS = 24 * 60 * 60 };

typedef struct {
    CrdMethod method;
    uint32_t seed;
    double margin; /* an estimate goes on until no share's 95% interval reaches further than this */
} CrdPrecision;

#define CRD_DEFAULT_PRECISION ((CrdPrecision){CRD_METHOD_AUTO, 1, 0.0005})

static inline bool crd_precision_equal(CrdPrecision a, CrdPrecision b)
{
    return a.method == b.method && a.seed == b.seed && a.margin == b.margin;
}

typedef enum {
    CRD_VERDICT_ANSWERED,    /* which includes an exact count of no deals */
    CRD_VERDICT_TOO_LONG,    /* it must be exact, and would take more than CRD_MOST_EXACT_SECONDS */
    CRD_VERDICT_RARE_FIT,    /* the seats and the board fit together too seldom to draw deals */
    CRD_VERDICT_TOO_TANGLED, /* the sets that a plain draw counts overlap in too many ways */
} CrdVerdict;

typedef struct {
    CrdCountKind kind;
    CrdVerdict verdict;   /* unless it is answered, every figure is 0 */
    bool provisional;     /* a hurried job's first estimate; an unhurried one would replace it */
    bool short_of_margin; /* an estimate that used up its time first. Its margins are still true */
    double exact_seconds; /* what the model of the cost expects of an exact count */
} CrdProvenance;
