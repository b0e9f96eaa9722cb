/* Duels by ranks alone on any set of boards. A group's boards that miss four cards are all of them,
 * less those with each card, plus those with each two, and so on. */
#pragma once

#include "count/heads-up/pairs/marginals.h"

typedef struct CrdRankMarginals CrdRankMarginals;

CrdRankMarginals *crd_rank_marginals_new(CrdDeck deck);
void crd_rank_marginals_free(CrdRankMarginals *marginals);

/* Takes in the walk's group, and returns the number that it gives it. */
int crd_rank_marginals_add(CrdRankMarginals *marginals, const CrdRunoutWalk *walk);

/* After the last group, and before a hole's duels. Returns its strength on each group. */
const CrdPackedStrength *crd_rank_marginals_rate(CrdRankMarginals *marginals, CrdHole hole);

/* Writes a showdown for each suiting of the matchup. One that has a card twice means nothing. */
void crd_rank_marginals_duel(const CrdRankMarginals *marginals, const CrdMatchup *matchup,
                             CrdI32x4 *showdowns);
