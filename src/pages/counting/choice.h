/* The numbers that go with k things chosen from n, and the marks that show them. */
#pragma once

#include "pages/counting/counting-options.h"
#include "question/view.h"
#include "report/chart.h"
#include "words/numbers.h"

typedef enum {
    CRD_QUANTITY_ALL_ORDERS,   /* n! */
    CRD_QUANTITY_PERMUTATIONS, /* P(n,k) */
    CRD_QUANTITY_ORDERS,       /* k! */
    CRD_QUANTITY_COMBINATIONS, /* C(n,k) */
    CRD_N_QUANTITIES,
} CrdQuantity;

/* The quantity that answers the question. */
CrdQuantity crd_choice_answer(CrdChoice choice);

/* `store` keeps its digits. */
CrdCount crd_quantity_count(CrdQuantity quantity, CrdChoice choice, GStringChunk *store);
/* Of the part. Past 15 digits it is "≈ 8.07 × 10⁶⁷". */
CrdFigure crd_format_quantity(CrdShare share);
/* In the calculator's language: "C(52,5)". */
CrdFigure crd_quantity_formula(CrdQuantity quantity, CrdChoice choice);

/* Its label is the formula. A NULL key is the quantity's own. */
CrdMark *crd_add_quantity_mark(CrdChart *chart, const char *key, CrdQuantity quantity,
                               CrdChoice choice);

/* Its values are text in every format, whatever their size. */
CrdTable *crd_quantity_table_new(void);
void crd_table_add_quantity(CrdTable *table, CrdQuantity quantity, CrdChoice choice);

/* Steps to the next order, as a dictionary would list them. False after the last. */
bool crd_next_order(int *things, int length);
