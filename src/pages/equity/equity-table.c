#include "pages/equity/equity-table.h"

#include "notation/text.h"

static const char *const keys[] = {"player", "type", "combo", "card", NULL};

bool crd_read_equity_key(const char *text, CrdEquityKey *key, GError **error)
{
    return crd_text_choose(text, keys, key, error);
}

CrdShowdown crd_showdown_of_type(const CrdEquityCounts *counts, CrdSeat seat, CrdType type)
{
    const CrdTypeCombos combos = crd_type_combos(type);
    CrdShowdown sum = {0};
    for (int i = 0; i < combos.length; i++)
        crd_showdown_add(&sum, counts->by_combo[seat][combos.combos[i]]);
    return sum;
}

void crd_table_add_showdown_columns(CrdTable *table)
{
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_COUNT, "wins", "ties", "deals");
    crd_table_add_bar_column(table, "equity", CRD_COLUMN_SHARE);
    table->shares_within_rows = true;
}

void crd_table_add_showdown(CrdTable *table, CrdShowdown showdown)
{
    crd_table_add_count(table, crd_count(showdown.wins));
    crd_table_add_count(table, crd_count(showdown.ties));
    crd_table_add_count(table, crd_count(showdown.deals));
    crd_table_add_share(table, crd_share(crd_showdown_points(showdown), showdown.deals));
}

static void add_row(CrdTable *table, const char *key, CrdShowdown showdown)
{
    crd_table_add_text(table, key);
    crd_table_add_showdown(table, showdown);
}

CrdTable *crd_equity_table(const CrdEquityCounts *counts, CrdDeck deck, CrdEquityKey key,
                           CrdSeat seat)
{
    CrdTable *table = crd_table_new();
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_KEY, keys[key]);
    crd_table_add_showdown_columns(table);
    if (key == CRD_EQUITY_BY_PLAYER) {
        add_row(table, "1", counts->total[CRD_YOU]);
        add_row(table, "2", counts->total[CRD_OPPONENT]);
    } else if (key == CRD_EQUITY_BY_CARD) {
        CrdCard cards[CRD_N_CARDS];
        const int n_cards = crd_cards_list(crd_deck_cards(deck), cards);
        for (int i = 0; i < n_cards; i++)
            add_row(table, crd_card_name(cards[i]).text, counts->by_card[cards[i]]);
    } else {
        g_autoptr(GArray) holdings =
            crd_list_holdings(key == CRD_EQUITY_BY_TYPE ? CRD_BY_TYPE : CRD_BY_COMBO, deck);
        for (guint i = 0; i < holdings->len; i++) {
            const CrdHolding *holding = &g_array_index(holdings, CrdHolding, i);
            add_row(table, crd_holding_name(holding).text,
                    key == CRD_EQUITY_BY_TYPE ? crd_showdown_of_type(counts, seat, holding->index)
                                              : counts->by_combo[seat][holding->index]);
        }
    }
    return table;
}
