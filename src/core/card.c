#include "core/card.h"

int crd_cards_list(CrdCardSet cards, CrdCard list[static CRD_N_CARDS])
{
    int length = 0;
    for (int rank = CRD_ACE; rank >= CRD_TWO; rank--) {
        for (CrdCardSet rest = cards & crd_cards_of_rank(rank); rest;)
            list[length++] = crd_cards_pop(&rest);
    }
    return length;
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
