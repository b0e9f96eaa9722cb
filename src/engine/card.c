#include "card.h"

enum { STRAIGHT_LENGTH = 5 };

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
    /* The ace also stands just below the deck's lowest rank. */
    const CrdRankSet line = (ranks >> crd_deck_lowest_rank(deck)) << 1 | ranks >> CRD_ACE;
    /* All straights at once: a bit of at_least[n] is set where the one from there has n ranks. */
    CrdRankSet at_least[STRAIGHT_LENGTH + 1] = {~(CrdRankSet)0};
#pragma GCC unroll 5
    for (int step = 0; step < STRAIGHT_LENGTH; step++) {
#pragma GCC unroll 5
        for (int n = step + 1; n > 0; n--)
            at_least[n] |= at_least[n - 1] & line >> step;
    }
    int most = 0;
#pragma GCC unroll 5
    for (int n = 1; n <= STRAIGHT_LENGTH; n++)
        most += at_least[n] != 0;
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
