/* Finds the 13×13 grid among the titles, headers and empty cells of a sheet, and reads it. */
#include "notation/hands-text.h"
#include "notation/range-layouts.h"
#include "notation/sheet.h"
#include "notation/weight-unit.h"

#include <glib/gi18n.h>

enum { SHORT_SIDE = CRD_ACE - CRD_SIX + 1, MOST_NUMBERS_IN_CAPTION = 2, MOST_STRAY_WORDS = 2 };

typedef struct {
    CrdRangeReading *reading;
    char separator;
    const CrdSheetRow *begin; /* the rows that may belong to the grid */
    const CrdSheetRow *end;
    int side;
    bool has_header;
    bool has_labels;
    int left;              /* the first column of weights, or -1 while it is not known */
    int rows[CRD_N_RANKS]; /* counted from `begin` */
} Grid;

/* -1 if the cell is not a rank. A number format on the whole sheet turns 9 into 9.00 or 900%. */
static int cell_rank(const CrdSheetRow *row, int column)
{
    const CrdSlice cell = crd_sheet_cell(row, column);
    CrdNumber number;
    if (!crd_cell_number(cell, &number))
        return crd_cell_rank(cell);
    const double value = crd_number_value(&number, CRD_AS_FRACTION);
    return value >= 2 && value <= 10 && value == (int)value ? CRD_TWO + (int)value - 2 : -1;
}

static bool is_empty(const CrdSheetRow *row)
{
    return row->first < 0;
}

static bool is_caption(const CrdSheetRow *row)
{
    /* A rank is a row's label. */
    if (is_empty(row) || cell_rank(row, row->first) >= 0)
        return false;
    return row->n_cells == 1 || (row->n_words > 0 && row->n_numbers <= MOST_NUMBERS_IN_CAPTION);
}

static void note_captions(const Grid *grid, const CrdSheetRow *begin, const CrdSheetRow *end)
{
    for (const CrdSheetRow *row = begin; row < end; row++) {
        if (!is_empty(row))
            crd_reading_doubt(grid->reading, CRD_DOUBT_TITLE, crd_sheet_filled(row));
    }
}

/* No row of weights has several letters for ranks. */
static bool is_header(const CrdSheetRow *row)
{
    int n_letters = 0;
    for (int column = 0; column <= row->last; column++)
        n_letters += cell_rank(row, column) > CRD_TEN;
    return n_letters >= 3;
}

static bool read_header(Grid *grid, const CrdSheetRow *row)
{
    int side = 0;
    int left = row->first + (cell_rank(row, row->first) < 0);
    /* An ace in the corner would be followed by the real one. */
    left += cell_rank(row, left + 1) == CRD_ACE;
    while (side < CRD_N_RANKS && cell_rank(row, left + side) == CRD_ACE - side)
        side++;
    if ((side != CRD_N_RANKS && side != SHORT_SIDE) || left + side <= row->last)
        return crd_reading_fail_at(
            grid->reading, crd_sheet_cell(row, left + side),
            _("The grid’s columns must run A, K, Q and so on down, with no others"));
    grid->has_header = true;
    grid->side = side;
    grid->left = left;
    return true;
}

/* Narrows the rows to those between the header or titles and any closing notes. */
static bool trim_captions(Grid *grid)
{
    const CrdSheetRow *top = grid->begin;
    const CrdSheetRow *row = top;
    for (; row < grid->end && !is_header(row); row++) {
        if (is_caption(row))
            grid->begin = row + 1;
        else if (!is_empty(row))
            break;
    }
    note_captions(grid, top, grid->begin);
    if (row < grid->end && is_header(row)) {
        if (!read_header(grid, row))
            return false;
        grid->begin = row + 1;
    }

    const CrdSheetRow *bottom = grid->end;
    for (row = bottom; row > grid->begin && (is_empty(row - 1) || is_caption(row - 1)); row--) {
        if (!is_empty(row - 1))
            grid->end = row - 1;
    }
    note_captions(grid, grid->end, bottom);
    return true;
}

/* Where a run of `side` starts among `length` places, given the first and last that are filled.
 * -1 if empty places at the edges leave that open, or if it does not fit. */
static int place_run(int side, int length, int first, int last)
{
    const int earliest = MAX(0, last - side + 1);
    const int latest = MIN(first, length - side);
    return earliest == latest ? earliest : -1;
}

static bool find_columns(Grid *grid)
{
    int width = 0;
    int first = CRD_SHEET_COLUMNS;
    int last = 0;
    for (const CrdSheetRow *row = grid->begin; row < grid->end; row++) {
        if (is_empty(row))
            continue;
        if (width == 0 && cell_rank(row, row->first) == CRD_ACE) {
            grid->has_labels = true;
            grid->left = row->first + 1;
        }
        width = MAX(width, row->n_cells);
        first = MIN(first, row->first);
        last = MAX(last, row->last);
    }
    if (!grid->has_header && grid->reading->deck == CRD_DECK_SHORT &&
        width - MAX(grid->left, 0) == SHORT_SIDE)
        grid->side = SHORT_SIDE;
    if (grid->left < 0)
        grid->left = place_run(grid->side, width, first, last);
    return grid->left >= 0 ||
           crd_fail(grid->reading->error,
                    _("A grid has %d columns, but this has %d. If it has more around "
                      "it, give it rank headers"),
                    grid->side, width);
}

