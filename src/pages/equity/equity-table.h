/* Equity by player, by holding or by next card. */
#pragma once

#include "pages/equity/equity-counts.h"
#include "question/dimension-list.h"

/* What --by names. */
typedef struct {
    CrdEquityView view;
    CrdEquityRows rows;          /* by hand */
    CrdDimensionList dimensions; /* by kind of board */
} CrdEquityKeys;

bool crd_read_equity_keys(const char *text, CrdEquityKeys *read, GError **error);

/* The holdings and the cards are those of `seat`. It has no rows if `counts` is NULL. */
CrdTable *crd_equity_table(const CrdScenario *scenario, const CrdTableEquity *counts,
                           CrdEquityRows rows, CrdSeat seat);

void crd_table_add_standing_columns(CrdTable *table);
void crd_table_add_standing(CrdTable *table, const CrdStanding *standing, CrdCountKind kind);
