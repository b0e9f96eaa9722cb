#include "notation/range-table.h"

#include "notation/hands-text.h"
#include "notation/range-layouts.h"
#include "notation/sheet.h"
#include "notation/weight-unit.h"

#include <glib/gi18n.h>
#include <string.h>

enum { MOST_CELLS = 100000, LONGEST_HEADING = 100 };

/* The cells of one group and column. */
typedef struct {
    char *group;
    char *column;
    bool counts_combos;
    bool is_share; /* of its hand, beside the other actions */
} Range;

typedef struct {
    const Range *range;
    CrdSpan hands;
    CrdSpan weight;
} Cell;

struct CrdRangeTable {
    GPtrArray *ranges;
    GHashTable *by_name;
    GArray *cells;
};

static bool has_word(const char *heading, const char *words)
{
    return crd_text_has_word(heading, (CrdSpan){0, strlen(heading)}, words);
}

bool crd_is_aside(const char *heading)
{
    return g_str_equal(heading, "#") ||
           has_word(heading, "ev evs equity eq eqr rank index id nr total sum rang summe");
}

bool crd_is_group_heading(const char *heading)
{
    return has_word(heading, "action actions aktion acción position pos posición spot player seat");
}

bool crd_names_action(const char *text, CrdSpan span)
{
    return crd_text_has_word(text, span,
                             "raise call fold check bet limp jam shove push open all allin");
}

bool crd_is_hand_heading(const char *heading)
{
    return has_word(heading, "hand hands combo cards holding range hände blatt karten mano manos");
}

char *crd_heading_new(const char *text, CrdSpan span)
{
    return g_utf8_make_valid(text + span.start,
                             (gssize)MIN(span.end - span.start, LONGEST_HEADING));
}

static void range_free(void *data)
{
    Range *range = data;
    g_free(range->group);
    g_free(range->column);
    g_free(range);
}

CrdRangeTable *crd_range_table_new(void)
{
    const CrdRangeTable table = {g_ptr_array_new_with_free_func(range_free),
                                 g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                                 g_array_new(FALSE, FALSE, sizeof(Cell))};
    return g_memdup2(&table, sizeof table);
}

void crd_range_table_free(CrdRangeTable *table)
{
    g_ptr_array_unref(table->ranges);
    g_hash_table_unref(table->by_name);
    g_array_unref(table->cells);
    g_free(table);
}

bool crd_range_table_add(CrdRangeTable *table, CrdTableCell cell, GError **error)
{
    if (table->cells->len == MOST_CELLS)
        return crd_fail(error, _("A table of hands has at most %d weights"), MOST_CELLS);
    g_autofree char *name = g_strconcat(cell.group, "\n", cell.column, NULL);
    g_autofree char *key = g_utf8_casefold(name, -1);
    Range *range = g_hash_table_lookup(table->by_name, key);
    if (!range) {
        const bool combos = crd_names_combos(cell.column, (CrdSpan){0, strlen(cell.column)});
        const Range added = {g_strdup(cell.group), g_strdup(cell.column), combos,
                             !combos && !has_word(cell.column, "weight gewicht peso")};
        range = g_memdup2(&added, sizeof added);
        g_ptr_array_add(table->ranges, range);
        g_hash_table_insert(table->by_name, g_steal_pointer(&key), range);
    }
    const Cell kept = {range, cell.hands, cell.weight};
    g_array_append_val(table->cells, kept);
    return true;
}

/* Numbers of combos only repeat the weights beside them. */
static GPtrArray *offered_ranges(const CrdRangeTable *table)
{
    GPtrArray *offered = g_ptr_array_new();
    for (int combos = 0; combos <= 1 && offered->len == 0; combos++) {
        for (guint i = 0; i < table->ranges->len; i++) {
            Range *range = table->ranges->pdata[i];
            if (range->counts_combos == combos)
                g_ptr_array_add(offered, range);
        }
    }
    return offered;
}

static GPtrArray *names_of(const GPtrArray *ranges)
{
    const Range *first = ranges->pdata[0];
    bool columns_differ = false;
    for (guint i = 1; i < ranges->len; i++)
        columns_differ |= !g_str_equal(((const Range *)ranges->pdata[i])->column, first->column);
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < ranges->len; i++) {
        const Range *range = ranges->pdata[i];
        const char *column =
            columns_differ || ranges->len == 1 || !*range->group ? range->column : "";
        g_ptr_array_add(names, *range->group || *column
                                   ? g_build_path("/", range->group, column, NULL)
                                   : g_strdup(_("Unnamed")));
    }
    return names;
}

