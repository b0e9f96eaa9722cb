/* The strengths of eight hands of seven cards at once, with no table and no branch. With exactly
 * seven cards, the kickers are what is left when the lowest one or two ranks are dropped. */
#pragma once

#include "core/strength.h"
#include "count/estimate/eight-sets.h"

#define CRD_IN_SUIT(sets, suit)                                                                    \
    ((sets)->halves[(suit) / 2] >> (suit) % 2 * CRD_N_RANKS & (int32_t)CRD_ALL_RANKS)
#define CRD_DROP_LOWEST(ranks) ((ranks) & ((ranks)-1))

typedef struct {
    CrdI32x8 ranks[CRD_N_SUITS];
    CrdI32x8 may_flush[CRD_N_SUITS]; /* masks: at most one suit has three cards */
} CrdEightBoards;

static inline void crd_eight_boards_init(CrdEightBoards *boards, const CrdEightCardSets *cards)
{
    CRD_FOR_EACH_SUIT (suit) {
        boards->ranks[suit] = CRD_IN_SUIT(cards, suit);
        const CrdI32x8 but_one = CRD_DROP_LOWEST(boards->ranks[suit]);
        boards->may_flush[suit] = CRD_DROP_LOWEST(but_one) != 0;
    }
}

/* They are in the order of CrdStrength, but do not compare with one. */
static inline void crd_rate_eight_hands(const CrdEightBoards *boards, const CrdEightCardSets *hands,
                                        CrdDeck deck, CrdI32x8 *strengths)
{
    enum { NAMING = CRD_N_RANKS, PLACE = 2 * CRD_N_RANKS };
    CrdI32x8 once = {0};
    CrdI32x8 twice = {0};
    CrdI32x8 thrice = {0};
    CrdI32x8 quads = {0};
    CrdI32x8 suited = {0};
    CRD_FOR_EACH_SUIT (suit) {
        const CrdI32x8 ranks = boards->ranks[suit] | CRD_IN_SUIT(hands, suit);
        quads |= thrice & ranks;
        thrice |= twice & ranks;
        twice |= once & ranks;
        once |= ranks;
        suited |= ranks & boards->may_flush[suit];
    }

    /* Up to trips, five cards are left by dropping two single ones, unless there are three pairs.
     */
    const CrdI32x8 higher_pairs = CRD_DROP_LOWEST(twice);
    const CrdI32x8 has_three_pairs = CRD_DROP_LOWEST(higher_pairs) != 0;
    const CrdI32x8 pairs = CRD_CHOOSE(has_three_pairs, higher_pairs, twice);
    const CrdI32x8 singles = CRD_DROP_LOWEST(once ^ pairs);
    const CrdI32x8 place = -((twice != 0) + (higher_pairs != 0) + 2 * (thrice != 0));
    CrdI32x8 strength =
        place << PLACE | pairs << NAMING | (singles & (singles - 1 - has_three_pairs));

    CrdI32x8 without[CRD_HAND_CARDS + 2] = {suited}; /* so many of its lowest cards */
#pragma GCC unroll 6
    for (int i = 1; i < CRD_HAND_CARDS + 2; i++)
        without[i] = CRD_DROP_LOWEST(without[i - 1]);
    const CrdI32x8 is_flush = without[CRD_HAND_CARDS - 1] != 0;
    const CrdI32x8 best_suited =
        CRD_CHOOSE(without[CRD_HAND_CARDS + 1] != 0, without[2],
                   CRD_CHOOSE(without[CRD_HAND_CARDS] != 0, without[1], suited));
    const int flush_place = deck == CRD_DECK_SHORT ? CRD_CATEGORY_FULL_HOUSE : CRD_CATEGORY_FLUSH;
    strength = CRD_CHOOSE(is_flush, flush_place << PLACE | best_suited, strength);

    /* Beside a flush only a straight in its suit counts. Seven cards have one run of straights. */
    const CrdI32x8 ranks = CRD_CHOOSE(is_flush, suited, once);
    const CrdI32x8 line = ranks << 1 | ranks >> CRD_ACE << (int)crd_deck_lowest_rank(deck);
    const CrdI32x8 two_in_a_row = line & line >> 1;
    const CrdI32x8 starts = two_in_a_row & two_in_a_row >> 2 & line >> 4;
    _Static_assert(CRD_CATEGORY_STRAIGHT_FLUSH == 2 * CRD_CATEGORY_STRAIGHT,
                   "one is added to the other");
    const CrdI32x8 straight =
        (CRD_CATEGORY_STRAIGHT << PLACE) + (is_flush & CRD_CATEGORY_STRAIGHT << PLACE);
    strength = CRD_CHOOSE(starts != 0, straight | (starts & ~(starts >> 1)), strength);

    /* The last two have too few ranks for a straight or a flush. */
    const CrdI32x8 higher_trips = CRD_DROP_LOWEST(thrice);
    const CrdI32x8 trips = CRD_CHOOSE(higher_trips != 0, higher_trips, thrice);
    const CrdI32x8 others = CRD_CHOOSE(quads != 0, once ^ quads, twice ^ trips);
    const CrdI32x8 higher = CRD_DROP_LOWEST(others);
    const CrdI32x8 highest = CRD_DROP_LOWEST(higher);
    const CrdI32x8 kicker =
        CRD_CHOOSE(highest != 0, highest, CRD_CHOOSE(higher != 0, higher, others));
    const int house_place = CRD_CATEGORY_FLUSH + CRD_CATEGORY_FULL_HOUSE - flush_place;
    const CrdI32x8 crowded = CRD_CHOOSE(quads != 0, CRD_CATEGORY_QUADS << PLACE | quads << NAMING,
                                        house_place << PLACE | trips << NAMING);
    *strengths = CRD_CHOOSE((thrice != 0) & (others != 0), crowded | kicker, strength);
}
