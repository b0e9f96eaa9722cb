/* A 13×13 grid with the names of the hands that are in the range. A name's place says whether it is
 * suited, and the names say where the grid lies in the sheet. */
#include "notation/card-text.h"
#include "notation/hands-text.h"
#include "notation/range-layouts.h"
#include "notation/sheet.h"
#include "notation/weight-unit.h"

#include <glib/gi18n.h>
#include <string.h>

enum { TELLING_ROWS = 5, TELLING_CELLS = 9, TELLING_INDENTS = 2 };

typedef struct {
    int places[2]; /* of its ranks along a side, aces first */
    bool has_suffix;
    bool suited;
    CrdSpan weight; /* what follows the name, as in “AKs 50%” */
} Name;

static bool take_name(const char *text, CrdSpan cell, Name *name)
{
    const char *cursor = text + cell.start;
    CrdRank ranks[2];
    if (crd_span_is_empty(cell) || !crd_take_rank(&cursor, &ranks[0]) ||
        !crd_take_rank(&cursor, &ranks[1]))
        return false;
    *name = (Name){.places = {CRD_ACE - (int)ranks[0], CRD_ACE - (int)ranks[1]}};
    name->suited = crd_text_take_letter(&cursor, 's');
    name->has_suffix = name->suited || crd_text_take_letter(&cursor, 'o');
    if (cursor >= text + cell.end)
        return true;
    name->weight = crd_span_trim(text, (CrdSpan){cursor + (*cursor == ':') - text, cell.end});
    CrdNumber number;
    return crd_at_word_end(cursor) && crd_cell_number(text, name->weight, &number);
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
        crd_sheet_split(text, lines.whole, separator, &row);
        n_wide_rows += row.n_cells >= TELLING_CELLS;
        n_indents +=
            row.first > 0 && crd_starts_with_hands(text + crd_sheet_cell(&row, row.first).start);
        for (int column = 0; column <= MIN(row.last, CRD_SHEET_COLUMNS - 1); column++) {
            Name name;
            if (!take_name(text, row.cells[column], &name))
                continue;
            n_names++;
            if (name.has_suffix || !g_ascii_isdigit(text[row.cells[column].start]))
                lettered_columns |= (uint64_t)1 << column;
            for (int i = name.places[0] == name.places[1]; i < 2; i++) {
                const int vote = column - name.places[i];
                if (vote >= 0 && ++votes[vote] > votes[left])
                    left = vote;
            }
        }
    }
    const bool is_grid = n_wide_rows >= TELLING_ROWS || n_indents >= TELLING_INDENTS;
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
    GError **error;
} Grid;

static bool has_name(const char *text, const CrdSheetRow *row)
{
    Name name;
    for (int column = 0; column <= row->last; column++) {
        if (take_name(text, row->cells[column], &name))
            return true;
    }
    return false;
}

static bool read_cell(Grid *grid, CrdSpan cell, int column, int *row)
{
    const char *text = grid->reading->text;
    Name name;
    const bool named = take_name(text, cell, &name);
    const int own_row = !named                     ? -1
                        : name.places[0] == column ? name.places[1]
                        : name.places[1] == column ? name.places[0]
                                                   : -1;
    if (own_row <= grid->last_row || (*row >= 0 && own_row != *row))
        return crd_reading_fail(grid->reading, cell,
                                _("“%s” is not the hand that belongs at this place of the grid"),
                                grid->error);
    *row = own_row;
    const bool suited = name.has_suffix ? name.suited : column > own_row;
    CrdWeightCell entry = {crd_hands_of_type(crd_type(CRD_ACE - own_row, CRD_ACE - column,
                                                      suited ? CRD_KIND_SUITED : CRD_KIND_OFFSUIT)),
                           .name = cell};
    if (crd_cell_number(text, name.weight, &entry.number)) {
        g_array_append_val(grid->weighted, entry);
    } else {
        crd_reading_set_named(grid->reading, &entry.hands, 1, cell);
        grid->n_named++;
    }
    return true;
}

static bool read_row(Grid *grid, const CrdSheetRow *row)
{
    const char *text = grid->reading->text;
    int place = -1;
    for (int column = row->first; column <= row->last; column++) {
        const CrdSpan cell = row->cells[column];
        const bool is_label = column < grid->left && !crd_starts_with_hands(text + cell.start);
        const bool is_zero = cell.end - cell.start == 1 && text[cell.start] == '0';
        if (!is_label && !is_zero && !crd_cell_is_blank(text, cell) &&
            !read_cell(grid, cell, column - grid->left, &place))
            return false;
    }
    grid->last_row = MAX(grid->last_row, place);
    return true;
}

/* A row of ranks, or one that has only its label. */
static bool has_only_ranks(const char *text, const CrdSheetRow *row)
{
    int n_others = 0;
    for (int column = row->first; column <= row->last; column++) {
        const char *cursor = text + row->cells[column].start;
        CrdRank rank;
        const bool is_rank = crd_take_rank(&cursor, &rank) || crd_text_take(&cursor, "0");
        n_others += !crd_cell_is_blank(text, row->cells[column]) &&
                    !(is_rank && cursor == text + row->cells[column].end);
    }
    return n_others == 0;
}

bool crd_read_name_grid(CrdRangeReading *reading, GError **error)
{
    const char *text = reading->text;
    const char separator = find_separator(text);
    g_autoptr(GArray) rows = crd_sheet_rows(text, separator, error);
    g_autoptr(GArray) weighted = g_array_new(FALSE, FALSE, sizeof(CrdWeightCell));
    Grid grid = {reading, find_left(text, separator), -1, 0, weighted, error};
    CrdSpan footer = {0};
    for (guint i = 0; rows && i < rows->len; i++) {
        const CrdSheetRow *row = &g_array_index(rows, CrdSheetRow, i);
        if (row->first < 0 || has_only_ranks(text, row))
            continue;
        const bool is_caption = !has_name(text, row) &&
                                !crd_cell_is_near_hands(text, row->cells[row->first]) &&
                                (grid.last_row < 0 || row->first <= grid.left);
        const CrdSpan filled = {row->cells[row->first].start, row->cells[row->last].end};
        if (is_caption) {
            crd_reading_doubt(reading, CRD_DOUBT_TITLE, filled);
            footer = grid.last_row >= 0 ? filled : footer;
        } else if (!crd_span_is_empty(footer)) {
            return crd_reading_fail(
                reading, footer, _("“%s” is not the hand that belongs at this place of the grid"),
                error);
        } else if (!read_row(&grid, row)) {
            return false;
        }
    }
    if (grid.n_named == CRD_N_TYPES)
        return crd_fail(error,
                        _("This grid names every hand, and its colours are not copied. Empty "
                          "the cells that are not in the range, or write “any” for all"));
    return rows && crd_read_weight_cells(reading, weighted, CRD_UNIT_OPEN, error);
}
