/* A sheet with a row for each hand: finds its header, and what each column is for. */
#include "notation/hands-text.h"
#include "notation/range-layouts.h"
#include "notation/range-table.h"
#include "notation/sheet.h"

#include <glib/gi18n.h>

typedef enum { COLUMN_IDLE, COLUMN_WEIGHTS, COLUMN_GROUPS } Role;

typedef struct {
    int n_filled;
    int n_numbers;
    int n_hands;      /* among them numbers such as 75 */
    int n_pairs;      /* numbers such as 99 */
    int n_bits;       /* 0 or 1 */
    int n_named;      /* hands that are no numbers */
    int n_actions;    /* words such as Raise */
    int n_near_hands; /* other words, such as AZs */
    Role role;
} Column;

typedef struct {
    CrdLines start;   /* before the first row */
    bool is_one_line; /* “AA 75, KK 65”, whose rows end at its commas or semicolons */
    char separator;
    int hands;    /* the column */
    CrdLines top; /* the first row of hands */
    CrdSheetRow header;
    bool has_header;
    const char *surveyed; /* where the first rows end */
    bool has_words;       /* in them, besides the hands */
    int n_rows;           /* these come from the first rows of hands alone */
    int n_bare_rows;      /* with no separator */
    bool has_own_weights;
    Column columns[CRD_SHEET_COLUMNS];
    int n_weight_columns;
} Sheet;

static bool is_number(CrdSlice cell)
{
    cell.start += !crd_slice_is_empty(cell) && *cell.start == '-';
    return crd_cell_is_number(cell);
}

static bool is_hands(CrdSlice cell)
{
    /* With a decimal comma, 33,5 starts with a hand. */
    return !crd_slice_is_empty(cell) && crd_starts_with_hands(cell.start) &&
           (crd_slice_length(cell) == 2 || !crd_cell_is_number(cell));
}

/* A title may have a number too, such as a year. */
static bool has_weight(const CrdSheetRow *row)
{
    for (int i = 0; i <= row->last; i++) {
        CrdNumber number;
        if (crd_cell_number(crd_sheet_cell(row, i), &number) &&
            crd_number_is_weight(&number, CRD_AS_PERCENTAGE))
            return true;
    }
    return false;
}

static CrdSlice heading_of(const Sheet *sheet, int column)
{
    return sheet->has_header ? crd_heading(crd_sheet_cell(&sheet->header, column))
                             : crd_slice_of("");
}

static bool next_row(const Sheet *sheet, CrdLines *lines, CrdSheetRow *row)
{
    while (crd_lines_next_filled(lines)) {
        crd_sheet_split(lines->whole, sheet->separator, row);
        if (!crd_sheet_row_is_blank(row))
            return true;
    }
    return false;
}

/* The first to have a hand that is no number, or else the first with such a heading. */
static int find_hand_column(const Sheet *sheet)
{
    int headed = -1;
    CrdLines lines = sheet->start;
    CrdSheetRow row;
    for (int seen = 0; seen < CRD_SHEET_ROWS && next_row(sheet, &lines, &row); seen++) {
        for (int i = row.first; i <= MIN(row.last, CRD_SHEET_COLUMNS - 1); i++) {
            if (is_hands(row.cells[i]) && !is_number(row.cells[i]))
                return i;
            headed = headed < 0 && crd_is_hand_heading(crd_heading(row.cells[i])) ? i : headed;
        }
    }
    return headed;
}

static bool has_own_weights(CrdSlice cell)
{
    for (const char *at = cell.start + 1; at < cell.end; at++) {
        if (*at == ':' || *at == '@' ||
            (at[-1] == ' ' && g_ascii_isdigit(*at) && !crd_starts_with_hands(at)))
            return true;
    }
    return false;
}

static void count_row(Sheet *sheet, const CrdSheetRow *row)
{
    sheet->n_rows++;
    sheet->n_bare_rows += row->n_cells == 1;
    sheet->has_own_weights |= has_own_weights(row->cells[sheet->hands]);
    for (int i = row->first; i <= MIN(row->last, CRD_SHEET_COLUMNS - 1); i++) {
        const CrdSlice cell = row->cells[i];
        if (i == sheet->hands || crd_slice_is_empty(cell))
            continue;
        Column *column = &sheet->columns[i];
        const bool number = is_number(cell);
        const bool names_hands = is_hands(cell);
        const bool action = !number && crd_names_action(cell);
        column->n_filled++;
        column->n_numbers += number;
        column->n_hands += names_hands;
        column->n_pairs += names_hands && cell.start[0] == cell.start[1];
        column->n_bits += crd_slice_length(cell) == 1 && strchr("01", *cell.start);
        column->n_named += names_hands && !number;
        column->n_actions += action;
        column->n_near_hands += !number && !action && crd_cell_is_near_hands(cell);
    }
}

