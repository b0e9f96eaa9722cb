/* The strength of the best five among five to seven cards. */
#pragma once

#include "core/card.h"

typedef enum {
    CRD_CATEGORY_HIGH_CARD,
    CRD_CATEGORY_ONE_PAIR,
    CRD_CATEGORY_TWO_PAIR,
    CRD_CATEGORY_TRIPS,
    CRD_CATEGORY_STRAIGHT,
    CRD_CATEGORY_FLUSH,
    CRD_CATEGORY_FULL_HOUSE,
    CRD_CATEGORY_QUADS,
    CRD_CATEGORY_STRAIGHT_FLUSH,
    CRD_N_CATEGORIES,
} CrdCategory;

/* Within one deck, a higher strength wins and equal ones tie. On the short deck a flush beats a
 * full house. */
typedef uint32_t CrdStrength;

CrdStrength crd_strength(CrdCardSet cards, CrdDeck deck);
CrdCategory crd_strength_category(CrdStrength strength, CrdDeck deck);

/* A hand with five of a suit has too many ranks for a full house or quads. So its strength is that
 * of the suit alone, and any other hand's is that of its ranks alone. */

enum { CRD_HAND_CARDS = 5 };

/* Cards without their suits: the ranks that occur at least so often. */
typedef struct {
    CrdRankSet once;
    CrdRankSet twice;
    CrdRankSet thrice;
    CrdRankSet four_times;
} CrdRankCounts;

static inline CrdRankCounts crd_rank_counts_with(CrdRankCounts counts, CrdRankSet ranks)
{
    return (CrdRankCounts){counts.once | ranks, counts.twice | (counts.once & ranks),
                           counts.thrice | (counts.twice & ranks),
                           counts.four_times | (counts.thrice & ranks)};
}

static inline CrdRankCounts crd_rank_counts_of(CrdCardSet cards)
{
    CrdRankCounts counts = {0};
    for (int suit = 0; suit < CRD_N_SUITS; suit++)
        counts = crd_rank_counts_with(counts, crd_cards_in_suit(cards, suit));
    return counts;
}

/* Of five to seven cards, as if they held no flush. */
CrdStrength crd_rank_strength(CrdRankCounts counts, CrdDeck deck);
/* Of five to seven ranks in one suit. */
CrdStrength crd_flush_strength(CrdRankSet suited, CrdDeck deck);

static inline CrdStrength crd_hole_strength(CrdRankCounts board, CrdRank high, CrdRank low,
                                            CrdDeck deck)
{
    return crd_rank_strength(
        crd_rank_counts_with(crd_rank_counts_with(board, 1U << high), 1U << low), deck);
}

/* 0, which is below every hand, for fewer than five. */
static inline CrdStrength crd_flush_strength_if_any(CrdRankSet suited, CrdDeck deck)
{
    return crd_count_bits(suited) < CRD_HAND_CARDS ? 0 : crd_flush_strength(suited, deck);
}

/* A strength in 15 bits, in the same order, so that a vector holds twice as many. */
typedef int16_t CrdPackedStrength;
void crd_strengths_pack(const CrdStrength *strengths, int length, CrdPackedStrength *packed);
