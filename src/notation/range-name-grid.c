/* A 13×13 grid with the names of the hands that are in the range. A name's place says whether it is
 * suited, and the names say where the grid lies in the sheet. */
#include "notation/card-text.h"
#include "notation/hands-text.h"
#include "notation/range-layouts.h"
#include "notation/sheet.h"
#include "notation/weight-unit.h"

#include <glib/gi18n.h>

enum { TELLING_INDENTS = 2 };

typedef struct {
    int places[2]; /* of its ranks along a side, aces first */
    bool has_suffix;
    bool suited;
    CrdSlice weight; /* what follows the name, as in “AKs 50%” */
} Name;

static bool take_name(CrdSlice cell, Name *name)
{
    const char *cursor = cell.start;
    CrdRank ranks[2];
    if (crd_slice_is_empty(cell) || !crd_take_rank(&cursor, &ranks[0]) ||
        !crd_take_rank(&cursor, &ranks[1]))
        return false;
    *name = (Name){.places = {CRD_ACE - (int)ranks[0], CRD_ACE - (int)ranks[1]}};
    name->suited = crd_text_take_letter(&cursor, 's');
    name->has_suffix = name->suited || crd_text_take_letter(&cursor, 'o');
    if (cursor >= cell.end)
        return true;
    name->weight = crd_slice_trim((CrdSlice){cursor + (*cursor == ':'), cell.end});
    return crd_at_word_end(cursor) && crd_cell_is_number(name->weight);
}

/* Each name is in the column of one of its ranks, so it votes for two places of the first column.
 * -1 if the names do not agree, or do not stand in a grid at all. */
static int find_left(const char *text, char separator)
{
    int votes[CRD_SHEET_COLUMNS] = {0};
    uint64_t lettered_columns = 0;
    int n_names = 0;
    int n_wide_rows = 0;
    int n_indents = 0;
    int left = 0;
    CrdLines lines = crd_lines(text);
    for (int seen = 0; seen < CRD_SHEET_ROWS && crd_lines_next(&lines); seen++) {
        CrdSheetRow row;
        crd_sheet_split(lines.whole, separator, &row);
        n_wide_rows += row.n_cells >= CRD_TELLING_CELLS;
        n_indents += row.first > 0 && crd_starts_with_hands(crd_sheet_cell(&row, row.first).start);
        for (int column = 0; column <= MIN(row.last, CRD_SHEET_COLUMNS - 1); column++) {
            Name name;
            if (!take_name(row.cells[column], &name))
                continue;
            n_names++;
            if (name.has_suffix || !g_ascii_isdigit(*row.cells[column].start))
                lettered_columns |= (uint64_t)1 << column;
            for (int i = name.places[0] == name.places[1]; i < 2; i++) {
                const int vote = column - name.places[i];
                if (vote >= 0 && ++votes[vote] > votes[left])
                    left = vote;
            }
        }
    }
    const bool is_grid = n_wide_rows >= CRD_TELLING_ROWS || n_indents >= TELLING_INDENTS;
    return is_grid && crd_count_bits(lettered_columns) > 1 && 4 * votes[left] >= 3 * n_names ? left
                                                                                             : -1;
}

static char find_separator(const char *text)
{
    const char *separator = CRD_SHEET_SEPARATORS;
    while (*separator && (!strchr(text, *separator) || find_left(text, *separator) < 0))
        separator++;
    return *separator;
}

bool crd_is_name_grid(const char *text)
{
    return strpbrk(text, "\r\n") && find_separator(text);
}

typedef struct {
    CrdRangeReading *reading;
    int left;
    int last_row; /* of the grid, or -1 */
    int n_named;  /* without a weight */
    GArray *weighted;
} Grid;

static bool has_name(const CrdSheetRow *row)
{
    Name name;
    for (int column = 0; column <= row->last; column++) {
        if (take_name(row->cells[column], &name))
            return true;
    }
    return false;
}

static bool fail_as_misplaced(const Grid *grid, CrdSlice cell)
{
    return crd_reading_fail(grid->reading, cell,
                            _("“%s” is not the hand that belongs at this place of the grid"));
}

static bool read_cell(Grid *grid, CrdSlice cell, int column, int *row)
{
    Name name;
    const bool named = take_name(cell, &name);
    const int own_row = !named                     ? -1
                        : name.places[0] == column ? name.places[1]
                        : name.places[1] == column ? name.places[0]
                                                   : -1;
    if (own_row <= grid->last_row || (*row >= 0 && own_row != *row))
        return fail_as_misplaced(grid, cell);
    *row = own_row;
    const bool suited = name.has_suffix ? name.suited : column > own_row;
    CrdWeightCell entry = {crd_hands_of_type(crd_type(CRD_ACE - own_row, CRD_ACE - column,
                                                      suited ? CRD_KIND_SUITED : CRD_KIND_OFFSUIT)),
                           .name = cell};
    if (crd_cell_number(name.weight, &entry.number)) {
        g_array_append_val(grid->weighted, entry);
    } else {
        crd_reading_set_named(grid->reading, &entry.hands, 1, cell);
        grid->n_named++;
    }
    return true;
}

static bool is_vacant(CrdSlice cell)
{
    return crd_cell_is_blank(cell) || (crd_slice_length(cell) == 1 && *cell.start == '0');
}

static bool read_row(Grid *grid, const CrdSheetRow *row)
{
    int place = -1;
    for (int column = row->first; column <= row->last; column++) {
        const CrdSlice cell = row->cells[column];
        const bool is_label = column < grid->left && !crd_starts_with_hands(cell.start);
        if (!is_label && !is_vacant(cell) && !read_cell(grid, cell, column - grid->left, &place))
            return false;
    }
    grid->last_row = MAX(grid->last_row, place);
    return true;
}

/* A row of ranks, or one that has only its label. */
static bool has_only_ranks(const CrdSheetRow *row)
{
    for (int column = 0; column <= row->last; column++) {
        if (!is_vacant(row->cells[column]) && crd_cell_rank(row->cells[column]) < 0)
            return false;
    }
    return true;
}

bool crd_read_name_grid(CrdRangeReading *reading)
{
    const char separator = find_separator(reading->text);
    g_autoptr(GArray) rows = crd_sheet_rows(reading, separator);
    g_autoptr(GArray) weighted = g_array_new(FALSE, FALSE, sizeof(CrdWeightCell));
    Grid grid = {reading, find_left(reading->text, separator), -1, 0, weighted};
    CrdSlice footer = {0};
    for (guint i = 0; rows && i < rows->len; i++) {
        const CrdSheetRow *row = &g_array_index(rows, CrdSheetRow, i);
        if (has_only_ranks(row))
            continue;
        const bool is_caption = !has_name(row) && !crd_cell_is_near_hands(row->cells[row->first]) &&
                                (grid.last_row < 0 || row->first <= grid.left);
        if (is_caption) {
            crd_reading_doubt(reading, CRD_DOUBT_TITLE, crd_sheet_filled(row));
            footer = grid.last_row >= 0 ? crd_sheet_filled(row) : footer;
        } else if (footer.start) {
            return fail_as_misplaced(&grid, footer);
        } else if (!read_row(&grid, row)) {
            return false;
        }
    }
    if (grid.n_named == CRD_N_TYPES)
        return crd_fail(reading->error,
                        _("This grid names every hand, and its colours are not copied. Empty "
                          "the cells that are not in the range, or write “any” for all"));
    return rows && crd_read_weight_cells(reading, weighted, CRD_UNIT_OPEN);
}
