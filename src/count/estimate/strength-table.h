/* The strength of any hand on any river board, in two lookups. */
#pragma once

#include "core/combo.h"
#include "core/strength.h"

/* A bag is a board's ranks without their suits. */
enum { CRD_N_SMALL_BAGS = 1 + 13 + 91 + 455 + 1820, CRD_N_RIVER_BAGS = 6188 };

typedef struct {
    /* From a bag of up to four cards, the empty one first, to the bag with one more. */
    uint16_t with_card[CRD_N_SMALL_BAGS][CRD_N_RANKS];
    CrdPackedStrength by_ranks[CRD_N_RIVER_BAGS][CRD_N_RANK_PAIRS];
    CrdPackedStrength flushes[CRD_ALL_RANKS + 1]; /* 0 for fewer than five ranks */
} CrdStrengthTable;

/* Made at first use, on any thread, and kept. */
const CrdStrengthTable *crd_strength_table(CrdDeck deck);

/* Adds the cards to a bag. With the fifth it becomes a place in `by_ranks`. */
static inline int crd_bag_with(const CrdStrengthTable *table, int bag, CrdCardSet cards)
{
    while (cards)
        bag = table->with_card[bag][crd_card_rank(crd_cards_pop(&cards))];
    return bag;
}
