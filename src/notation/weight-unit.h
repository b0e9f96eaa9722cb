/* Whether a sheet's bare numbers are fractions, percentages or numbers of combos. */
#pragma once

#include "notation/weight-text.h"

typedef struct {
    CrdHands hands;
    CrdSlice name; /* empty where its place in a grid gives the hand */
    CrdNumber number;
} CrdWeightCell;

/* What the headings and the other columns say. */
typedef enum {
    CRD_UNIT_OPEN,
    CRD_UNIT_MAYBE_PERCENT,
    CRD_UNIT_PERCENT,
    CRD_UNIT_MAYBE_COMBOS,
    CRD_UNIT_COMBOS,
} CrdUnit;

/* Whether a heading or a title speaks of combos. */
bool crd_names_combos(CrdSlice heading);

/* Sets the hands of an array of CrdWeightCell, or fails if the numbers have two readings. */
bool crd_read_weight_cells(CrdRangeReading *reading, const GArray *cells, CrdUnit unit);
