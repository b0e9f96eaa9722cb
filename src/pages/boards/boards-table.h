/* Board counts broken down by a list of dimensions. */
#pragma once

#include "pages/boards/boards-counts.h"
#include "question/dimension-list.h"
#include "report/table.h"

/* One combination of values: a bar, a table cell, a row of CSV. */
typedef struct {
    CrdCell cell;
    int values[CRD_N_DIMENSIONS]; /* in the order of the list */
    CrdTally tally;
} CrdBreakdownRow;

/* An array of CrdBreakdownRow: every combination on this deck and street, zeros included. */
GArray *crd_boards_break_down(const CrdBoardCounts *counts, CrdDeck deck,
                              const CrdDimensionList *by);

/* The released columns. Counts of deals stand beside the shares that the boards had. */
CrdTable *crd_boards_table(const CrdReport *report, const CrdDimensionList *by);
