/* The cells of a small table of weights, as a spreadsheet saves or copies it. */
#pragma once

#include "notation/weight-text.h"

enum { CRD_SHEET_COLUMNS = 64, CRD_SHEET_ROWS = 256 };

/* Enough of a grid to tell it from a list of hands, even if it is damaged or for a short deck. */
enum { CRD_TELLING_ROWS = 5, CRD_TELLING_CELLS = 9 };

/* In the order in which they are tried. */
#define CRD_SHEET_SEPARATORS "\t;,| "

typedef struct {
    CrdSlice line;
    int n_cells; /* may be more than are kept */
    int first;   /* the first and last cells that are not empty, or -1 */
    int last;
    int n_numbers;
    int n_words;
    CrdSlice cells[CRD_SHEET_COLUMNS]; /* without quotes and space */
} CrdSheetRow;

/* An array of CrdSheetRow. */
GArray *crd_sheet_rows(const CrdRangeReading *reading, char separator);

/* Stops at the first filled cell that cannot be kept. */
void crd_sheet_split(CrdSlice line, char separator, CrdSheetRow *row);

/* Empty, or only the dots and dashes that pad or rule a table in plain text. */
bool crd_cell_is_blank(CrdSlice cell);
bool crd_sheet_row_is_blank(const CrdSheetRow *row);

/* A slip such as AZs or A5s-A2z, and not a word such as Total. */
bool crd_cell_is_near_hands(CrdSlice cell);

/* Empty past the end of the row. */
CrdSlice crd_sheet_cell(const CrdSheetRow *row, int column);
/* From its first filled cell to its last. */
CrdSlice crd_sheet_filled(const CrdSheetRow *row);

bool crd_cell_number(CrdSlice cell, CrdNumber *number);
bool crd_cell_is_number(CrdSlice cell);
/* The same where there must be one. */
bool crd_read_cell_number(const CrdRangeReading *reading, CrdSlice cell, CrdNumber *number);
/* -1 if it is anything but a rank. */
int crd_cell_rank(CrdSlice cell);
