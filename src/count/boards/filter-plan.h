/* A filter rewritten for quick evaluation: a flat list of steps, all of which a board must pass. */
#pragma once

#include "core/filter.h"
#include "count/boards/board-catalog.h"

typedef enum {
    CRD_STEP_RANK,  /* value 1 is that the board has it, and 0 that it has not */
    CRD_STEP_CARD,  /* likewise */
    CRD_STEP_CARDS, /* value 1 is that it has any of them */
    CRD_STEP_SUITS, /* tests that look at no rank, so that the same suitings pass in every group */
    CRD_STEP_CARDS_OR_SUITS, /* passes with any of the cards, or one of the suitings */
    CRD_STEP_DIMENSION,
    CRD_STEP_COUNT,   /* its values are numbers of cards */
    CRD_STEP_NOT_ALL, /* the one operator: passes when one of its operands fails */
} CrdStepKind;

enum { CRD_IF_ABSENT = 1 << 0, CRD_IF_PRESENT = 1 << 1 };

typedef struct {
    CrdStepKind kind;
    int subject;      /* the rank, card or dimension */
    CrdCardSet cards; /* of a test of one card or more */
    CrdCardSet counted;
    CrdValueSet values;   /* those that pass */
    CrdSuitings suitings; /* those that pass a test of suits */
    int end;              /* the index after its operands, which follow it */
} CrdStep;

typedef struct {
    CrdStep *steps; /* the caller's to free */
    int n_steps;
    int depth; /* of the operators */
} CrdFilterPlan;

CrdFilterPlan crd_filter_plan(const CrdFilter *filter, const CrdBoardCatalog *catalog);
