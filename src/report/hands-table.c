#include "report/hands-table.h"

CrdTable *crd_hands_table(const CrdHandCounts *counts, const GArray *holdings,
                          CrdHandGrouping grouping, bool with_filter)
{
    CrdTable *table = crd_table_new();
    crd_table_add_column(table, crd_hand_grouping_name(grouping), CRD_COLUMN_KEY);
    crd_table_add_column(table, "combos", CRD_COLUMN_COUNT);
    crd_table_add_column(table, "live", CRD_COLUMN_COUNT);
    crd_table_add_bar_column(table, "in_range", CRD_COLUMN_COUNT);
    crd_table_add_column(table, "share", CRD_COLUMN_SHARE);
    crd_table_add_column(table, "share_of_range", CRD_COLUMN_SHARE);
    if (with_filter) {
        crd_table_add_column(table, "share_given_filter", CRD_COLUMN_SHARE);
        crd_table_add_column(table, "share_of_range_given_filter", CRD_COLUMN_SHARE);
        table->lead_column = crd_table_n_columns(table) - 1;
    }

    for (guint i = 0; i < holdings->len; i++) {
        const CrdHolding *holding = &g_array_index(holdings, CrdHolding, i);
        const CrdHandTally *tally = crd_holding_tally(holding, counts);
        crd_table_add_text(table, crd_holding_name(holding).text);
        crd_table_add_count(table, tally->combos);
        crd_table_add_count(table, tally->live);
        crd_table_add_count(table, tally->in_range);
        crd_table_add_share(table, tally->in_range, counts->total.live);
        crd_table_add_share(table, tally->in_range, counts->total.in_range);
        if (with_filter) {
            crd_table_add_share(table, tally->range_deals, counts->total.live_deals);
            crd_table_add_share(table, tally->range_deals, counts->total.range_deals);
        }
    }
    return table;
}
