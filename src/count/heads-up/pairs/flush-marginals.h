/* What flushes change in the duels on any set of boards. A board with three or more of a suit is a
 * set of ranks in that suit and up to two off-suit cards. Strengths do not depend on which suit
 * that is, or on the off-suit cards' suits, so one comparison serves them all. */
#pragma once

#include "count/heads-up/pairs/marginals.h"

typedef struct CrdFlushMarginals CrdFlushMarginals;

CrdFlushMarginals *crd_flush_marginals_new(const CrdScenario *scenario);
void crd_flush_marginals_free(CrdFlushMarginals *marginals);

/* Takes in the walk's group under this number. */
void crd_flush_marginals_add(CrdFlushMarginals *marginals, const CrdRunoutWalk *walk, int group);

/* All shapes are rated before any duel. */
void crd_flush_marginals_rate_shape(CrdFlushMarginals *marginals, int shape);

/* After the last group, and before a hole's duels. It takes the hole's strength on each group. */
void crd_flush_marginals_rate(CrdFlushMarginals *marginals, CrdHole hole,
                              const CrdPackedStrength *by_group);

/* Turns the showdowns by ranks alone into the true ones. */
void crd_flush_marginals_correct(const CrdFlushMarginals *marginals, const CrdMatchup *matchup,
                                 CrdI32x4 *showdowns);
