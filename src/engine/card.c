#include "card.h"

int crd_cards_list(CrdCardSet cards, CrdCard list[static CRD_N_CARDS])
{
    int length = 0;
    for (int rank = CRD_ACE; rank >= CRD_TWO; rank--) {
        for (CrdCardSet rest = cards & crd_cards_of_rank(rank); rest;)
            list[length++] = crd_cards_pop(&rest);
    }
    return length;
}

int crd_ranks_in_straight(CrdRankSet ranks, CrdDeck deck)
{
    static const uint8_t bits_in[32] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4,
                                        1, 2, 2, 3, 2, 3, 3, 4, 2, 3, 3, 4, 3, 4, 4, 5};
    /* The ace also stands just below the deck's lowest rank. */
    CrdRankSet line = (ranks >> crd_deck_lowest_rank(deck)) << 1 | ranks >> CRD_ACE;
    int most = 0;
    for (; line; line >>= 1)
        most = MAX(most, bits_in[line & 31]);
    return most;
}

char crd_rank_letter(CrdRank rank)
{
    return "23456789TJQKA"[rank];
}

char crd_suit_letter(CrdSuit suit)
{
    return "shdc"[suit];
}

const char *crd_suit_symbol(CrdSuit suit)
{
    static const char *const symbols[CRD_N_SUITS] = {"♠", "♥", "♦", "♣"};
    return symbols[suit];
}

CrdName crd_card_name(CrdCard card)
{
    return (CrdName){{crd_rank_letter(crd_card_rank(card)), crd_suit_letter(crd_card_suit(card))}};
}

CrdName crd_card_symbol(CrdCard card)
{
    CrdName name = {{crd_rank_letter(crd_card_rank(card))}};
    g_strlcat(name.text, crd_suit_symbol(crd_card_suit(card)), sizeof name.text);
    return name;
}