/* An empty row may be a gap or a row of zeros, so the number of rows has to tell. */
static bool find_rows(Grid *grid)
{
    const int length = (int)(grid->end - grid->begin);
    int n_filled = 0;
    int first = length;
    int last = 0;
    for (int i = 0; i < length; i++) {
        const CrdSheetRow *row = grid->begin + i;
        if (is_empty(row))
            continue;
        if (grid->has_labels && n_filled < grid->side &&
            cell_rank(row, grid->left - 1) != CRD_ACE - n_filled)
            return crd_reading_fail_at(grid->reading, row->cells[row->first],
                                       _("The grid’s row for %c should come here"),
                                       crd_rank_letter(CRD_ACE - n_filled));
        if (n_filled == grid->side)
            return crd_reading_fail_at(grid->reading, row->line,
                                       _("A grid has %d rows, and this is one more"), grid->side);
        grid->rows[n_filled++] = i;
        first = MIN(first, i);
        last = i;
    }
    if (n_filled == grid->side)
        return true;

    const int top = grid->has_labels ? -1 : place_run(grid->side, length, first, last);
    if (top < 0 && (grid->has_labels || length < grid->side))
        return crd_fail(grid->reading->error, _("A grid has %d rows, but this has %d"), grid->side,
                        grid->has_labels ? n_filled : length);
    if (top < 0)
        return crd_fail(grid->reading->error,
                        _("Empty rows leave it open which %d are the grid. Start each "
                          "row with its rank, or fill in the zeros"),
                        grid->side);
    for (int i = 0; i < grid->side; i++)
        grid->rows[i] = top + i;
    return true;
}

static bool check_row(const Grid *grid, const CrdSheetRow *row)
{
    const int right = grid->left + grid->side;
    if (is_empty(row))
        return true;
    if (row->last >= right || row->first < grid->left - grid->has_labels)
        return crd_reading_fail(grid->reading,
                                row->cells[row->last >= right ? row->last : row->first],
                                _("“%s” lies outside the grid"));
    if (row->n_cells >= right)
        return true;
    /* Editors strip the tabs from the end of a line, but leave other separators. */
    if (grid->separator != '\t')
        return crd_reading_fail_at(grid->reading, row->line,
                                   _("A grid’s row has %d cells, but this has %d"), grid->side,
                                   row->n_cells - grid->left);
    crd_reading_doubt(grid->reading, CRD_DOUBT_SHORT_ROW, row->line);
    return true;
}

static bool read_cells(const Grid *grid)
{
    for (int i = 0; i < grid->side; i++) {
        if (!check_row(grid, grid->begin + grid->rows[i]))
            return false;
    }
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(CrdWeightCell));
    for (int i = 0; i < grid->side; i++) {
        for (int column = 0; column < grid->side; column++) {
            const CrdSlice text = crd_sheet_cell(grid->begin + grid->rows[i], grid->left + column);
            CrdWeightCell cell = {.hands = crd_hands_of_type(i * CRD_N_RANKS + column)};
            if (crd_slice_is_empty(text))
                continue;
            if (!crd_read_cell_number(grid->reading, text, &cell.number))
                return false;
            g_array_append_val(cells, cell);
        }
    }
    const bool titled_combos =
        crd_names_combos((CrdSlice){grid->reading->text, grid->begin->line.start});
    return crd_read_weight_cells(grid->reading, cells,
                                 titled_combos ? CRD_UNIT_MAYBE_COMBOS : CRD_UNIT_OPEN);
}

/* 99,88,77 is a row of numbers too, but each of them is a hand. */
static bool is_row_of_weights(const CrdSheetRow *row)
{
    if (row->n_cells < CRD_TELLING_CELLS || row->last >= CRD_SHEET_COLUMNS ||
        row->n_words > MOST_STRAY_WORDS)
        return false;
    int n_hands = 0;
    for (const CrdSlice *cell = row->cells; cell < row->cells + (row->last + 1); cell++) {
        if (crd_slice_is_empty(*cell) || !crd_starts_with_two_ranks(cell->start))
            continue;
        if (!crd_cell_is_number(*cell))
            return false;
        n_hands++;
    }
    return n_hands < row->n_cells - 1;
}

/* 0 if the text is not a table of numbers. */
static char find_separator(const char *text)
{
    for (const char *separator = CRD_SHEET_SEPARATORS; *separator; separator++) {
        int n_rows = 0;
        bool filled = false;
        CrdLines lines = crd_lines(strchr(text, *separator) ? text : "");
        for (int seen = 0; seen < CRD_SHEET_ROWS && crd_lines_next(&lines); seen++) {
            CrdSheetRow row;
            crd_sheet_split(lines.whole, *separator, &row);
            const bool tells = is_row_of_weights(&row);
            n_rows += tells;
            filled |= tells && !is_empty(&row);
            if (n_rows >= CRD_TELLING_ROWS && filled)
                return *separator;
        }
    }
    return 0;
}

bool crd_is_number_grid(const char *text)
{
    return strpbrk(text, "\r\n") && find_separator(text);
}

bool crd_read_number_grid(CrdRangeReading *reading)
{
    Grid grid = {reading, find_separator(reading->text), .side = CRD_N_RANKS, .left = -1};
    g_autoptr(GArray) rows = crd_sheet_rows(reading, grid.separator);
    if (!rows)
        return false;
    grid.begin = &g_array_index(rows, CrdSheetRow, 0);
    grid.end = grid.begin + rows->len;
    return trim_captions(&grid) && find_columns(&grid) && find_rows(&grid) && read_cells(&grid);
}
