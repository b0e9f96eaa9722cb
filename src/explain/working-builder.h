/* Puts a working together. */
#pragma once

#include "explain/working.h"

/* These copy their texts, of which a name and a term's words may be NULL. */
CrdWorking *crd_working_new(const char *subject);
CrdDerivation *crd_working_add_route(CrdWorking *working, const char *name, double enumerated,
                                     double whole);
CrdTerm *crd_route_add_term(CrdDerivation *route, bool subtracted, const char *words);

/* Each adds one factor. */
CrdFactor *crd_term_add_number(CrdTerm *term, double number, const char *words); /* 0.5 is (5/10) */
void crd_term_add_enumerated(CrdTerm *term, double count, const char *words);
CrdFactor *crd_term_add_count(CrdTerm *term, CrdCount count, const char *words); /* of any size */
/* `formula` is in the calculator's language, in brackets if it is a sum. */
void crd_term_add_formula(CrdTerm *term, const char *formula, double value, const char *words);
void crd_term_add_one_in(CrdTerm *term, int parts, const char *words); /* (1/3) */
void crd_term_add_binomial(CrdTerm *term, int n, int k, const char *words);
/* C(n,k) to the power `times`, written as n where k is 1. */
void crd_term_add_choices(CrdTerm *term, int n, int k, int times, const char *words);
void crd_term_add_cards_left(CrdTerm *term, int left, int to_come);
