/* Both seats' holdings in order of strength, on a batch of boards with the same ranks. The boards
 * share the rungs by ranks. A holding leaves its rung on the boards where it has a flush, and
 * stands on a rung of their own. */
#pragma once

#include "core/scenario.h"
#include "core/strength.h"
#include "platform/cpu.h"

/* A board takes one lane of a vector. Sixteen are a flop's boards with the same turn and river
 * ranks. */
enum {
    CRD_LANES = CRD_VECTOR_BYTES / sizeof(double),
    CRD_BATCH_VECTORS = 4,
    CRD_BATCH_BOARDS = CRD_BATCH_VECTORS * CRD_LANES
};

/* A shape is the part of a holding that counts: its two ranks, or those that it has in one suit. */
enum { CRD_N_SHAPES = (CRD_N_RANKS + 1) * (CRD_N_RANKS + 2) / 2 };

typedef uint16_t CrdLaneSet; /* a bit for each board of a batch */

typedef struct {
    int n_boards;
    CrdCardSet boards[CRD_BATCH_BOARDS];
    CrdCardSet suited[CRD_BATCH_BOARDS]; /* three or more of a suit, or none; equal ones together */
    double ways[CRD_BATCH_BOARDS];       /* 0 past the last board */
} CrdBoardBatch;

typedef struct {
    CrdCard cards[CRD_HOLE_CARDS];
    CrdCombo combo;
} CrdLadderHolding;

typedef struct {
    CrdLadderHolding holding;
    uint32_t lanes; /* where it stands on its rung */
} CrdStanding;

enum { CRD_EVERY_VECTOR = -1 };

/* Those on one rung tie. */
typedef struct {
    int ends[CRD_MAX_SEATS]; /* of its standings */
    int vector;              /* the one that has all its lanes, or CRD_EVERY_VECTOR */
} CrdRung;

/* Weakest first, in each lane. */
typedef struct {
    CrdLaneSet with_card[CRD_N_CARDS];
    int n_holdings[CRD_MAX_SEATS];
    const CrdLadderHolding *holdings[CRD_MAX_SEATS]; /* each once, in no order */
    int n_rungs;                                     /* the first is empty */
    CrdRung rungs[(1 + CRD_BATCH_BOARDS) * CRD_N_SHAPES];
    CrdStanding standings[CRD_MAX_SEATS][(1 + CRD_BATCH_BOARDS) * CRD_N_COMBOS + 1];
} CrdLadder;

/* What is the same for every board: who holds what, and its shapes. */
typedef struct CrdLineup CrdLineup;
CrdLineup *crd_lineup_new(const CrdRange holdings[static CRD_MAX_SEATS], CrdDeck deck);

/* Shapes, weakest first, each in the low byte under its strength. */
typedef struct {
    int length;
    uint64_t keys[CRD_N_SHAPES + 1]; /* ends with one above them all */
} CrdShapeOrder;

/* The order without flushes on the boards with these ranks. */
void crd_lineup_order_ranks(const CrdLineup *lineup, CrdRankCounts board, CrdShapeOrder *order);

void crd_ladder_build(CrdLadder *ladder, const CrdLineup *lineup, const CrdShapeOrder *by_ranks,
                      const CrdBoardBatch *batch);