/* A title over the hands alone is no header, unless it says that they are hands. */
static bool is_header(const Sheet *sheet, const CrdSheetRow *above, const CrdSheetRow *first)
{
    const CrdSlice corner = crd_sheet_cell(above, sheet->hands);
    const CrdSlice heading = crd_heading(corner);
    if (crd_cell_is_near_hands(corner) ||
        (sheet->separator == ' ' && above->n_cells != first->n_cells))
        return false;
    if (above->first == above->last && above->first <= sheet->hands)
        return first->first == first->last && crd_is_hand_heading(heading);
    if (has_weight(above))
        return crd_slice_is_empty(corner) || crd_is_hand_heading(heading);
    return above->n_words > 0;
}

static void survey_rows(Sheet *sheet)
{
    CrdLines lines = sheet->start;
    CrdSheetRow row;
    bool has_row_above = false;
    for (int seen = 0; seen < CRD_SHEET_ROWS && next_row(sheet, &lines, &row); seen++) {
        const CrdSlice cell = crd_sheet_cell(&row, sheet->hands);
        const bool has_hands = is_hands(cell);
        sheet->surveyed = row.line.end;
        sheet->has_words |= !has_hands || row.n_words > !is_number(cell);
        if (has_hands) {
            if (sheet->n_rows == 0) {
                sheet->top = lines;
                sheet->has_header = has_row_above && is_header(sheet, &sheet->header, &row);
            }
            count_row(sheet, &row);
        } else if (sheet->n_rows == 0) {
            sheet->header = row;
            has_row_above = true;
        }
    }
}

/* Without a heading, numbers before the hands only count the rows, if there are others. */
static void assign_roles(Sheet *sheet)
{
    int last_text = -1;
    bool has_groups = false;
    for (int i = CRD_SHEET_COLUMNS - 1; i >= 0; i--) {
        Column *column = &sheet->columns[i];
        const CrdSlice heading = heading_of(sheet, i);
        const bool numeric = column->n_numbers > 0 && 2 * column->n_numbers >= column->n_filled;
        if (i == sheet->hands || column->n_filled == 0 || crd_is_aside(heading))
            continue;
        if (numeric &&
            (!crd_slice_is_empty(heading) || i > sheet->hands || sheet->n_weight_columns == 0)) {
            column->role = COLUMN_WEIGHTS;
            sheet->n_weight_columns++;
        } else if (!numeric &&
                   (column->n_actions == column->n_filled || crd_is_group_heading(heading))) {
            column->role = COLUMN_GROUPS;
            has_groups = true;
        } else if (!numeric) {
            last_text = MAX(last_text, i);
        }
    }
    if (last_text >= 0 && !has_groups && sheet->n_weight_columns == 0)
        sheet->columns[last_text].role = COLUMN_GROUPS;
}

/* Lines of terms have separators too. */
static bool is_no_list(const Sheet *sheet)
{
    int n_columns = 0;
    bool says_something = false;
    Column all = {0};
    for (const Column *column = sheet->columns; column < sheet->columns + CRD_SHEET_COLUMNS;
         column++) {
        if (column->n_named > 0 || (column->n_near_hands > 0 && !sheet->has_header))
            return false;
        n_columns += column->n_filled > 0;
        all.n_filled += column->n_filled;
        all.n_hands += column->n_hands;
        all.n_pairs += column->n_pairs;
        says_something |= column->n_numbers > 0 || column->n_actions > 0 ||
                          (column->n_filled > 0 && column < sheet->columns + sheet->hands);
    }
    if (sheet->has_header)
        return true;
    if (sheet->n_rows < 2 || sheet->has_own_weights || !says_something)
        return false;
    if (all.n_hands < all.n_filled)
        return sheet->n_bare_rows == 0;
    return n_columns == 1 && (all.n_filled == sheet->n_rows || all.n_filled - all.n_pairs > 1);
}

