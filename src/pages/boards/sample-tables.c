#include "pages/boards/sample-tables.h"

#include "notation/card-text.h"
#include "pages/boards/sample-share.h"

void crd_table_add_seed(CrdTable *table, const CrdSample *sample)
{
    crd_table_add_text(table, crd_figure("%u", sample->seed).text);
}

CrdTable *crd_sample_table(const CrdReport *report, const CrdDimensionList *by)
{
    const CrdSample *sample = crd_boards_counts(report)->sample;
    const CrdBoardCounts *population = crd_boards_population(report);
    CrdTable *table = crd_table_new();
    for (int i = 0; i < by->length; i++)
        CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_KEY, crd_dimension_info(by->dimensions[i])->name);
    crd_table_add_bar_column(table, "sample_count", CRD_COLUMN_COUNT);
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_SHARE, "sample_share");
    if (!crd_sample_hides_exact(report))
        CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_SHARE, "exact_share");
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_COUNT, "sample_size");
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_KEY, "seed");

    g_autoptr(GArray) dealt = crd_boards_break_down(sample->counts, report->scenario.deck, by);
    g_autoptr(GArray) exact = crd_boards_break_down(population, report->scenario.deck, by);
    for (guint number = 0; number < dealt->len; number++) {
        const CrdBreakdownRow *row = &g_array_index(dealt, CrdBreakdownRow, number);
        for (int i = 0; i < by->length; i++)
            crd_table_add_text(table,
                               crd_dimension_info(by->dimensions[i])->values[row->values[i]].name);
        crd_table_add_count(table, crd_count(row->tally.matching));
        crd_table_add_share(table, crd_share(row->tally.matching, (double)sample->size));
        if (!crd_sample_hides_exact(report))
            crd_table_add_share(
                table, crd_share(g_array_index(exact, CrdBreakdownRow, number).tally.matching,
                                 population->total.all));
        crd_table_add_count(table, crd_count((double)sample->size));
        crd_table_add_seed(table, sample);
    }
    return table;
}

CrdTable *crd_dealt_table(const CrdReport *report, const CrdChart *chart)
{
    const CrdSample *sample = crd_boards_counts(report)->sample;
    CrdTable *table = crd_table_new();
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_KEY, "board");
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_COUNT, "number_in_sample", "matches");
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_KEY, "seed");
    for (int i = 0; i < sample->n_last; i++) {
        g_autofree char *cards = crd_write_staged_cards(&sample->last[i].cards);
        crd_table_add_text(table, cards);
        crd_table_add_count(table, crd_count((double)(sample->size - i)));
        crd_table_add_count(table, crd_count(sample->last[i].matches));
        crd_table_add_seed(table, sample);
    }
    return table;
}
