/* Equity by player, by holding or by next card. */
#pragma once

#include "count/equity.h"
#include "report/hands-table.h"

typedef enum {
    CRD_EQUITY_BY_PLAYER,
    CRD_EQUITY_BY_TYPE,
    CRD_EQUITY_BY_COMBO,
    CRD_EQUITY_BY_CARD
} CrdEquityKey;

bool crd_read_equity_key(const char *text, CrdEquityKey *key, GError **error);

CrdShowdown crd_showdown_of_type(const CrdEquityCounts *counts, CrdSeat seat, CrdType type);

/* The holdings are those of `seat`. */
CrdTable *crd_equity_table(const CrdEquityCounts *counts, CrdDeck deck, CrdEquityKey key,
                           CrdSeat seat);

void crd_table_add_showdown_columns(CrdTable *table);
void crd_table_add_showdown(CrdTable *table, CrdShowdown showdown);
