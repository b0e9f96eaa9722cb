/* The cells of a small table of weights, as a spreadsheet saves or copies it. */
#pragma once

#include "notation/weight-text.h"

enum { CRD_SHEET_COLUMNS = 64, CRD_SHEET_ROWS = 256 };

/* In the order in which they are tried. */
#define CRD_SHEET_SEPARATORS "\t;,| "

typedef struct {
    CrdSpan span;
    int n_cells; /* may be more than are kept */
    int first;   /* the first and last cells that are not empty, or -1 */
    int last;
    int n_numbers;
    int n_words;
    CrdSpan cells[CRD_SHEET_COLUMNS]; /* without quotes and space */
} CrdSheetRow;

/* What separates the cells, or 0 if the text is not a table of numbers. */
char crd_sheet_separator(const char *text);

/* An array of CrdSheetRow. */
GArray *crd_sheet_rows(const char *text, char separator, GError **error);

/* Stops at the first filled cell that cannot be kept. */
void crd_sheet_split(const char *text, CrdSpan line, char separator, CrdSheetRow *row);

/* Empty, or only the dots and dashes that pad or rule a table in plain text. */
bool crd_cell_is_blank(const char *text, CrdSpan cell);
bool crd_sheet_row_is_blank(const char *text, const CrdSheetRow *row);

/* A slip such as AZs or A5s-A2z, and not a word such as Total. */
bool crd_cell_is_near_hands(const char *text, CrdSpan cell);

/* An empty span past the end of the row. */
CrdSpan crd_sheet_cell(const CrdSheetRow *row, int column);
bool crd_cell_number(const char *text, CrdSpan cell, CrdNumber *number);
