#include "pages/boards/sample-tables.h"

#include "notation/card-text.h"

void crd_table_add_seed(CrdTable *table, const CrdSample *sample)
{
    g_autofree char *seed = g_strdup_printf("%u", sample->seed);
    crd_table_add_text(table, seed);
}

CrdTable *crd_sample_table(const CrdReport *report, const CrdDimensionList *by)
{
    const CrdSample *sample = crd_boards_counts(report)->sample;
    const CrdBoardCounts *population = crd_boards_population(report);
    CrdTable *table = crd_table_new();
    for (int i = 0; i < by->length; i++)
        crd_table_add_column(table, crd_dimension_info(by->dimensions[i])->name, CRD_COLUMN_KEY);
    crd_table_add_bar_column(table, "sample_count", CRD_COLUMN_COUNT);
    crd_table_add_column(table, "sample_share", CRD_COLUMN_SHARE);
    crd_table_add_column(table, "exact_share", CRD_COLUMN_SHARE);
    crd_table_add_column(table, "sample_size", CRD_COLUMN_COUNT);
    crd_table_add_column(table, "seed", CRD_COLUMN_KEY);

    g_autoptr(GArray) dealt = crd_boards_break_down(sample->counts, report->scenario.deck, by);
    g_autoptr(GArray) exact = crd_boards_break_down(population, report->scenario.deck, by);
    for (guint number = 0; number < dealt->len; number++) {
        const CrdBreakdownRow *row = &g_array_index(dealt, CrdBreakdownRow, number);
        for (int i = 0; i < by->length; i++)
            crd_table_add_text(table,
                               crd_dimension_info(by->dimensions[i])->values[row->values[i]].name);
        crd_table_add_count(table, row->tally.matching);
        crd_table_add_share(table, row->tally.matching, (double)sample->size);
        crd_table_add_share(table, g_array_index(exact, CrdBreakdownRow, number).tally.matching,
                            population->total.all);
        crd_table_add_count(table, (double)sample->size);
        crd_table_add_seed(table, sample);
    }
    return table;
}

CrdTable *crd_dealt_table(const CrdReport *report, const CrdChart *chart)
{
    const CrdSample *sample = crd_boards_counts(report)->sample;
    CrdTable *table = crd_table_new();
    crd_table_add_column(table, "board", CRD_COLUMN_KEY);
    crd_table_add_column(table, "number_in_sample", CRD_COLUMN_COUNT);
    crd_table_add_column(table, "matches", CRD_COLUMN_COUNT);
    crd_table_add_column(table, "seed", CRD_COLUMN_KEY);
    for (int i = 0; i < sample->n_last; i++) {
        g_autofree char *cards = crd_write_cards(sample->last[i].cards);
        crd_table_add_text(table, cards);
        crd_table_add_count(table, (double)(sample->size - i));
        crd_table_add_count(table, sample->last[i].matches);
        crd_table_add_seed(table, sample);
    }
    return table;
}
