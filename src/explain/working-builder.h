/* Puts a working together. A pointer stays valid until the next addition at its own level. */
#pragma once

#include "explain/working.h"

/* An expression that binds like one factor, and its value. */
typedef struct {
    char text[96];
    double value;
} CrdFormula;

CrdFormula crd_formula_number(double number); /* a weight becomes a fraction */
CrdFormula crd_formula_choose(int n, int k);
CrdFormula crd_formula_power(CrdFormula base, int exponent);

/* These copy their texts, any of which may be NULL but the subject. */
CrdWorking *crd_working_new(const char *subject);
CrdDerivation *crd_working_add_route(CrdWorking *working, const char *name, double enumerated,
                                     double whole);
CrdTerm *crd_route_add_term(CrdDerivation *route, bool subtracted, const char *words);
CrdFactor *crd_term_add_factor(CrdTerm *term, CrdFormula formula, const char *words);

/* Works out the value of each term and route from the factors. */
void crd_working_finish(CrdWorking *working);
