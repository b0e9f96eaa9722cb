/* Eight sets of cards side by side, and dealing to all of them at once. */
#pragma once

#include "count/random.h"
#include "count/vector.h"

enum { CRD_N_SETS = 8, CRD_CARDS_IN_HALF = 2 * CRD_N_RANKS };

/* Two suits to a half. */
typedef struct {
    CrdI32x8 halves[2];
} CrdEightCardSets;

static inline void crd_eight_sets_put(CrdEightCardSets *sets, int lane, CrdCardSet cards)
{
    sets->halves[0][lane] = (int32_t)(cards & ((1U << CRD_CARDS_IN_HALF) - 1));
    sets->halves[1][lane] = (int32_t)(cards >> CRD_CARDS_IN_HALF);
}

static inline CrdCardSet crd_eight_sets_get(const CrdEightCardSets *sets, int lane)
{
    return (CrdCardSet)sets->halves[1][lane] << CRD_CARDS_IN_HALF |
           (CrdCardSet)sets->halves[0][lane];
}

static inline void crd_eight_sets_fill(CrdEightCardSets *sets, CrdCardSet cards)
{
    crd_eight_sets_put(sets, 0, cards);
    for (int half = 0; half < 2; half++)
        sets->halves[half] = (CrdI32x8){0} + sets->halves[half][0];
}

/* Moves so many cards from each deck to its set. Six random bits name a card, or a place that has
 * none; a lane takes the card if its deck has it, and otherwise waits for the next. */
static inline void crd_deal_to_eight_sets(CrdEightCardSets *sets, CrdEightCardSets *decks,
                                          int n_cards, CrdRandom *random)
{
    enum { BITS_IN_DRAW = 6, DRAWS_IN_LANE = 32 / BITS_IN_DRAW };
    CrdEightCardSets left = *decks;
    CrdI32x8 wanted = (CrdI32x8){0} + n_cards;
    while (CRD_SUM_OF_4((CrdU64x4)wanted) > 0) {
        CrdU64x4 words;
        CRD_FOR_EACH_VECTOR (i, 4)
            words[i] = crd_random_next(random);
        CrdU32x8 bits = (CrdU32x8)words;
#pragma GCC unroll 5
        for (int draw = 0; draw < DRAWS_IN_LANE; draw++, bits >>= BITS_IN_DRAW) {
            const CrdI32x8 card = (CrdI32x8)(1U << (bits & 31)) & (wanted > 0);
            const CrdI32x8 is_high = (bits & 32) != 0;
            const CrdI32x8 low = card & ~is_high & left.halves[0];
            const CrdI32x8 high = card & is_high & left.halves[1];
            left.halves[0] ^= low;
            left.halves[1] ^= high;
            wanted += (low | high) != 0;
        }
    }
    for (int half = 0; half < 2; half++)
        sets->halves[half] |= decks->halves[half] ^ left.halves[half];
    *decks = left;
}
