#include "report/hands-table.h"

CrdTable *crd_hands_table(const CrdHandCounts *counts, const GArray *holdings,
                          CrdHandGrouping grouping, bool with_filter)
{
    CrdTable *table = crd_table_new();
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_KEY, crd_hand_grouping_name(grouping));
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_COUNT, "combos", "live");
    crd_table_add_bar_column(table, "in_range", CRD_COLUMN_COUNT);
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_SHARE, "share", "share_of_range");
    if (with_filter) {
        CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_SHARE, "share_given_filter",
                              "share_of_range_given_filter");
        table->lead_column = crd_table_n_columns(table) - 1;
    }

    for (guint i = 0; i < holdings->len; i++) {
        const CrdHolding *holding = &g_array_index(holdings, CrdHolding, i);
        const CrdHandTally *tally = crd_holding_tally(holding, counts);
        crd_table_add_text(table, crd_holding_name(holding).text);
        crd_table_add_count(table, crd_count(tally->combos));
        crd_table_add_count(table, crd_count(tally->live));
        crd_table_add_count(table, crd_count(tally->in_range));
        crd_table_add_share(table, crd_share(tally->in_range, counts->total.live));
        crd_table_add_share(table, crd_share(tally->in_range, counts->total.in_range));
        if (with_filter) {
            crd_table_add_share(table, crd_share(tally->range_deals, counts->total.live_deals));
            crd_table_add_share(table, crd_share(tally->range_deals, counts->total.range_deals));
        }
    }
    return table;
}
