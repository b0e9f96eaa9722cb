/* How every combo fares against a range on a run of turns and their rivers, in whole numbers. */
#pragma once

#include "count/heads-up/runouts/strength-orders.h"

/* A combo meets at most 990 others on 2 × 1,081 deals of a turn and a river. With weights up to
 * this, the sum fits in 64 bits. */
enum { CRD_WHOLE_WEIGHT_BITS = 42 };

/* The weights are even, so that a total can be shared between a combo's two cards. */
typedef struct {
    uint64_t weights[CRD_N_COMBOS];
} CrdWholeRange;

typedef struct {
    uint64_t wins;
    uint64_t ties;
    uint64_t deals;
} CrdWholeShowdown;

typedef struct CrdTurnLedger CrdTurnLedger;
CrdTurnLedger *crd_turn_ledger_new(void);
void crd_turn_ledger_free(CrdTurnLedger *ledger);

/* Starts again with no boards. The range has no card of the flop. */
void crd_turn_ledger_open(CrdTurnLedger *ledger, const CrdWholeRange *range);

/* Each turn at most once. */
void crd_turn_ledger_add(CrdTurnLedger *ledger, const CrdStrengthOrders *orders, CrdCard turn,
                         CrdCardSet rivers);

/* Writes the figures so far of the combos within `cards`, which have none of the flop. */
void crd_turn_ledger_read(const CrdTurnLedger *ledger, CrdCardSet cards,
                          CrdWholeShowdown by_combo[static CRD_N_COMBOS]);
