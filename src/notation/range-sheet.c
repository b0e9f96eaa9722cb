/* Finds the 13×13 grid among the titles, headers and empty cells of a sheet, and reads it. */
#include "notation/card-text.h"
#include "notation/lines.h"
#include "notation/range-layouts.h"
#include "notation/sheet.h"
#include "notation/weight-unit.h"

#include <glib/gi18n.h>

enum { SHORT_SIDE = CRD_ACE - CRD_SIX + 1, MOST_NUMBERS_IN_CAPTION = 2 };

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
    GError **error;
} Grid;

/* -1 if the cell is not a rank. A number format on the whole sheet turns 9 into 9.00 or 900%. */
static int cell_rank(const Grid *grid, const CrdSheetRow *row, int column)
{
    const CrdSpan cell = crd_sheet_cell(row, column);
    CrdNumber number;
    if (crd_cell_number(grid->reading->text, cell, &number)) {
        const double value = crd_number_value(&number, CRD_AS_FRACTION);
        return value >= 2 && value <= 10 && value == (int)value ? CRD_TWO + (int)value - 2 : -1;
    }
    const char *cursor = grid->reading->text + cell.start;
    CrdRank rank;
    return crd_take_rank(&cursor, &rank) && cursor == grid->reading->text + cell.end ? (int)rank
                                                                                     : -1;
}

static bool is_empty(const CrdSheetRow *row)
{
    return row->first < 0;
}

static bool has_label(const Grid *grid, const CrdSheetRow *row)
{
    return !is_empty(row) && cell_rank(grid, row, row->first) >= 0;
}

static bool is_caption(const Grid *grid, const CrdSheetRow *row)
{
    if (is_empty(row) || has_label(grid, row))
        return false;
    return row->n_cells == 1 || (row->n_words > 0 && row->n_numbers <= MOST_NUMBERS_IN_CAPTION);
}

static void note_captions(const Grid *grid, const CrdSheetRow *begin, const CrdSheetRow *end)
{
    for (const CrdSheetRow *row = begin; row < end; row++) {
        if (!is_empty(row))
            crd_reading_doubt(grid->reading, CRD_DOUBT_TITLE,
                              (CrdSpan){row->cells[row->first].start, row->cells[row->last].end});
    }
}

/* No row of weights has several letters for ranks. */
static bool is_header(const Grid *grid, const CrdSheetRow *row)
{
    int n_letters = 0;
    for (int column = 0; column <= row->last; column++)
        n_letters += cell_rank(grid, row, column) > CRD_TEN;
    return n_letters >= 3;
}

static bool read_header(Grid *grid, const CrdSheetRow *row)
{
    int side = 0;
    int left = row->first + (cell_rank(grid, row, row->first) < 0);
    /* An ace in the corner would be followed by the real one. */
    left += cell_rank(grid, row, left + 1) == CRD_ACE;
    while (side < CRD_N_RANKS && cell_rank(grid, row, left + side) == CRD_ACE - side)
        side++;
    if ((side != CRD_N_RANKS && side != SHORT_SIDE) || left + side <= row->last)
        return crd_fail_at(grid->error, crd_sheet_cell(row, left + side),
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
    for (; row < grid->end && !is_header(grid, row); row++) {
        if (is_caption(grid, row))
            grid->begin = row + 1;
        else if (!is_empty(row))
            break;
    }
    note_captions(grid, top, grid->begin);
    if (row < grid->end && is_header(grid, row)) {
        if (!read_header(grid, row))
            return false;
        grid->begin = row + 1;
    }

    const CrdSheetRow *bottom = grid->end;
    for (row = bottom; row > grid->begin && (is_empty(row - 1) || is_caption(grid, row - 1));
         row--) {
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
        if (width == 0 && cell_rank(grid, row, row->first) == CRD_ACE) {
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
           crd_fail(grid->error,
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
            cell_rank(grid, row, grid->left - 1) != CRD_ACE - n_filled)
            return crd_fail_at(grid->error, row->cells[row->first],
                               _("The grid’s row for %c should come here"),
                               crd_rank_letter(CRD_ACE - n_filled));
        if (n_filled == grid->side)
            return crd_fail_at(grid->error, row->span,
                               _("A grid has %d rows, and this is one more"), grid->side);
        grid->rows[n_filled++] = i;
        first = MIN(first, i);
        last = i;
    }
    if (n_filled == grid->side)
        return true;

    const int top = grid->has_labels ? -1 : place_run(grid->side, length, first, last);
    if (top < 0 && (grid->has_labels || length < grid->side))
        return crd_fail(grid->error, _("A grid has %d rows, but this has %d"), grid->side,
                        grid->has_labels ? n_filled : length);
    if (top < 0)
        return crd_fail(grid->error,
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
                                _("“%s” lies outside the grid"), grid->error);
    if (row->n_cells >= right)
        return true;
    /* Editors strip the tabs from the end of a line, but leave other separators. */
    if (grid->separator != '\t')
        return crd_fail_at(grid->error, row->span, _("A grid’s row has %d cells, but this has %d"),
                           grid->side, row->n_cells - grid->left);
    crd_reading_doubt(grid->reading, CRD_DOUBT_SHORT_ROW, row->span);
    return true;
}

static CrdSpan grid_cell(const Grid *grid, int place)
{
    return crd_sheet_cell(grid->begin + grid->rows[place / grid->side],
                          grid->left + place % grid->side);
}

static bool read_cells(const Grid *grid)
{
    for (int i = 0; i < grid->side; i++) {
        if (!check_row(grid, grid->begin + grid->rows[i]))
            return false;
    }
    const char *text = grid->reading->text;
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(CrdWeightCell));
    for (int place = 0; place < grid->side * grid->side; place++) {
        const CrdSpan span = grid_cell(grid, place);
        CrdWeightCell cell = {
            .hands = crd_hands_of_type(place / grid->side * CRD_N_RANKS + place % grid->side)};
        if (crd_span_is_empty(span))
            continue;
        if (!crd_cell_number(text, span, &cell.number))
            return crd_reading_fail(grid->reading, span,
                                    _("“%s” is not a weight. Write one like 0.5 or 50%%"),
                                    grid->error);
        g_array_append_val(cells, cell);
    }
    const bool titled_combos = crd_names_combos(text, (CrdSpan){0, grid->begin->span.start});
    return crd_read_weight_cells(
        grid->reading, cells, titled_combos ? CRD_UNIT_MAYBE_COMBOS : CRD_UNIT_OPEN, grid->error);
}

bool crd_is_spreadsheet_grid(const char *text)
{
    return crd_sheet_separator(text) != 0;
}

bool crd_read_spreadsheet_grid(CrdRangeReading *reading, GError **error)
{
    const char separator = crd_sheet_separator(reading->text);
    g_autoptr(GArray) rows = crd_sheet_rows(reading->text, separator, error);
    if (!rows)
        return false;
    Grid grid = {.reading = reading,
                 .separator = separator,
                 .side = CRD_N_RANKS,
                 .left = -1,
                 .error = error};
    grid.begin = &g_array_index(rows, CrdSheetRow, 0);
    grid.end = grid.begin + rows->len;
    return trim_captions(&grid) && find_columns(&grid) && find_rows(&grid) && read_cells(&grid);
}
