/* The holdings that players can be dealt, straight from the definitions. */
#pragma once

#include "core/scenario.h"

typedef struct {
    int length;
    CrdCardSet cards[CRD_N_COMBOS];
    double weights[CRD_N_COMBOS];
} PlainHoldings;

/* Without a range, your one holding is of no cards. */
typedef struct {
    PlainHoldings seats[CRD_MIN_SEATS];
} PlainTable;

/* The weight that the player's range and picked cards give a holding, whether it is live or not. */
double plain_holding_weight(const CrdPlayer *player, CrdCard a, CrdCard b);

/* The live ones, with a weight above 0. */
void plain_list_holdings(PlainHoldings *holdings, const CrdScenario *scenario, CrdSeat seat);

void plain_table_init(PlainTable *table, const CrdScenario *scenario);

/* Tries every holding of yours with every holding of the opponent's. */
double plain_board_weight(const PlainTable *table, CrdCardSet board);
