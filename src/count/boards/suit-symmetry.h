/* Suits that a question cannot tell apart. Of the boards that differ only by swapping such suits,
 * one is counted for all. */
#pragma once

#include "core/scenario.h"

enum { CRD_N_SUIT_ORDERS = 24 };

typedef struct {
    int twin[CRD_N_SUITS]; /* the nearest earlier suit that it can swap with, or -1 */
    int n_renamings;       /* at least the one that changes nothing */
    uint8_t renamings[CRD_N_SUIT_ORDERS][CRD_N_SUITS];
} CrdSuitSymmetry;

/* Looks at the known cards, the filter and the seats' holdings. */
CrdSuitSymmetry crd_suit_symmetry_find(const CrdScenario *scenario, const CrdRange *holdings,
                                       int n_seats);

/* Leaves only the swaps that this test cannot tell either. */
void crd_suit_symmetry_narrow(CrdSuitSymmetry *symmetry, const CrdTest *test);

/* How many boards this one stands for; 0 when another stands for it. */
static inline int crd_suit_symmetry_copies(const CrdSuitSymmetry *symmetry, CrdCardSet board)
{
    int n_equal[CRD_N_SUITS] = {1, 1, 1, 1};
    int n_unchanged = 1;
    for (int suit = 1; suit < CRD_N_SUITS; suit++) {
        const int twin = symmetry->twin[suit];
        if (twin < 0)
            continue;
        if (crd_cards_in_suit(board, suit) > crd_cards_in_suit(board, twin))
            return 0;
        if (crd_cards_in_suit(board, suit) == crd_cards_in_suit(board, twin))
            n_equal[suit] += n_equal[twin];
        n_unchanged *= n_equal[suit];
    }
    return symmetry->n_renamings / n_unchanged;
}

static inline CrdCard crd_card_renamed(CrdCard card, const uint8_t suits[static CRD_N_SUITS])
{
    return crd_card(crd_card_rank(card), suits[crd_card_suit(card)]);
}

static inline CrdCombo crd_hand_renamed(CrdHand hand, const uint8_t suits[static CRD_N_SUITS])
{
    return crd_combo(crd_card_renamed(hand.first, suits), crd_card_renamed(hand.second, suits));
}
