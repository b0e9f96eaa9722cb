#include "plain-deal.h"

#include "plain-board.h"

double plain_holding_weight(const CrdPlayer *player, CrdCard a, CrdCard b)
{
    const CrdCardSet cards = crd_card_bit(a) | crd_card_bit(b);
    if (player->cards & ~cards)
        return 0;
    if (!player->range || player->cards == cards)
        return 1;
    return player->range->range.weights[crd_combo(a, b)];
}

void plain_list_holdings(PlainHoldings *holdings, const CrdScenario *scenario, CrdSeat seat)
{
    CrdCardSet gone = scenario->board.cards | scenario->dead;
    for (int other = 0; other < scenario->n_seats; other++)
        gone |= other == (int)seat ? 0 : scenario->players[other].cards;
    holdings->length = 0;
    for (int a = 0; a < CRD_N_CARDS; a++) {
        for (int b = 0; b < a; b++) {
            const CrdCardSet cards = crd_card_bit(a) | crd_card_bit(b);
            const double weight = plain_holding_weight(&scenario->players[seat], a, b);
            if (weight > 0 && !(cards & gone) && plain_card_in_deck(a, scenario->deck) &&
                plain_card_in_deck(b, scenario->deck)) {
                holdings->cards[holdings->length] = cards;
                holdings->weights[holdings->length++] = weight;
            }
        }
    }
}

void plain_table_init(PlainTable *table, const CrdScenario *scenario)
{
    plain_list_holdings(&table->seats[CRD_OPPONENT], scenario, CRD_OPPONENT);
    if (scenario->players[CRD_YOU].range)
        plain_list_holdings(&table->seats[CRD_YOU], scenario, CRD_YOU);
    else
        table->seats[CRD_YOU] = (PlainHoldings){.length = 1, .weights = {1}};
}

double plain_board_weight(const PlainTable *table, CrdCardSet board)
{
    const PlainHoldings *yours = &table->seats[CRD_YOU];
    const PlainHoldings *theirs = &table->seats[CRD_OPPONENT];
    double weight = 0;
    for (int i = 0; i < yours->length; i++) {
        if (yours->cards[i] & board)
            continue;
        for (int k = 0; k < theirs->length; k++) {
            if (!(theirs->cards[k] & (board | yours->cards[i])))
                weight += yours->weights[i] * theirs->weights[k];
        }
    }
    return weight;
}