/* A hand's actions share one scale, so a column of small numbers takes it from the others. Columns
 * that add up to more than a whole hand have nothing to do with each other. */
static CrdUnit unit_of(const char *text, const CrdRangeTable *table, const Range *range)
{
    if (range->counts_combos)
        return CRD_UNIT_COMBOS;
    const bool says_percent =
        strchr(range->column, '%') || has_word(range->column, "percent percentage pct prozent");
    double sum = 0;
    double largest_sum = 0;
    double largest_other = 0;
    for (guint i = 0; range->is_share && i < table->cells->len; i++) {
        const Cell *cell = &g_array_index(table->cells, Cell, i);
        if (i > 0 && cell[-1].hands.start != cell->hands.start)
            sum = 0;
        CrdNumber number;
        if (!cell->range->is_share || !crd_cell_number(text, cell->weight, &number))
            continue;
        const double value = crd_number_value(&number, CRD_AS_FRACTION);
        sum += value;
        largest_sum = MAX(largest_sum, sum);
        largest_other = MAX(largest_other, cell->range == range ? 0 : value);
    }
    if (largest_other > CRD_MOST_COMBOS_IN_TYPE && largest_sum <= 101)
        return largest_sum >= 99 ? CRD_UNIT_PERCENT : CRD_UNIT_MAYBE_PERCENT;
    return says_percent ? CRD_UNIT_MAYBE_PERCENT : CRD_UNIT_OPEN;
}

/* A cell may have several hands, as in “AA, KK”. */
static bool list_hands(CrdRangeReading *reading, const Cell *cell, GArray *listed, GError **error)
{
    const char *text = reading->text;
    CrdWeightCell entry;
    if (!crd_cell_number(text, cell->weight, &entry.number))
        return crd_reading_fail(reading, cell->weight,
                                _("“%s” is not a weight. Write one like 0.5 or 50%%"), error);
    for (const char *cursor = text + cell->hands.start; cursor < text + cell->hands.end;
         cursor = crd_skip_blanks(cursor + (*cursor == ',' || *cursor == ';'))) {
        const char *start = cursor;
        if (listed->len == MOST_CELLS)
            return crd_fail(error, _("A table of hands has at most %d weights"), MOST_CELLS);
        if (!crd_read_hands(reading, &cursor, &entry.hands, error))
            return false;
        entry.name = crd_reading_span(reading, start, cursor);
        g_array_append_val(listed, entry);
    }
    return true;
}

/* A hand with two weights means two ranges, one under the other. */
static bool check_repeats(const CrdRangeReading *reading, const GArray *listed, GError **error)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < listed->len; i++) {
        CrdWeightCell *cell = &g_array_index(listed, CrdWeightCell, i);
        char *name = g_ascii_strdown(reading->text + cell->name.start,
                                     (gssize)(cell->name.end - cell->name.start));
        const CrdWeightCell *earlier = g_hash_table_lookup(seen, name);
        g_hash_table_insert(seen, name, cell);
        if (earlier && crd_number_value(&earlier->number, CRD_AS_FRACTION) !=
                           crd_number_value(&cell->number, CRD_AS_FRACTION))
            return crd_reading_fail(reading, cell->name,
                                    _("“%s” comes again with another weight. Keep one row for it, "
                                      "or give each range a column"),
                                    error);
    }
    return true;
}

bool crd_read_range_table(CrdRangeReading *reading, const CrdRangeTable *table, GError **error)
{
    g_autoptr(GPtrArray) offered = offered_ranges(table);
    guint index = 0;
    if (offered->len == 0)
        return crd_fail(error, _("The range names no hands"));
    if (!crd_range_choose(reading->choice, names_of(offered), &index, error))
        return false;

    const Range *range = offered->pdata[index];
    g_autoptr(GArray) listed = g_array_new(FALSE, FALSE, sizeof(CrdWeightCell));
    for (guint i = 0; i < table->cells->len; i++) {
        const Cell *cell = &g_array_index(table->cells, Cell, i);
        if (cell->range == range &&
            !(crd_span_is_empty(cell->weight)
                  ? crd_reading_read_part(reading, cell->hands, crd_read_terms, error)
                  : list_hands(reading, cell, listed, error)))
            return false;
    }
    return check_repeats(reading, listed, error) &&
           crd_read_weight_cells(reading, listed, unit_of(reading->text, table, range), error);
}
