/* One hand against another on every board, and the classes of hands that fare alike. */
#pragma once

#include "core/combo.h"

/* Numbers of boards, or changes to them. The other boards are ties. */
typedef struct {
    int32_t wins;
    int32_t losses;
} CrdDuel;

static inline CrdDuel crd_duel_sum(CrdDuel a, CrdDuel b)
{
    return (CrdDuel){a.wins + b.wins, a.losses + b.losses};
}

static inline CrdDuel crd_duel_reversed(CrdDuel duel)
{
    return (CrdDuel){duel.losses, duel.wins};
}

typedef struct {
    CrdDeck deck;
    CrdCardSet board; /* at most two cards */
    CrdCardSet pool;  /* where both hands and the rest of the board come from */
} CrdDuelCards;

static inline int crd_duel_cards_to_come(const CrdDuelCards *cards)
{
    return CRD_BOARD_CARDS - crd_count_bits(cards->board);
}

/* A hole is a hand's two ranks. A suited hole also says which of them are in one given suit. */
typedef uint16_t CrdHole;
typedef uint16_t CrdSuitedHole;

enum { CRD_HIGH_IN_SUIT = 1, CRD_LOW_IN_SUIT = 2, CRD_SUITED_HOLES_IN_HOLE = 4 };
enum {
    CRD_N_HOLES = CRD_N_RANK_PAIRS,
    CRD_N_SUITED_HOLES = CRD_N_HOLES * CRD_SUITED_HOLES_IN_HOLE,
};

/* A shape is what a hand has in one suit: no rank, one or two. Shapes are numbered like holes, with
 * each rank as one more than itself, and 0 for none. */
enum { CRD_N_SHAPES = (CRD_N_RANKS + 1) * (CRD_N_RANKS + 2) / 2 };

typedef struct {
    CrdRank high;
    CrdRank low;
} CrdHoleRanks;

static inline CrdHole crd_hole(CrdHand hand)
{
    return (CrdHole)crd_rank_pair(crd_card_rank(hand.first), crd_card_rank(hand.second));
}

/* Undoes crd_rank_pair(), whatever was paired. */
static inline CrdHoleRanks crd_hole_ranks(CrdHole hole)
{
    CrdHoleRanks ranks = {CRD_TWO, (CrdRank)hole};
    while (ranks.low > ranks.high) {
        ranks.high++;
        ranks.low -= ranks.high;
    }
    return ranks;
}

static inline CrdSuitedHole crd_suited_hole(CrdHand hand, CrdSuit suit)
{
    int in_suit = crd_card_suit(hand.first) == suit ? CRD_HIGH_IN_SUIT : 0;
    if (crd_card_suit(hand.second) == suit) {
        const bool is_pair = crd_card_rank(hand.first) == crd_card_rank(hand.second);
        in_suit |= is_pair ? CRD_HIGH_IN_SUIT : CRD_LOW_IN_SUIT;
    }
    return (CrdSuitedHole)(crd_hole(hand) * CRD_SUITED_HOLES_IN_HOLE + in_suit);
}

static inline CrdHole crd_suited_hole_ranks(CrdSuitedHole suited)
{
    return suited / CRD_SUITED_HOLES_IN_HOLE;
}
