#include "core/strength.h"

#include "core/straights.h"

#include <pthread.h>

/* From the top, a strength holds its category's place in the deck's order, the ranks that name the
 * hand, and the kickers. Two sets of equally many ranks compare as their numbers do. */
enum { NAMING_SHIFT = CRD_N_RANKS, PLACE_SHIFT = 2 * CRD_N_RANKS };

/* From a category to its place, and back. */
static unsigned reorder(unsigned category, CrdDeck deck)
{
    const bool swaps = category == CRD_CATEGORY_FLUSH || category == CRD_CATEGORY_FULL_HOUSE;
    return swaps && deck == CRD_DECK_SHORT ? CRD_CATEGORY_FLUSH + CRD_CATEGORY_FULL_HOUSE - category
                                           : category;
}

static CrdStrength compose(CrdCategory category, uint32_t naming, CrdRankSet kickers, CrdDeck deck)
{
    return reorder(category, deck) << PLACE_SHIFT | naming << NAMING_SHIFT | kickers;
}

/* The `n` highest ranks, or all when there are fewer. */
static inline CrdRankSet highest(CrdRankSet ranks, int n)
{
    CrdRankSet rest = ranks;
#pragma GCC unroll 5
    for (int i = 0; i < n; i++)
        rest &= ~(1U << crd_highest_bit(rest | 1));
    return ranks ^ rest;
}

CrdStrength crd_rank_strength(CrdRankCounts counts, CrdDeck deck)
{
    if (counts.four_times)
        return compose(CRD_CATEGORY_QUADS, counts.four_times,
                       highest(counts.once ^ counts.four_times, 1), deck);
    const CrdRankSet trips = highest(counts.thrice, 1);
    if (trips && counts.twice != trips)
        return compose(CRD_CATEGORY_FULL_HOUSE, trips, highest(counts.twice ^ trips, 1), deck);
    const int straight = crd_straight_height(counts.once, deck);
    if (straight)
        return compose(CRD_CATEGORY_STRAIGHT, straight, 0, deck);
    if (trips)
        return compose(CRD_CATEGORY_TRIPS, trips, highest(counts.once ^ trips, 2), deck);
    if (counts.twice & (counts.twice - 1)) {
        const CrdRankSet pairs = highest(counts.twice, 2);
        return compose(CRD_CATEGORY_TWO_PAIR, pairs, highest(counts.once ^ pairs, 1), deck);
    }
    if (counts.twice)
        return compose(CRD_CATEGORY_ONE_PAIR, counts.twice, highest(counts.once ^ counts.twice, 3),
                       deck);
    return compose(CRD_CATEGORY_HIGH_CARD, 0, highest(counts.once, CRD_HAND_CARDS), deck);
}

CrdStrength crd_flush_strength(CrdRankSet suited, CrdDeck deck)
{
    const int straight = crd_straight_height(suited, deck);
    return straight ? compose(CRD_CATEGORY_STRAIGHT_FLUSH, straight, 0, deck)
                    : compose(CRD_CATEGORY_FLUSH, 0, highest(suited, CRD_HAND_CARDS), deck);
}

static bool has_five(CrdRankSet ranks)
{
#pragma GCC unroll 4
    for (int i = 1; i < CRD_HAND_CARDS; i++)
        ranks &= ranks - 1;
    return ranks != 0;
}

CrdStrength crd_strength(CrdCardSet cards, CrdDeck deck)
{
    for (int suit = 0; suit < CRD_N_SUITS; suit++) {
        if (has_five(crd_cards_in_suit(cards, suit)))
            return crd_flush_strength(crd_cards_in_suit(cards, suit), deck);
    }
    return crd_rank_strength(crd_rank_counts_of(cards), deck);
}

CrdCategory crd_strength_category(CrdStrength strength, CrdDeck deck)
{
    return (CrdCategory)reorder(strength >> PLACE_SHIFT, deck);
}

/* For each set of ranks, how many sets of its size are lower. */
static uint16_t places[CRD_ALL_RANKS + 1];

static void place_sets(void)
{
    uint16_t seen[CRD_N_RANKS + 1] = {0};
    for (CrdRankSet ranks = 0; ranks <= CRD_ALL_RANKS; ranks++)
        places[ranks] = seen[crd_count_bits(ranks)]++;
}

void crd_strengths_pack(const CrdStrength *strengths, int length, CrdPackedStrength *packed)
{
    /* One pair has the most strengths: 13 ranks, with C(13, 3) sets of kickers. */
    enum { MOST_IN_CATEGORY = 13 * 286 };
    _Static_assert(CRD_N_CATEGORIES - 1 <= (INT16_MAX - 11 * 13) / MOST_IN_CATEGORY,
                   "the best straight flush fits 15 bits");
    /* A flush and a full house may change places, so they get the same. */
    static const int sets_of_kickers[CRD_N_CATEGORIES] = {
        [CRD_CATEGORY_ONE_PAIR] = 286, [CRD_CATEGORY_TWO_PAIR] = 13,   [CRD_CATEGORY_TRIPS] = 78,
        [CRD_CATEGORY_FLUSH] = 13,     [CRD_CATEGORY_FULL_HOUSE] = 13, [CRD_CATEGORY_QUADS] = 13,
    };
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, place_sets);
    for (int i = 0; i < length; i++) {
        const int place = (int)(strengths[i] >> PLACE_SHIFT);
        const int naming = (int)(strengths[i] >> NAMING_SHIFT & CRD_ALL_RANKS);
        /* A straight is named by its height, which is no set. */
        const int major = sets_of_kickers[place] ? places[naming] * sets_of_kickers[place] : naming;
        packed[i] = (CrdPackedStrength)(place * MOST_IN_CATEGORY + major +
                                        places[strengths[i] & CRD_ALL_RANKS]);
    }
}
