/* Duels as if there were no flushes, so that only ranks matter. */
#pragma once

#include "core/strength.h"
#include "count/heads-up/duel.h"

/* Ranks that may repeat: four bits for how often each occurs, so that bags add as numbers do. */
typedef uint64_t CrdRankBag;

static inline CrdRankBag crd_rank_bag(CrdRank rank)
{
    return (CrdRankBag)1 << (4 * rank);
}

static inline int crd_rank_bag_count(CrdRankBag bag, CrdRank rank)
{
    return (int)(bag >> (4 * rank) & 0xf);
}

/* Every bag of ranks that the rest of the board can have. */
typedef struct CrdRankBoards CrdRankBoards;

/* Hands will have only ranks among `held`. Free it with g_aligned_free(). */
CrdRankBoards *crd_rank_boards_new(const CrdDuelCards *cards, CrdRankSet held);

/* The place of a bag of as many of the deck's ranks as there are cards to come. */
uint16_t crd_rank_boards_find(const CrdRankBoards *boards, CrdRankBag bag);

/* Returns the hole's strength at each place. Threads may rate different holes at once. */
const CrdPackedStrength *crd_rank_boards_rate(CrdRankBoards *boards, CrdHole hole);

/* Both holes have been rated. */
void crd_rank_duel(const CrdRankBoards *boards, CrdHole own, CrdHole other, CrdDuel *duel);
