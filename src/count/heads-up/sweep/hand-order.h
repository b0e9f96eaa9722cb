/* Both seats' holdings in order of strength, on a batch of boards with the same ranks. The boards
 * share the levels by ranks. A holding leaves its level on the boards where it has a flush, and
 * stands on a level of their own. */
#pragma once

#include "core/strength.h"
#include "count/heads-up/duel.h"
#include "count/heads-up/heads-up.h"
#include "count/vector.h"

/* A board takes one lane of a vector. */
enum {
    CRD_LANES = CRD_VECTOR_BYTES / sizeof(double),
    CRD_BATCH_VECTORS = 4,
    CRD_BATCH_BOARDS = CRD_BATCH_VECTORS * CRD_LANES
};

typedef uint16_t CrdLaneSet; /* a bit for each board of a batch */
_Static_assert(CRD_BATCH_BOARDS <= 16, "a set of lanes has a bit for each board");

typedef struct {
    int n_boards;
    CrdCardSet boards[CRD_BATCH_BOARDS];
    CrdCardSet suited[CRD_BATCH_BOARDS]; /* three or more of a suit, or none; equal ones together */
} CrdBoardBatch;

typedef struct {
    CrdCard cards[CRD_HOLE_CARDS];
    CrdCombo combo;
} CrdHolding;

typedef struct {
    CrdHolding holding;
    uint32_t lanes; /* where it stands on its level */
} CrdStanding;

enum { CRD_EVERY_VECTOR = -1 };

/* Those on one level tie. */
typedef struct {
    int ends[CRD_N_SIDES]; /* of its standings */
    int vector;            /* the one that has all its lanes, or CRD_EVERY_VECTOR */
} CrdLevel;

/* Weakest first, in each lane. */
typedef struct {
    CrdLaneSet with_card[CRD_N_CARDS];
    int n_holdings;
    const CrdHolding *holdings; /* yours, each once, in no order */
    int n_levels;               /* the first is empty */
    CrdLevel levels[(1 + CRD_BATCH_BOARDS) * CRD_N_SHAPES];
    CrdStanding standings[CRD_N_SIDES][(1 + CRD_BATCH_BOARDS) * CRD_N_COMBOS + 1];
} CrdHandOrder;

/* What is the same for every board: who holds what, by its ranks and by its shape in each suit. */
typedef struct CrdPairHands CrdPairHands;
CrdPairHands *crd_pair_hands_new(const CrdHeadsUp *pair);

/* Shapes, weakest first, each in the low byte under its strength. */
typedef struct {
    int length;
    uint64_t keys[CRD_N_SHAPES + 1]; /* ends with one above them all */
} CrdShapeOrder;

/* The order without flushes on the boards with these ranks. */
void crd_pair_hands_order_ranks(const CrdPairHands *pair_hands, CrdRankCounts board,
                                CrdShapeOrder *order);

void crd_hand_order_build(CrdHandOrder *order, const CrdPairHands *pair_hands,
                          const CrdShapeOrder *by_ranks, const CrdBoardBatch *batch);
