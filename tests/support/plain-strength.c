#include "plain-strength.h"

/* A strength is the category's place, and then five digits for the ranks that break ties. */
enum { HAND_CARDS = 5, DIGIT_BITS = 4, TIE_BITS = HAND_CARDS * DIGIT_BITS };

/* Turns a category into its place in the deck's order, and a place back into its category. */
static CrdCategory swap_for_deck(CrdCategory category, CrdDeck deck)
{
    if (deck == CRD_DECK_SHORT && category == CRD_CATEGORY_FLUSH)
        return CRD_CATEGORY_FULL_HOUSE;
    if (deck == CRD_DECK_SHORT && category == CRD_CATEGORY_FULL_HOUSE)
        return CRD_CATEGORY_FLUSH;
    return category;
}

CrdCategory plain_category(PlainStrength strength, CrdDeck deck)
{
    return swap_for_deck(strength >> TIE_BITS, deck);
}

int plain_straight_top(CrdRankSet ranks, CrdDeck deck)
{
    const int lowest = deck == CRD_DECK_SHORT ? CRD_SIX : CRD_TWO;
    int run = 0;
    for (int rank = CRD_ACE; rank >= lowest - 1; rank--) {
        const bool present = ranks >> (rank < lowest ? CRD_ACE : rank) & 1;
        run = present ? run + 1 : 0;
        if (run == HAND_CARDS)
            return rank + HAND_CARDS - 1;
    }
    return PLAIN_NO_STRAIGHT;
}

/* `groups` counts the ranks that come once, twice, three and four times. */
static CrdCategory category_of(const int *groups, bool straight, bool flush)
{
    if (straight)
        return flush ? CRD_CATEGORY_STRAIGHT_FLUSH : CRD_CATEGORY_STRAIGHT;
    if (flush)
        return CRD_CATEGORY_FLUSH;
    if (groups[4])
        return CRD_CATEGORY_QUADS;
    if (groups[3])
        return groups[2] ? CRD_CATEGORY_FULL_HOUSE : CRD_CATEGORY_TRIPS;
    if (groups[2])
        return groups[2] == 2 ? CRD_CATEGORY_TWO_PAIR : CRD_CATEGORY_ONE_PAIR;
    return CRD_CATEGORY_HIGH_CARD;
}

static PlainStrength strength_of_five(const CrdCard cards[static HAND_CARDS], CrdDeck deck)
{
    int copies[CRD_N_RANKS] = {0};
    CrdRankSet ranks = 0;
    bool flush = true;
    for (int i = 0; i < HAND_CARDS; i++) {
        copies[crd_card_rank(cards[i])]++;
        ranks |= 1U << crd_card_rank(cards[i]);
        flush = flush && crd_card_suit(cards[i]) == crd_card_suit(cards[0]);
    }

    /* Larger groups break ties first, and among equal groups the higher ranks do. */
    int groups[CRD_N_SUITS + 1] = {0};
    uint32_t digits[CRD_N_SUITS + 1] = {0};
    for (int rank = CRD_ACE; rank >= CRD_TWO; rank--) {
        const int size = copies[rank];
        if (size > 0) {
            groups[size]++;
            digits[size] = digits[size] << DIGIT_BITS | rank;
        }
    }
    uint32_t ties = 0;
    for (int size = CRD_N_SUITS; size > 0; size--)
        ties = ties << groups[size] * DIGIT_BITS | digits[size];

    const int top = groups[1] == HAND_CARDS ? plain_straight_top(ranks, deck) : PLAIN_NO_STRAIGHT;
    const bool straight = top != PLAIN_NO_STRAIGHT;
    const uint32_t place = swap_for_deck(category_of(groups, straight, flush), deck);
    return place << TIE_BITS | (straight ? (uint32_t)top : ties);
}

/* Fills `five` from `length` on, in every way that the cards left allow. */
static PlainStrength best_of(CrdCard five[static HAND_CARDS], int length, CrdCardSet left,
                             CrdDeck deck)
{
    if (length == HAND_CARDS)
        return strength_of_five(five, deck);
    PlainStrength best = 0;
    while (left && length + crd_count_bits(left) >= HAND_CARDS) {
        five[length] = crd_cards_pop(&left);
        const PlainStrength strength = best_of(five, length + 1, left, deck);
        best = MAX(best, strength);
    }
    return best;
}

PlainStrength plain_strength(CrdCardSet cards, CrdDeck deck)
{
    CrdCard five[HAND_CARDS] = {0};
    return best_of(five, 0, cards, deck);
}
