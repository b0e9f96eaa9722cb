/* Board counts broken down by a list of dimensions. */
#pragma once

#include "boards/board-count.h"
#include "table.h"

typedef struct {
    int length;
    CrdDimension dimensions[CRD_N_DIMENSIONS];
} CrdDimensionList;

/* One combination of values: a bar, a table cell, a row of CSV. */
typedef struct {
    CrdCell cell;
    int values[CRD_N_DIMENSIONS]; /* in the order of the list */
    CrdTally tally;
} CrdBreakdownRow;

/* Names joined by commas, as --by takes them. */
bool crd_read_dimension_list(const char *text, CrdDimensionList *list, GError **error);
char *crd_write_dimension_list(const CrdDimensionList *list);

/* An array of CrdBreakdownRow: every combination on this deck and street, zeros included. */
GArray *crd_boards_break_down(const CrdBoardCounts *counts, CrdDeck deck,
                              const CrdDimensionList *by);

/* With `deals`, which may be NULL, the counts are theirs, beside the shares that `boards` had. */
CrdTable *crd_boards_table(const CrdBoardCounts *boards, const CrdBoardCounts *deals, CrdDeck deck,
                           const CrdDimensionList *by);
