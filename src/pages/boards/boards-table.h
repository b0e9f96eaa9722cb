/* Board counts broken down by a list of dimensions. */
#pragma once

#include "count/boards/board-count.h"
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

/* With `deals`, which may be NULL, the counts are theirs, beside the shares that `boards` had. */
CrdTable *crd_boards_table(const CrdBoardCounts *boards, const CrdBoardCounts *deals, CrdDeck deck,
                           const CrdDimensionList *by);
