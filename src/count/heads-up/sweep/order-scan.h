/* Your showdowns on a few boards that share an order of hands, one board in each lane of a vector.
 * Going up the order, a hand beats the opposing weight passed so far, less the parts that hold its
 * two cards. */
#pragma once

#include "count/heads-up/sweep/hand-order.h"
#include "count/weight-tiers.h"

enum { CRD_SCAN_WEIGHT_BITS = 41 };
_Static_assert(2 * CRD_N_COMBOS <= 1 << (53 - CRD_SCAN_WEIGHT_BITS), "sums are exact in a double");

typedef struct {
    CrdF64x4 beaten[CRD_N_COMBOS * CRD_BATCH_VECTORS]; /* scratch space */
    CrdHandOrder order;
    const CrdRange *own;
    const GArray *opposing; /* its tiers */
} CrdScan;

/* Adds to the figures of each board of the batch that the order was built for. */
void crd_scan_boards(CrdScan *scan, int n_boards, CrdShowdown *by_board);
