#include "notation/sheet.h"

#include "notation/card-text.h"
#include "notation/hands-text.h"
#include "notation/lines.h"

#include <glib/gi18n.h>
#include <string.h>

/* Enough of a table to tell it from a list of hands, even if it is damaged or for a short deck. */
enum { TELLING_ROWS = 5, TELLING_CELLS = 9, MOST_STRAY_WORDS = 2 };
/* A longer cell is no number. */
enum { LONGEST_NUMBER = 400 };

bool crd_cell_number(const char *text, CrdSpan cell, CrdNumber *number)
{
    if (cell.end - cell.start > LONGEST_NUMBER)
        return false;
    /* A comma that ends the cell is a separator. */
    for (int marks = CRD_POINT_ONLY; marks <= CRD_POINT_OR_COMMA; marks++) {
        const char *cursor = text + cell.start;
        if (crd_take_number(&cursor, marks, number) && cursor == text + cell.end)
            return true;
    }
    return false;
}

static CrdSpan bare_cell(const char *text, CrdSpan cell)
{
    cell = crd_span_trim(text, cell);
    if (cell.end - cell.start >= 2 && text[cell.start] == '"' && text[cell.end - 1] == '"')
        cell = crd_span_trim(text, (CrdSpan){cell.start + 1, cell.end - 1});
    /* Accounting formats show 0 as a dash. */
    if (cell.end - cell.start == 1 && text[cell.start] == '-')
        cell.end = cell.start;
    return cell;
}

static void add_cell(CrdSheetRow *row, const char *text, CrdSpan cell)
{
    const int column = row->n_cells++;
    if (column < CRD_SHEET_COLUMNS)
        row->cells[column] = cell;
    if (crd_span_is_empty(cell))
        return;
    if (row->first < 0)
        row->first = column;
    row->last = column;
    CrdNumber number;
    if (crd_cell_number(text, cell, &number))
        row->n_numbers++;
    else
        row->n_words++;
}

void crd_sheet_split(const char *text, CrdSpan line, char separator, CrdSheetRow *row)
{
    *row = (CrdSheetRow){.span = line, .first = -1, .last = -1};
    size_t start = line.start;
    bool quoted = false;
    for (size_t i = line.start; i <= line.end && row->last < CRD_SHEET_COLUMNS; i++) {
        quoted ^= text[i] == '"';
        if (i < line.end && (quoted || text[i] != separator))
            continue;
        /* Spaces align columns, so a run of them is one separator. */
        if (separator != ' ' || i > start)
            add_cell(row, text, bare_cell(text, (CrdSpan){start, i}));
        start = i + 1;
    }
}

CrdSpan crd_sheet_cell(const CrdSheetRow *row, int column)
{
    const bool kept = column < MIN(row->n_cells, CRD_SHEET_COLUMNS);
    return kept ? row->cells[column] : (CrdSpan){row->span.end, row->span.end};
}

bool crd_cell_is_blank(const char *text, CrdSpan cell)
{
    while (cell.start < cell.end && strchr("-:._=+", text[cell.start]))
        cell.start++;
    return crd_span_is_empty(cell);
}

bool crd_sheet_row_is_blank(const char *text, const CrdSheetRow *row)
{
    for (int column = 0; column <= row->last; column++) {
        if (column == CRD_SHEET_COLUMNS || !crd_cell_is_blank(text, row->cells[column]))
            return false;
    }
    return true;
}

bool crd_cell_is_near_hands(const char *text, CrdSpan cell)
{
    enum { SHORT = 4 };
    const char *cursor = text + cell.start;
    CrdRank rank;
    if (crd_span_is_empty(cell) || !crd_take_rank(&cursor, &rank))
        return false;
    for (size_t i = 0; cell.end - cell.start > SHORT; i++) {
        if (i == SHORT || strchr("0123456789+-", text[cell.start + i]))
            return i < SHORT;
    }
    return true;
}

/* 99,88,77 is a row of numbers too, but each of them is a hand. */
static bool is_row_of_weights(const char *text, const CrdSheetRow *row)
{
    if (row->n_cells < TELLING_CELLS || row->last >= CRD_SHEET_COLUMNS ||
        row->n_words > MOST_STRAY_WORDS)
        return false;
    int n_hands = 0;
    int n_named_hands = 0;
    for (int column = 0; column <= row->last; column++) {
        const CrdSpan cell = row->cells[column];
        CrdNumber number;
        if (!crd_span_is_empty(cell) && crd_starts_with_two_ranks(text + cell.start)) {
            n_hands++;
            n_named_hands += !crd_cell_number(text, cell, &number);
        }
    }
    return n_named_hands == 0 && n_hands < row->n_cells - 1;
}

char crd_sheet_separator(const char *text)
{
    for (const char *separator = CRD_SHEET_SEPARATORS; *separator; separator++) {
        int n_rows = 0;
        bool filled = false;
        CrdLines lines = crd_lines(text);
        for (int seen = 0; seen < CRD_SHEET_ROWS && crd_lines_next(&lines); seen++) {
            if (!memchr(text + lines.whole.start, *separator, lines.whole.end - lines.whole.start))
                continue;
            CrdSheetRow row;
            crd_sheet_split(text, lines.whole, *separator, &row);
            if (is_row_of_weights(text, &row)) {
                n_rows++;
                filled = filled || row.first >= 0;
            }
        }
        if (n_rows >= TELLING_ROWS && filled)
            return *separator;
    }
    return 0;
}

GArray *crd_sheet_rows(const char *text, char separator, GError **error)
{
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(CrdSheetRow));
    for (CrdLines lines = crd_lines(text); crd_lines_next(&lines);) {
        CrdSheetRow row;
        crd_sheet_split(text, lines.whole, separator, &row);
        const bool fits = rows->len < CRD_SHEET_ROWS && row.last < CRD_SHEET_COLUMNS;
        if (!fits && row.first >= 0) {
            crd_fail_at(error, lines.content,
                        _("A sheet with a grid has at most %d rows and %d columns"), CRD_SHEET_ROWS,
                        CRD_SHEET_COLUMNS);
            return NULL;
        }
        if (fits && (row.first >= 0 || row.n_cells > 1))
            g_array_append_val(rows, row);
    }
    return g_steal_pointer(&rows);
}
