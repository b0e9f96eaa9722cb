#include "pages/boards/boards-table.h"

static int nth_value(CrdValueSet values, int n)
{
    for (; n > 0; n--)
        values &= values - 1;
    return crd_lowest_bit(values);
}

GArray *crd_boards_break_down(const CrdBoardCounts *counts, CrdDeck deck,
                              const CrdDimensionList *by)
{
    const CrdBoardCatalog *catalog = counts->catalog;
    CrdValueSet values[CRD_N_DIMENSIONS] = {0};
    int n_rows = 1;
    for (int i = 0; i < by->length; i++) {
        values[i] = crd_dimension_values_on(by->dimensions[i], deck, catalog->street);
        n_rows *= crd_count_bits(values[i]);
    }

    /* A row's number has a digit for each dimension: the place of its value among the values. */
    GArray *rows = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(CrdBreakdownRow)), n_rows);
    for (int number = 0; number < n_rows; number++) {
        CrdBreakdownRow *row = &g_array_index(rows, CrdBreakdownRow, number);
        for (int i = by->length - 1, rest = number; i >= 0; rest /= crd_count_bits(values[i--])) {
            row->values[i] = nth_value(values[i], rest % crd_count_bits(values[i]));
            row->cell.values[by->dimensions[i]] = 1U << row->values[i];
        }
    }
    for (int texture = 0; texture < catalog->n_textures; texture++) {
        int number = 0;
        for (int i = 0; i < by->length; i++) {
            const CrdValueSet below =
                (1U << catalog->textures[texture].values[by->dimensions[i]]) - 1;
            number = number * crd_count_bits(values[i]) + crd_count_bits(values[i] & below);
        }
        crd_tally_add(&g_array_index(rows, CrdBreakdownRow, number).tally,
                      counts->by_texture[texture]);
    }
    return rows;
}

CrdTable *crd_boards_table(const CrdBoardCounts *boards, const CrdBoardCounts *deals, CrdDeck deck,
                           const CrdDimensionList *by)
{
    const CrdBoardCounts *counts = deals ? deals : boards;
    CrdTable *table = crd_table_new();
    for (int i = 0; i < by->length; i++)
        CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_KEY, crd_dimension_info(by->dimensions[i])->name);
    crd_table_add_bar_column(table, "count", CRD_COLUMN_COUNT);
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_SHARE, "share", "share_of_matching");
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_COUNT, "unfiltered");
    if (deals)
        CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_SHARE, "share_without_ranges");

    g_autoptr(GArray) rows = crd_boards_break_down(counts, deck, by);
    g_autoptr(GArray) plain_rows = deals ? crd_boards_break_down(boards, deck, by) : NULL;
    for (guint number = 0; number < rows->len; number++) {
        const CrdBreakdownRow *row = &g_array_index(rows, CrdBreakdownRow, number);
        for (int i = 0; i < by->length; i++)
            crd_table_add_text(table,
                               crd_dimension_info(by->dimensions[i])->values[row->values[i]].name);
        crd_table_add_count(table, crd_count(row->tally.matching));
        crd_table_add_share(table, crd_share(row->tally.matching, counts->total.all));
        crd_table_add_share(table, crd_share(row->tally.matching, counts->total.matching));
        crd_table_add_count(table, crd_count(row->tally.all));
        if (plain_rows)
            crd_table_add_share(
                table, crd_share(g_array_index(plain_rows, CrdBreakdownRow, number).tally.matching,
                                 boards->total.all));
    }
    return table;
}
