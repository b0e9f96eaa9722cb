#include "pages/equity/equity-table.h"

#include "notation/scenario-names.h"
#include "notation/text.h"
#include "report/hands-table.h"

#include <string.h>

static const char *const keys[] = {[CRD_ROWS_SEATS] = "player",
                                   [CRD_ROWS_TYPES] = "type",
                                   [CRD_ROWS_COMBOS] = "combo",
                                   [CRD_ROWS_CARDS] = "card"};

bool crd_read_equity_keys(const char *text, CrdEquityKeys *read, GError **error)
{
    enum { FLOP = G_N_ELEMENTS(keys), FIRST_DIMENSION };
    const char *names[FIRST_DIMENSION + CRD_N_DIMENSIONS + 1] = {[FLOP] = "flop"};
    memcpy(names, keys, sizeof keys);
    for (int i = 0; i < CRD_N_DIMENSIONS; i++)
        names[FIRST_DIMENSION + i] = crd_dimension_info(i)->name;
    unsigned index = FIRST_DIMENSION;
    if (!strchr(text, ',') && !crd_text_choose(text, names, &index, error))
        return false;
    if (index < FLOP)
        *read = (CrdEquityKeys){CRD_EQUITY_BY_HAND, .rows = index};
    else
        *read = (CrdEquityKeys){.view = index == FLOP ? CRD_EQUITY_BY_FLOP : CRD_EQUITY_BY_BOARD};
    return index < FIRST_DIMENSION || crd_read_dimension_list(text, &read->dimensions, error);
}

void crd_table_add_standing_columns(CrdTable *table)
{
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_COUNT, "wins", "ties", "deals");
    crd_table_add_bar_column(table, "equity", CRD_COLUMN_SHARE);
    table->shares_within_rows = true;
}

void crd_table_add_standing(CrdTable *table, const CrdStanding *standing, CrdCountKind kind)
{
    const CrdCount counts[] = {standing->wins, standing->ties, standing->deals};
    /* An estimate knows only shares. Marked as estimates, its counts are left empty. */
    for (size_t i = 0; i < G_N_ELEMENTS(counts); i++)
        crd_table_add_count(table,
                            kind == CRD_COUNT_ESTIMATE ? crd_count_estimated(0, 1) : counts[i]);
    crd_table_add_share(table, crd_standing_equity(standing));
}

static void add_row(CrdTable *table, const char *key, CrdStanding standing,
                    const CrdTableEquity *counts)
{
    crd_table_add_text(table, key);
    crd_table_add_standing(table, &standing, counts->provenance.kind);
}

static void add_rows(CrdTable *table, const CrdScenario *scenario, const CrdTableEquity *counts,
                     CrdEquityRows rows, CrdSeat seat)
{
    if (rows == CRD_ROWS_SEATS) {
        for (unsigned rest = crd_scenario_live_seats(scenario); rest; rest &= rest - 1)
            add_row(table, crd_seat_number(crd_lowest_bit(rest)),
                    counts->seats[crd_lowest_bit(rest)], counts);
    } else if (rows == CRD_ROWS_CARDS) {
        CrdCard cards[CRD_N_CARDS];
        const int n_cards = crd_cards_list(crd_deck_cards(scenario->deck), cards);
        for (int i = 0; i < n_cards; i++)
            add_row(table, crd_card_name(cards[i]).text,
                    counts->seat == seat ? counts->by_card[cards[i]] : (CrdStanding){0}, counts);
    } else {
        g_autoptr(GArray) holdings =
            crd_list_holdings(rows == CRD_ROWS_TYPES ? CRD_BY_TYPE : CRD_BY_COMBO, scenario->deck);
        for (guint i = 0; i < holdings->len; i++) {
            const CrdHolding *holding = &g_array_index(holdings, CrdHolding, i);
            add_row(table, crd_holding_name(holding).text,
                    crd_holding_standing(counts, seat, holding), counts);
        }
    }
}

CrdTable *crd_equity_table(const CrdScenario *scenario, const CrdTableEquity *counts,
                           CrdEquityRows rows, CrdSeat seat)
{
    CrdTable *table = crd_table_new();
    CRD_TABLE_ADD_COLUMNS(table, CRD_COLUMN_KEY, keys[rows]);
    crd_table_add_standing_columns(table);
    if (counts)
        add_rows(table, scenario, counts, rows, seat);
    CRD_TABLE_APPEND_MARGIN(table, "equity");
    return table;
}
