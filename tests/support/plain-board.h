/* One board at a time, straight from the definitions. The engine is held to this, so it takes only
 * types from the engine and calls none of its counting code. */
#pragma once

#include "core/scenario.h"

typedef struct {
    int length;
    CrdCard cards[CRD_BOARD_CARDS]; /* as dealt */
    CrdCardSet set;
    CrdStagedCards staged;  /* by the streets that take part */
    CrdCardSet next_street; /* up to the first of them that is not all known, or else the last */
    CrdTexture texture;
    bool matches; /* it passes the scenario's filter */
} PlainBoard;

typedef void (*PlainVisit)(const PlainBoard *board, void *data);

/* Visits every board of the street that holds the known board cards and no other known card. If
 * the filter names earlier streets, a board comes once for each way to deal it on them. */
void plain_for_each_board(const CrdScenario *scenario, PlainVisit visit, void *data);

bool plain_card_in_deck(CrdCard card, CrdDeck deck);

/* For a test of the board that is no operator. With no street of its own it looks at the whole
 * board. */
bool plain_leaf_passes(const PlainBoard *board, const CrdTest *test, CrdDeck deck);
