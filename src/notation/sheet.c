#include "notation/sheet.h"

#include "notation/card-text.h"

#include <glib/gi18n.h>

/* A longer cell is no number. */
enum { LONGEST_NUMBER = 400 };

bool crd_cell_number(CrdSlice cell, CrdNumber *number)
{
    if (crd_slice_is_empty(cell) || crd_slice_length(cell) > LONGEST_NUMBER)
        return false;
    /* A comma that ends the cell is a separator. */
    for (int marks = CRD_POINT_ONLY; marks <= CRD_POINT_OR_COMMA; marks++) {
        const char *cursor = cell.start;
        if (crd_take_number(&cursor, marks, number) && cursor == cell.end)
            return true;
    }
    return false;
}

bool crd_cell_is_number(CrdSlice cell)
{
    CrdNumber number;
    return crd_cell_number(cell, &number);
}

bool crd_read_cell_number(const CrdRangeReading *reading, CrdSlice cell, CrdNumber *number)
{
    return crd_cell_number(cell, number) ||
           crd_reading_fail(reading, cell, _("“%s” is not a weight. Write one like 0.5 or 50%%"));
}

int crd_cell_rank(CrdSlice cell)
{
    CrdRank rank;
    return crd_take_rank(&cell.start, &rank) && cell.start == cell.end ? (int)rank : -1;
}

static CrdSlice bare_cell(CrdSlice cell)
{
    cell = crd_slice_trim(cell);
    if (crd_slice_length(cell) >= 2 && *cell.start == '"' && cell.end[-1] == '"')
        cell = crd_slice_trim((CrdSlice){cell.start + 1, cell.end - 1});
    /* Accounting formats show 0 as a dash. */
    if (crd_slice_length(cell) == 1 && *cell.start == '-')
        cell.end = cell.start;
    return cell;
}

static void add_cell(CrdSheetRow *row, CrdSlice cell)
{
    const int column = row->n_cells++;
    if (column < CRD_SHEET_COLUMNS)
        row->cells[column] = cell;
    if (crd_slice_is_empty(cell))
        return;
    if (row->first < 0)
        row->first = column;
    row->last = column;
    ++*(crd_cell_is_number(cell) ? &row->n_numbers : &row->n_words);
}

/* A separator between quotes is a part of the cell. */
static const char *cell_end(const char *at, const char *end, char separator)
{
    const char *next = memchr(at, separator, end - at);
    next = next ? next : end;
    if (!memchr(at, '"', next - at))
        return next;
    for (bool quoted = false; at < end && (quoted || *at != separator); at++)
        quoted ^= *at == '"';
    return at;
}

void crd_sheet_split(CrdSlice line, char separator, CrdSheetRow *row)
{
    row->line = line;
    row->n_cells = row->n_numbers = row->n_words = 0;
    row->first = row->last = -1;
    for (const char *at = line.start; at <= line.end && row->last < CRD_SHEET_COLUMNS; at++) {
        const char *start = at;
        at = *at == separator ? at : cell_end(at, line.end, separator);
        /* Spaces align columns, so a run of them is one separator. */
        if (at > start)
            add_cell(row, bare_cell((CrdSlice){start, at}));
        else if (separator != ' ')
            add_cell(row, (CrdSlice){at, at});
    }
}

CrdSlice crd_sheet_cell(const CrdSheetRow *row, int column)
{
    const bool kept = column < MIN(row->n_cells, CRD_SHEET_COLUMNS);
    return kept ? row->cells[column] : (CrdSlice){row->line.end, row->line.end};
}

CrdSlice crd_sheet_filled(const CrdSheetRow *row)
{
    return (CrdSlice){row->cells[row->first].start, row->cells[row->last].end};
}

bool crd_cell_is_blank(CrdSlice cell)
{
    while (cell.start < cell.end && strchr("-:._=+", *cell.start))
        cell.start++;
    return crd_slice_is_empty(cell);
}

bool crd_sheet_row_is_blank(const CrdSheetRow *row)
{
    for (int column = 0; column <= row->last; column++) {
        if (column == CRD_SHEET_COLUMNS || !crd_cell_is_blank(row->cells[column]))
            return false;
    }
    return true;
}

bool crd_cell_is_near_hands(CrdSlice cell)
{
    enum { SHORT = 4 };
    const char *cursor = cell.start;
    CrdRank rank;
    if (crd_slice_is_empty(cell) || !crd_take_rank(&cursor, &rank))
        return false;
    for (size_t i = 0; crd_slice_length(cell) > SHORT; i++) {
        if (i == SHORT || strchr("0123456789+-", cell.start[i]))
            return i < SHORT;
    }
    return true;
}

GArray *crd_sheet_rows(const CrdRangeReading *reading, char separator)
{
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(CrdSheetRow));
    for (CrdLines lines = crd_lines(reading->text); crd_lines_next(&lines);) {
        CrdSheetRow row;
        crd_sheet_split(lines.whole, separator, &row);
        const bool fits = rows->len < CRD_SHEET_ROWS && row.last < CRD_SHEET_COLUMNS;
        if (!fits && row.first >= 0) {
            crd_reading_fail_at(reading, lines.content,
                                _("A sheet with a grid has at most %d rows and %d columns"),
                                CRD_SHEET_ROWS, CRD_SHEET_COLUMNS);
            return NULL;
        }
        if (fits && (row.first >= 0 || row.n_cells > 1))
            g_array_append_val(rows, row);
    }
    return g_steal_pointer(&rows);
}
