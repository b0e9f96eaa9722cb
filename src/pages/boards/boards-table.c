#include "pages/boards/boards-table.h"

static int nth_value(CrdValueSet values, int n)
{
    for (; n > 0; n--)
        values &= values - 1;
    return crd_lowest_bit(values);
}

/* A row's number has a digit for each dimension: the place of its value among the values. */
typedef struct {
    const CrdDimensionList *by;
    CrdValueSet values[CRD_N_DIMENSIONS];
    int n_rows;
} Numbering;

static Numbering numbering_of(const CrdDimensionList *by, CrdDeck deck, CrdStreet street)
{
    Numbering numbering = {.by = by, .n_rows = 1};
    for (int i = 0; i < by->length; i++) {
        numbering.values[i] = crd_dimension_values_on(by->dimensions[i], deck, street);
        numbering.n_rows *= crd_count_bits(numbering.values[i]);
    }
    return numbering;
}

static int row_of(const Numbering *numbering, const CrdTexture *texture)
{
    int number = 0;
    for (int i = 0; i < numbering->by->length; i++) {
        const CrdValueSet values = numbering->values[i];
        const CrdValueSet below = (1U << texture->values[numbering->by->dimensions[i]]) - 1;
        number = number * crd_count_bits(values) + crd_count_bits(values & below);
    }
    return number;
}

GArray *crd_boards_break_down(const CrdBoardCounts *counts, CrdDeck deck,
                              const CrdDimensionList *by)
{
    const CrdBoardCatalog *catalog = counts->catalog;
    const Numbering numbering = numbering_of(by, deck, catalog->street);
    const CrdValueSet *values = numbering.values;
    GArray *rows =
        g_array_set_size(g_array_new(FALSE, TRUE, sizeof(CrdBreakdownRow)), numbering.n_rows);
    for (int number = 0; number < numbering.n_rows; number++) {
        CrdBreakdownRow *row = &g_array_index(rows, CrdBreakdownRow, number);
        for (int i = by->length - 1, rest = number; i >= 0; rest /= crd_count_bits(values[i--])) {
            row->values[i] = nth_value(values[i], rest % crd_count_bits(values[i]));
            row->cell.values[by->dimensions[i]] = 1U << row->values[i];
        }
    }
    for (int texture = 0; texture < catalog->n_textures; texture++) {
        const int number = row_of(&numbering, &catalog->textures[texture]);
        crd_tally_add(&g_array_index(rows, CrdBreakdownRow, number).tally,
                      counts->by_texture[texture]);
    }
    return rows;
}

/* For each row, what the page counts. */
static CrdDealTally *tally_rows(const CrdReport *report, const CrdDimensionList *by)
{
    const CrdDealsByTexture *table = crd_boards_counts(report)->table;
    const CrdBoardCounts *population = crd_boards_population(report);
    const CrdBoardCatalog *catalog = population->catalog;
    const Numbering numbering = numbering_of(by, report->scenario.deck, catalog->street);
    CrdDealTally *tallies = g_new0(CrdDealTally, numbering.n_rows);
    for (int i = 0; i < catalog->n_textures; i++) {
        CrdDealTally *row = &tallies[row_of(&numbering, &catalog->textures[i])];
        row->all += table ? table->by_texture[i].all : population->by_texture[i].all;
        row->matching += table ? table->by_texture[i].matching : population->by_texture[i].matching;
    }
    return tallies;
}

CrdTable *crd_boards_table(const CrdReport *report, const CrdDimensionList *by)
{
    const CrdBoardCounts *boards = crd_boards_counts(report)->boards;
    const CrdDealTally total = crd_boards_counts(report)->total;
    CrdTable *table = crd_table_new();
    for (int i = 0; i < by->length; i++)
        CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_KEY, crd_dimension_info(by->dimensions[i])->name);
    crd_table_add_bar_column(table, "count", CRD_COLUMN_COUNT);
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_SHARE, "share", "share_of_matching");
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_COUNT, "unfiltered");
    if (crd_boards_counts_deals(report))
        CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_SHARE, "share_without_ranges");

    g_autoptr(GArray) rows = crd_boards_break_down(boards, report->scenario.deck, by);
    g_autofree CrdDealTally *tallies = tally_rows(report, by);
    for (guint number = 0; number < rows->len; number++) {
        const CrdBreakdownRow *row = &g_array_index(rows, CrdBreakdownRow, number);
        const CrdDealTally tally = tallies[number];
        for (int i = 0; i < by->length; i++)
            crd_table_add_text(table,
                               crd_dimension_info(by->dimensions[i])->values[row->values[i]].name);
        const CrdShare share = crd_boards_share(report, tally.matching, total.all, table->strings);
        crd_table_add_count(table, share.part);
        crd_table_add_share(table, share);
        crd_table_add_share(
            table, crd_boards_share(report, tally.matching, total.matching, table->strings));
        crd_table_add_count(table,
                            crd_boards_share(report, tally.all, total.all, table->strings).part);
        if (crd_boards_counts_deals(report))
            crd_table_add_share(table, crd_share(row->tally.matching, boards->total.all));
    }
    return table;
}
