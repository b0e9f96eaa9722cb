/* A filter rewritten for quick evaluation: a flat list of steps, all of which a board must pass. */
#pragma once

#include "filter.h"

typedef enum {
    CRD_STEP_RANK,       /* value 1 is that the board has it, and 0 that it has not */
    CRD_STEP_CARD,       /* likewise */
    CRD_STEP_SUIT_COUNT, /* the values are numbers of cards */
    CRD_STEP_DIMENSION,
    CRD_STEP_NOT_ALL, /* the one operator: passes when one of its operands fails */
} CrdStepKind;

typedef struct {
    CrdStepKind kind;
    int subject;        /* the rank, card, suit or dimension */
    CrdValueSet values; /* those that pass */
    int end;            /* the index after its operands, which follow it */
} CrdStep;

typedef struct {
    CrdStep *steps;
    int n_steps;
    int depth; /* of the operators */
} CrdFilterPlan;

CrdFilterPlan crd_filter_plan(const CrdFilter *filter);
void crd_filter_plan_clear(CrdFilterPlan *plan);
