#include "plain-texture.h"

G_STATIC_ASSERT(CRD_N_DIMENSIONS == 8); /* a new dimension needs its plain definition here */

static CrdPairing pairing(const int of_rank[static CRD_N_RANKS])
{
    int ranks_seen[CRD_N_SUITS + 1] = {0}; /* by how many times */
    for (int rank = 0; rank < CRD_N_RANKS; rank++) {
        if (of_rank[rank] > 1)
            ranks_seen[of_rank[rank]]++;
    }
    if (ranks_seen[4])
        return CRD_QUADS;
    if (ranks_seen[3])
        return ranks_seen[2] ? CRD_FULL_HOUSE : CRD_TRIPS;
    if (ranks_seen[2])
        return ranks_seen[2] == 2 ? CRD_TWO_PAIR : CRD_ONE_PAIR;
    return CRD_NO_PAIR;
}

static int most_in_straight(const int of_rank[static CRD_N_RANKS], CrdDeck deck)
{
    const int lowest = deck == CRD_DECK_SHORT ? CRD_SIX : CRD_TWO;
    int most = 0;
    for (int bottom = lowest - 1; bottom <= CRD_TEN; bottom++) {
        int present = 0;
        for (int rank = bottom; rank < bottom + 5; rank++)
            present += of_rank[rank < lowest ? CRD_ACE : rank] > 0;
        most = MAX(most, present);
    }
    return most;
}

static int suit_pattern(const int of_suit[static CRD_N_SUITS])
{
    static const int patterns[] = {111, 21, 3, 1111, 211, 22, 31, 4, 2111, 221, 311, 32, 41, 5};
    int digits = 0;
    for (int count = CRD_BOARD_CARDS; count > 0; count--) {
        for (int suit = 0; suit < CRD_N_SUITS; suit++) {
            if (of_suit[suit] == count)
                digits = digits * 10 + count;
        }
    }
    for (int i = 0; i < (int)G_N_ELEMENTS(patterns); i++) {
        if (patterns[i] == digits)
            return i;
    }
    g_assert_not_reached();
}

static int hand(CrdPairing paired, bool straight, bool flush, CrdRank low)
{
    if (straight && flush)
        return low == CRD_TEN ? CRD_ROYAL_FLUSH : CRD_CATEGORY_STRAIGHT_FLUSH;
    if (straight || flush)
        return flush ? CRD_CATEGORY_FLUSH : CRD_CATEGORY_STRAIGHT;
    if (paired >= CRD_FULL_HOUSE)
        return paired == CRD_QUADS ? CRD_CATEGORY_QUADS : CRD_CATEGORY_FULL_HOUSE;
    return CRD_CATEGORY_HIGH_CARD + (int)paired;
}

CrdTexture plain_texture(const CrdCard *cards, int length, CrdDeck deck)
{
    int of_rank[CRD_N_RANKS] = {0};
    int of_suit[CRD_N_SUITS] = {0};
    int of_card[CRD_N_SUITS][CRD_N_RANKS] = {0};
    CrdRank high = CRD_TWO;
    CrdRank low = CRD_ACE;
    CrdSuit longest = CRD_SPADES;
    for (int i = 0; i < length; i++) {
        const CrdRank rank = crd_card_rank(cards[i]);
        const CrdSuit suit = crd_card_suit(cards[i]);
        of_rank[rank]++;
        of_suit[suit]++;
        of_card[suit][rank]++;
        high = MAX(high, rank);
        low = MIN(low, rank);
        if (of_suit[suit] > of_suit[longest])
            longest = suit;
    }

    const CrdPairing paired = pairing(of_rank);
    const int straight = most_in_straight(of_rank, deck);
    CrdNuts nuts = CRD_NUTS_TRIPS;
    if (of_suit[longest] >= 3 && most_in_straight(of_card[longest], deck) >= 3)
        nuts = CRD_NUTS_STRAIGHT_FLUSH;
    else if (paired != CRD_NO_PAIR)
        nuts = CRD_NUTS_QUADS;
    else if (of_suit[longest] >= 3)
        nuts = CRD_NUTS_FLUSH;
    else if (straight >= 3)
        nuts = CRD_NUTS_STRAIGHT;

    return (CrdTexture){{
        [CRD_DIM_PAIRING] = paired,
        [CRD_DIM_SUIT] = of_suit[longest] - 1,
        [CRD_DIM_STRAIGHT] = straight - 1,
        [CRD_DIM_SUIT_PATTERN] = suit_pattern(of_suit),
        [CRD_DIM_HIGH] = high,
        [CRD_DIM_NUTS] = nuts,
        [CRD_DIM_LOW] = low,
        [CRD_DIM_HAND] = hand(paired, straight == 5, of_suit[longest] == 5, low),
    }};
}