static bool find_sheet(const char *text, Sheet *sheet)
{
    CrdLines start = crd_lines(text);
    const char row_end = strchr(text, ';') ? ';' : ',';
    const bool is_one_line = strchr(text, row_end) && crd_is_one_line(text);
    if (is_one_line)
        start.ends[strlen(start.ends)] = row_end;
    for (const char *separator = CRD_SHEET_SEPARATORS; *separator; separator++) {
        /* The last one also serves for a single column. */
        if (separator[1] && (strchr(start.ends, *separator) || !strchr(text, *separator)))
            continue;
        *sheet = (Sheet){.start = start, .is_one_line = is_one_line, .separator = *separator};
        sheet->hands = find_hand_column(sheet);
        if (sheet->hands < 0)
            continue;
        survey_rows(sheet);
        if (sheet->n_rows == 0 || !is_no_list(sheet))
            continue;
        assign_roles(sheet);
        if (!is_one_line || (!sheet->has_header && sheet->top.number == 1 && sheet->hands <= 1 &&
                             sheet->columns[1 - sheet->hands].role == COLUMN_WEIGHTS &&
                             !sheet->columns[2].n_filled))
            return true;
    }
    return false;
}

bool crd_is_hand_columns(const char *text)
{
    Sheet sheet;
    /* Terms such as [50]AA or !KK would pass for the words of a title or of a column. */
    return find_sheet(text, &sheet) && !(sheet.has_words && crd_is_term_list(text, sheet.surveyed));
}

typedef struct {
    const Sheet *sheet;
    CrdRangeReading *reading;
    CrdRangeTable *table;
    GPtrArray *headings; /* by column */
    CrdSlice unweighted; /* the first hand whose only weight is empty */
    bool has_full_weight;
} Rows;

static char *group_of(const Sheet *sheet, const CrdSheetRow *row)
{
    GString *group = g_string_new(NULL);
    for (int i = 0; i < CRD_SHEET_COLUMNS; i++) {
        const CrdSlice cell = crd_sheet_cell(row, i);
        if (sheet->columns[i].role != COLUMN_GROUPS || crd_slice_is_empty(cell))
            continue;
        g_autofree char *part = crd_heading_new(cell);
        g_string_append_printf(group, "%s%s", group->len ? "/" : "", part);
    }
    return g_string_free(group, FALSE);
}

static bool add_row(Rows *rows, const CrdSheetRow *row)
{
    const Sheet *sheet = rows->sheet;
    if (row->last >= CRD_SHEET_COLUMNS || (sheet->has_header && row->last >= sheet->header.n_cells))
        return crd_reading_fail(rows->reading, row->line,
                                _("The row “%s” has more cells than the header"));
    g_autofree char *group = group_of(sheet, row);
    CrdTableCell cell = {group, "", row->cells[sheet->hands], {0}};
    if (sheet->n_weight_columns == 0)
        return crd_range_table_add(rows->table, cell, rows->reading->error);
    for (int i = 0; i < CRD_SHEET_COLUMNS; i++) {
        if (sheet->columns[i].role != COLUMN_WEIGHTS)
            continue;
        cell.column = rows->headings->pdata[i];
        cell.weight = crd_sheet_cell(row, i);
        CrdNumber number;
        if (crd_cell_number(cell.weight, &number)) {
            const double value = crd_number_value(&number, CRD_AS_FRACTION);
            rows->has_full_weight |= value == 1 || value == 100;
        }
        if (!crd_slice_is_empty(cell.weight) &&
            !crd_range_table_add(rows->table, cell, rows->reading->error))
            return false;
        if (crd_slice_is_empty(cell.weight) && crd_slice_is_empty(rows->unweighted))
            rows->unweighted = cell.hands;
    }
    return true;
}

/* Titles and totals stand above and below the hands. A row with a weight is neither. */
static bool is_caption(const Sheet *sheet, const CrdSheetRow *row)
{
    const CrdSlice hands = crd_sheet_cell(row, sheet->hands);
    /* A quote that is still open means a line break in the hand's cell. */
    const char *quote = g_strrstr_len(hands.start, (gssize)crd_slice_length(hands), "\"");
    if (sheet->is_one_line || (quote == hands.start && crd_starts_with_hands(quote + 1)))
        return false;
    if (row->line.start < sheet->top.whole.start)
        return sheet->has_header || row->first == row->last || !has_weight(row);
    return !crd_cell_is_near_hands(hands) &&
           (row->n_numbers == 0 || crd_slice_has_word(row->line, "total sum summe gesamt suma"));
}

