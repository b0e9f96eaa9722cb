#include "notation/range-table.h"

#include "notation/hands-text.h"
#include "notation/range-layouts.h"
#include "notation/sheet.h"
#include "notation/weight-unit.h"

#include <glib/gi18n.h>

enum { MOST_CELLS = 100000, LONGEST_HEADING = 100 };

/* The cells of one group and column. */
typedef struct {
    const char *group;
    const char *column;
    bool counts_combos;
    bool is_share; /* of its hand, beside the other actions */
} Range;

typedef struct {
    const Range *range;
    CrdSlice hands;
    CrdSlice weight;
} Cell;

struct CrdRangeTable {
    GPtrArray *ranges;
    GHashTable *by_name;
    GStringChunk *names;
    GArray *cells;
};

bool crd_is_aside(CrdSlice heading)
{
    return (crd_slice_length(heading) == 1 && *heading.start == '#') ||
           crd_slice_has_word(heading,
                              "ev evs equity eq eqr rank index id nr total sum rang summe");
}

bool crd_is_group_heading(CrdSlice heading)
{
    return crd_slice_has_word(
        heading, "action actions aktion acción position pos posición spot player seat");
}

bool crd_names_action(CrdSlice text)
{
    return crd_slice_has_word(text, "raise call fold check bet limp jam shove push open all allin");
}

bool crd_is_hand_heading(CrdSlice heading)
{
    return crd_slice_has_word(heading,
                              "hand hands combo cards holding range hände blatt karten mano manos");
}

CrdSlice crd_heading(CrdSlice text)
{
    return crd_slice_length(text) > LONGEST_HEADING
               ? (CrdSlice){text.start, text.start + LONGEST_HEADING}
               : text;
}

char *crd_heading_new(CrdSlice text)
{
    return g_utf8_make_valid(text.start, (gssize)crd_slice_length(crd_heading(text)));
}

CrdRangeTable *crd_range_table_new(void)
{
    const CrdRangeTable table = {g_ptr_array_new_with_free_func(g_free),
                                 g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                                 g_string_chunk_new(LONGEST_HEADING),
                                 g_array_new(FALSE, FALSE, sizeof(Cell))};
    return g_memdup2(&table, sizeof table);
}

void crd_range_table_free(CrdRangeTable *table)
{
    g_ptr_array_unref(table->ranges);
    g_hash_table_unref(table->by_name);
    g_string_chunk_free(table->names);
    g_array_unref(table->cells);
    g_free(table);
}

static bool has_room(const GArray *cells, GError **error)
{
    return cells->len < MOST_CELLS ||
           crd_fail(error, _("A table of hands has at most %d weights"), MOST_CELLS);
}

bool crd_range_table_add(CrdRangeTable *table, CrdTableCell cell, GError **error)
{
    if (!has_room(table->cells, error))
        return false;
    g_autofree char *name = g_strconcat(cell.group, "\n", cell.column, NULL);
    g_autofree char *key = g_utf8_casefold(name, -1);
    Range *range = g_hash_table_lookup(table->by_name, key);
    if (!range) {
        const CrdSlice heading = crd_slice_of(cell.column);
        const bool combos = crd_names_combos(heading);
        const Range added = {g_string_chunk_insert(table->names, cell.group),
                             g_string_chunk_insert(table->names, cell.column), combos,
                             !combos && !crd_slice_has_word(heading, "weight gewicht peso")};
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
static CrdUnit unit_of(const CrdRangeTable *table, const Range *range)
{
    if (range->counts_combos)
        return CRD_UNIT_COMBOS;
    const bool says_percent =
        strchr(range->column, '%') ||
        crd_slice_has_word(crd_slice_of(range->column), "percent percentage pct prozent");
    double sum = 0;
    double largest_sum = 0;
    double largest_other = 0;
    for (guint i = 0; range->is_share && i < table->cells->len; i++) {
        const Cell *cell = &g_array_index(table->cells, Cell, i);
        if (i > 0 && cell[-1].hands.start != cell->hands.start)
            sum = 0;
        CrdNumber number;
        if (!cell->range->is_share || !crd_cell_number(cell->weight, &number))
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
static bool list_hands(CrdRangeReading *reading, const Cell *cell, GArray *listed)
{
    CrdWeightCell entry;
    if (!crd_read_cell_number(reading, cell->weight, &entry.number))
        return false;
    for (const char *cursor = cell->hands.start; cursor < cell->hands.end;
         cursor = crd_skip_blanks(cursor + (*cursor == ',' || *cursor == ';'))) {
        const char *start = cursor;
        if (!has_room(listed, reading->error) || !crd_read_hands(reading, &cursor, &entry.hands))
            return false;
        entry.name = (CrdSlice){start, cursor};
        g_array_append_val(listed, entry);
    }
    return true;
}

/* A hand with two weights means two ranges, one under the other. */
static bool check_repeats(const CrdRangeReading *reading, const GArray *listed)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < listed->len; i++) {
        CrdWeightCell *cell = &g_array_index(listed, CrdWeightCell, i);
        char *name = g_ascii_strdown(cell->name.start, (gssize)crd_slice_length(cell->name));
        const CrdWeightCell *earlier = g_hash_table_lookup(seen, name);
        g_hash_table_insert(seen, name, cell);
        if (earlier && crd_number_value(&earlier->number, CRD_AS_FRACTION) !=
                           crd_number_value(&cell->number, CRD_AS_FRACTION))
            return crd_reading_fail(reading, cell->name,
                                    _("“%s” comes again with another weight. Keep one row for it, "
                                      "or give each range a column"));
    }
    return true;
}

bool crd_read_range_table(CrdRangeReading *reading, const CrdRangeTable *table)
{
    g_autoptr(GPtrArray) offered = offered_ranges(table);
    guint index = 0;
    if (offered->len == 0)
        return crd_fail(reading->error, _("The range names no hands"));
    if (!crd_reading_choose(reading, names_of(offered), &index))
        return false;

    const Range *range = offered->pdata[index];
    g_autoptr(GArray) listed = g_array_new(FALSE, FALSE, sizeof(CrdWeightCell));
    for (guint i = 0; i < table->cells->len; i++) {
        const Cell *cell = &g_array_index(table->cells, Cell, i);
        if (cell->range == range &&
            !(crd_slice_is_empty(cell->weight)
                  ? crd_reading_read_part(reading, cell->hands, crd_read_terms)
                  : list_hands(reading, cell, listed)))
            return false;
    }
    return check_repeats(reading, listed) &&
           crd_read_weight_cells(reading, listed, unit_of(table, range));
}
