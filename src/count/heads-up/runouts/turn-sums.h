/* How every combo fares against a range on a run of turns and their rivers, in whole numbers. */
#pragma once

#include "count/heads-up/runouts/strength-orders.h"
#include "count/vector.h"
#include "count/weight-tiers.h"

/* Weights are doubled, so that a total can be halved between a combo's two cards. A combo meets at
 * most 990 others, on 46 rivers after each of 47 turns. */
enum { CRD_TURN_WEIGHT_BITS = 41 };
_Static_assert(UINT64_C(990) * 46 * 47 <= UINT64_MAX >> (CRD_TURN_WEIGHT_BITS + 1),
               "a total fits a lane");

typedef struct CrdTurnSums CrdTurnSums;
/* Free it with g_aligned_free(). */
CrdTurnSums *crd_turn_sums_new(void);

/* Starts again with no boards. The tier has no card of the flop. */
void crd_turn_sums_open(CrdTurnSums *sums, const CrdWeightTier *tier);

/* Each turn at most once. */
void crd_turn_sums_add(CrdTurnSums *sums, const CrdStrengthOrders *orders, CrdCard turn,
                       CrdCardSet rivers);

/* Writes the showdowns so far, in half units, of the combos within `cards`, which have none of the
 * flop. */
void crd_turn_sums_read(const CrdTurnSums *sums, CrdCardSet cards,
                        CrdU64x4 by_combo[static CRD_N_COMBOS]);
