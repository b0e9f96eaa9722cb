#include "report/compare/table-merge.h"

#include <math.h>

/* A row's number on each side, or −1. */
typedef struct {
    int present;
    int pinned;
} Pair;

static char *key_of(const CrdTable *table, int row)
{
    GString *key = g_string_new(NULL);
    for (int i = 0; i < crd_table_n_columns(table); i++) {
        if (crd_table_column(table, i)->kind == CRD_COLUMN_KEY)
            g_string_append_printf(key, "%s\n", crd_table_field(table, row, i).text);
    }
    return g_string_free(key, FALSE);
}

/* An array of Pair, in the present order. A row of the pinned side alone keeps its place after the
 * row that it follows there. */
static GArray *pair_rows(const CrdTable *present, const CrdTable *pinned, bool all_rows)
{
    const int n_present = crd_table_n_rows(present);
    const int n_pinned = crd_table_n_rows(pinned);
    g_autoptr(GHashTable) places = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree Pair *own = g_new(Pair, n_present + 1);
    for (int row = 0; row < n_present; row++) {
        own[row] = (Pair){row, -1};
        g_hash_table_insert(places, key_of(present, row), &own[row]);
    }
    g_autofree bool *alone = g_new0(bool, n_pinned + 1);
    for (int row = 0; row < n_pinned; row++) {
        g_autofree char *key = key_of(pinned, row);
        Pair *pair = g_hash_table_lookup(places, key);
        if (pair)
            pair->pinned = row;
        alone[row] = !pair && all_rows;
    }

    GArray *pairs = g_array_new(FALSE, FALSE, sizeof(Pair));
    for (int row = -1; row < n_present; row++) {
        if (row >= 0)
            g_array_append_val(pairs, own[row]);
        if (row >= 0 && own[row].pinned < 0)
            continue;
        for (int next = row < 0 ? 0 : own[row].pinned + 1; alone[next]; next++)
            g_array_append_vals(pairs, &(Pair){-1, next}, 1);
    }
    return pairs;
}

/* A row that a side lacks cannot happen there, so it counts 0. */
static CrdCount figure_in(const CrdTable *table, int row, const CrdColumn *heading)
{
    const int column = crd_table_find_column(table, heading->name);
    if (column < 0)
        return crd_count_weighted((double)NAN);
    if (row >= 0)
        return crd_table_field(table, row, column).number;
    const bool of_nothing = table->shares_within_rows || crd_table_n_rows(table) == 0 ||
                            isnan(crd_table_field(table, 0, column).number.value);
    return heading->kind == CRD_COLUMN_SHARE && of_nothing ? crd_count_weighted((double)NAN)
                                                           : crd_count(0);
}

static void add_column(CrdTable *table, const char *name, CrdColumnSide side, int subject)
{
    const CrdColumn column = {g_string_chunk_insert(table->strings, name),
                              crd_table_column(table, subject)->kind, side, subject};
    g_array_append_val(table->columns, column);
}

static bool is_margin(const CrdColumn *column)
{
    return g_str_equal(column->name, CRD_MARGIN);
}

/* The present columns from `first` up to `end`, and then what they are compared with. */
static void add_columns(CrdTable *table, const CrdTable *present, int first, int end)
{
    const int start = crd_table_n_columns(table);
    g_array_append_vals(table->columns, crd_table_column(present, first), end - first);
    for (int i = first; i < end; i++) {
        const CrdColumn *column = crd_table_column(present, i);
        const int place = start + i - first;
        table->bar_column = i == present->bar_column ? place : table->bar_column;
        table->lead_column = i == present->lead_column ? place : table->lead_column;
        if (crd_column_holds_text(column))
            continue;
        g_autofree char *pinned = g_strconcat("pinned_", column->name, NULL);
        g_autofree char *difference = g_strconcat(column->name, "_difference", NULL);
        add_column(table, pinned, CRD_SIDE_PINNED, place);
        if (!is_margin(column))
            add_column(table, difference, CRD_SIDE_DIFFERENCE, place);
    }
}

static const char *text_in(const CrdTable *present, const CrdTable *pinned, Pair pair,
                           const CrdColumn *heading)
{
    const int column = crd_table_find_column(present, heading->name);
    if (pair.present >= 0)
        return crd_table_field(present, pair.present, column).text;
    return heading->kind == CRD_COLUMN_KEY ? crd_table_field(pinned, pair.pinned, column).text
                                           : "0"; /* the working of a row that cannot happen */
}

static void add_row(CrdTable *table, const CrdTable *present, const CrdTable *pinned, Pair pair)
{
    for (int i = 0; i < crd_table_n_columns(table); i++) {
        const CrdColumn *column = crd_table_column(table, i);
        if (crd_column_holds_text(column)) {
            crd_table_add_text(table, text_in(present, pinned, pair, column));
            continue;
        }
        const CrdColumn *subject =
            column->side == CRD_SIDE_PRESENT ? column : crd_table_column(table, column->subject);
        const CrdCount now = figure_in(present, pair.present, subject);
        const CrdCount then = figure_in(pinned, pair.pinned, subject);
        if (column->side == CRD_SIDE_DIFFERENCE)
            crd_table_add_count(table, crd_count_difference(then, now, table->strings));
        else
            crd_table_add_count(table, column->side == CRD_SIDE_PINNED ? then : now);
    }
}

CrdTable *crd_tables_compare(CrdTable *present, CrdTable *pinned, bool all_rows)
{
    CrdTable *table = crd_table_new();
    const int n_columns = crd_table_n_columns(present);
    const int margin = crd_table_find_column(present, CRD_MARGIN);
    add_columns(table, present, 0, margin < 0 ? n_columns : margin);
    if (margin >= 0)
        add_columns(table, present, margin, n_columns);
    g_autoptr(GArray) pairs = pair_rows(present, pinned, all_rows);
    for (guint i = 0; i < pairs->len; i++)
        add_row(table, present, pinned, g_array_index(pairs, Pair, i));
    crd_table_free(present);
    crd_table_free(pinned);
    return table;
}

bool crd_table_is_compared(const CrdTable *table)
{
    return crd_table_column(table, crd_table_n_columns(table) - 1)->side != CRD_SIDE_PRESENT;
}
