#include "count/boards/deal-order.h"

/* Chooses the slots of this street and of the earlier ones, given those dealt after it. */
static void choose_later(CrdDealOrders *list, CrdDealOrder order, int street)
{
    const unsigned earlier = list->streets & ((1U << street) - 1);
    if (!earlier) {
        list->orders[list->length++] = order;
        return;
    }
    const int last = crd_highest_bit(list->streets);
    const int before = crd_highest_bit(earlier);
    for (unsigned later = 0; later < 1U << last; later++) {
        order.later[before] = later;
        if (crd_count_bits(later) == last - before && !(order.later[street] & ~later))
            choose_later(list, order, before);
    }
}

CrdDealOrders crd_deal_orders(CrdStreetSet streets)
{
    g_assert(streets >> CRD_FLOP && !(streets & ((1U << CRD_FLOP) - 1)));
    CrdDealOrders list = {.streets = streets};
    choose_later(&list, (CrdDealOrder){0}, crd_highest_bit(streets));
    return list;
}

void crd_deal_order_keep_known(const CrdDealOrder *order, const CrdKnownBoard *known,
                               const CrdBoardCatalog *catalog, const CrdBoardGroup *group,
                               CrdSuitings *suitings)
{
    for (int place = 0; place < CRD_TURN; place++) {
        const CrdCard card = known->order[place];
        const unsigned too_late =
            order->later[CRD_TURN] | (place < CRD_FLOP ? order->later[CRD_FLOP] : 0);
        for (unsigned rest = crd_board_slot_is_filled(known, place) ? too_late : 0; rest;
             rest &= rest - 1) {
            if (group->ranks[crd_lowest_bit(rest)] == crd_card_rank(card))
                crd_suitings_subtract(
                    suitings, &catalog->with_suit[crd_lowest_bit(rest)][crd_card_suit(card)]);
        }
    }
}

CrdStagedCards crd_deal_stages(const CrdDeal *deal, CrdStreetSet streets)
{
    CrdStagedCards staged = {0};
    for (; streets; streets &= streets - 1) {
        const int street = crd_lowest_bit(streets);
        staged.stages[street - CRD_FLOP] = deal->boards[street] & ~crd_staged_cards(&staged);
    }
    return staged;
}
