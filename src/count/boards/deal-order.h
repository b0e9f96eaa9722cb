/* The orders in which a board can have been dealt, as far as a question's streets tell them apart.
 */
#pragma once

#include "core/event.h"
#include "count/boards/board-catalog.h"

enum { CRD_MOST_DEAL_ORDERS = 5 * 4 };

typedef struct {
    uint8_t later[CRD_RIVER + 1]; /* for each of the streets: a bit for each slot dealt after it */
} CrdDealOrder;

typedef struct {
    CrdStreetSet streets;
    int length;
    CrdDealOrder orders[CRD_MOST_DEAL_ORDERS];
} CrdDealOrders;

/* Of a board of the last of the streets. */
CrdDealOrders crd_deal_orders(CrdStreetSet streets);

/* Removes the boards that this order would have dealt a known card too late. */
void crd_deal_order_keep_known(const CrdDealOrder *order, const CrdKnownBoard *known,
                               const CrdBoardCatalog *catalog, const CrdBoardGroup *group,
                               CrdSuitings *suitings);

/* The cards that each of the streets brought. */
CrdStagedCards crd_deal_stages(const CrdDeal *deal, CrdStreetSet streets);

/* Sets the deal's board on each of the streets. */
static inline void crd_deal_order_apply(const CrdDealOrder *order, CrdStreetSet streets,
                                        const CrdBoardGroup *group, CrdSuiting suiting,
                                        CrdCardSet board, CrdDeal *deal)
{
    for (; streets; streets &= streets - 1) {
        CrdCardSet cards = board;
        for (unsigned rest = order->later[crd_lowest_bit(streets)]; rest; rest &= rest - 1)
            cards ^= crd_card_bit(crd_board_group_card(group, suiting, crd_lowest_bit(rest)));
        deal->boards[crd_lowest_bit(streets)] = cards;
    }
}