static bool fail_on_row(const Rows *rows, const CrdSheetRow *row)
{
    const CrdSlice hands = crd_sheet_cell(row, rows->sheet->hands);
    return crd_fail_as_no_hand(rows->reading, crd_slice_is_empty(hands) ? row->line : hands);
}

static bool add_rows(Rows *rows)
{
    const Sheet *sheet = rows->sheet;
    CrdSheetRow row;
    CrdSheetRow footer = {0};
    for (CrdLines lines = sheet->start; next_row(sheet, &lines, &row);) {
        if (is_hands(crd_sheet_cell(&row, sheet->hands))) {
            if (footer.n_cells > 0)
                return fail_on_row(rows, &footer);
            if (!add_row(rows, &row))
                return false;
        } else if (!is_caption(sheet, &row)) {
            return fail_on_row(rows, &row);
        } else if (!sheet->has_header || row.line.start != sheet->header.line.start) {
            crd_reading_doubt(rows->reading, CRD_DOUBT_TITLE, lines.content);
            if (lines.number > sheet->top.number)
                footer = row;
        }
    }
    return true;
}

static bool name_columns(Rows *rows)
{
    const Sheet *sheet = rows->sheet;
    for (int i = 0; i < CRD_SHEET_COLUMNS; i++) {
        const Column *column = &sheet->columns[i];
        const CrdSlice heading = heading_of(sheet, i);
        if (column->role == COLUMN_IDLE && column->n_filled > 0 && !crd_slice_is_empty(heading)) {
            if (sheet->n_weight_columns == 0 && column->n_numbers > 0 && i > sheet->hands)
                return crd_reading_fail(rows->reading, sheet->header.cells[i],
                                        _("The column “%s” holds no weights, and no other does"));
            crd_reading_doubt(rows->reading, CRD_DOUBT_IDLE_COLUMN, sheet->header.cells[i]);
        }
        if (!sheet->has_header && sheet->n_weight_columns == 1 && column->n_filled > 0 &&
            column->n_pairs == column->n_filled)
            return crd_reading_fail(rows->reading, sheet->top.content,
                                    _("“%s” could be two hands, or a hand and its percentage. Put "
                                      "the hands in one list with commas, or add percent signs"));
        g_ptr_array_add(rows->headings, !crd_slice_is_empty(heading) || sheet->n_weight_columns == 1
                                            ? crd_heading_new(heading)
                                            : g_strdup_printf(_("Column %d"), i + 1));
    }
    return true;
}

/* AA,0,5 */
static bool may_split_weights(const Sheet *sheet)
{
    if (sheet->separator != ',' || sheet->has_header || sheet->n_weight_columns != 2 ||
        sheet->hands + 2 >= CRD_SHEET_COLUMNS)
        return false;
    const Column *whole = &sheet->columns[sheet->hands + 1];
    return whole->n_bits == sheet->n_rows && whole[1].n_bits < whole[1].n_filled;
}

bool crd_read_hand_columns(CrdRangeReading *reading)
{
    Sheet sheet = {0};
    find_sheet(reading->text, &sheet);
    if (may_split_weights(&sheet))
        return crd_reading_fail(
            reading, sheet.top.content,
            _("“%s” could have a decimal comma, or two columns of weights. Write "
              "decimal points, or give the columns a header"));
    g_autoptr(CrdRangeTable) table = crd_range_table_new();
    g_autoptr(GPtrArray) headings = g_ptr_array_new_with_free_func(g_free);
    Rows rows = {&sheet, reading, table, .headings = headings};
    if (!name_columns(&rows) || !add_rows(&rows))
        return false;
    /* Beside full weights that are written out, an empty cell is 0. */
    if (sheet.n_weight_columns == 1 && !crd_slice_is_empty(rows.unweighted) &&
        !rows.has_full_weight)
        return crd_reading_fail(reading, rows.unweighted,
                                _("“%s” has an empty weight. Write 0 or 100%%"));
    return crd_read_range_table(reading, table);
}
