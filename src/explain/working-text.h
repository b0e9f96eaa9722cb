/* A working written out. */
#pragma once

#include "explain/working.h"
#include "words/numbers.h"

/* In the calculator's language, the same in every locale: "391*4*120". */
char *crd_derivation_expression(const CrdDerivation *derivation);

/* The same for a working's first route. Frees the working. */
char *crd_working_into_expression(CrdWorking *working);

/* In full, unless that takes more than six decimals. */
CrdFigure crd_working_number(double number);
/* The lone term of an estimate is its result, which needs saying only once. */
static inline guint crd_route_n_shown_terms(const CrdDerivation *route)
{
    return crd_route_is_drawn(route) && route->terms->len == 1 ? 0 : route->terms->len;
}

/* The same, but chances keep six decimals, so that a small term shows in their sum. */
CrdFigure crd_route_number(const CrdDerivation *route, double number);
CrdFigure crd_route_figure(const CrdDerivation *route); /* its value */
/* "= ", or "≈ " where a factor or the result is shown rounded. */
const char *crd_route_sign(const CrdDerivation *route);
/* "of 1,225 · 0.49%"; empty for a result that is the whole. */
CrdFigure crd_route_share(const CrdDerivation *route);

/* For the eye, in the locale's digits: "C(4,2)²", "391 × 4 × 120". */
char *crd_factor_typeset(const CrdFactor *factor);
char *crd_term_typeset(const CrdTerm *term);

/* What stands before the term at that place in a sum: "", "+ " or "− ". */
const char *crd_term_sign(const CrdTerm *term, guint index);

/* Says whether the route's value is the enumerated count. */
const char *crd_route_verdict(const CrdDerivation *route);

/* A ratio as it is read out: "41,402", "÷ 343,382", "= 20,701 / 171,691", "≈ 12.06%". */
typedef struct {
    CrdFigure figure;
    const char *words;
} CrdRatioStep;

enum { CRD_MOST_RATIO_STEPS = 4 };

/* Returns how many. */
int crd_ratio_steps(const CrdRatio *ratio, CrdRatioStep steps[static CRD_MOST_RATIO_STEPS]);
const char *crd_ratio_sign(const CrdRatio *ratio); /* "=", or "≈" for an estimate */

/* Every route, with its words and its result. */
char *crd_working_to_text(const CrdWorking *working);
char *crd_working_to_latex(const CrdWorking *working);
