/* Both seats' holdings in order of strength. The order depends only on a board's ranks, and on the
 * ranks of a suit that has three or more, so that many boards share it. */
#pragma once

#include "scenario.h"
#include "strength.h"

/* A shape is the part of a holding that counts: its two ranks, or those that it has in one suit. */
enum {
    CRD_N_SHAPES = (CRD_N_RANKS + 1) * (CRD_N_RANKS + 2) / 2,
    CRD_MOST_RUNGS = 2 * CRD_N_SHAPES
};

typedef struct {
    CrdCard cards[CRD_HOLE_CARDS];
    CrdCombo combo;
} CrdHolding;

/* One seat's holdings, weakest first. Those on one rung tie. */
typedef struct {
    uint16_t rung_ends[CRD_MOST_RUNGS];
    CrdHolding holdings[CRD_N_COMBOS];
} CrdLadderSide;

typedef struct {
    int n_rungs;
    CrdLadderSide sides[CRD_N_SEATS];
} CrdLadder;

/* What is the same for every board: who holds what, and its shapes. */
typedef struct CrdLineup CrdLineup;
CrdLineup *crd_lineup_new(const CrdRange holdings[static CRD_N_SEATS], CrdDeck deck);

/* Shapes, weakest first, each in the low byte under its strength. */
typedef struct {
    int length;
    uint64_t keys[CRD_N_SHAPES + 1]; /* ends with one above them all */
} CrdShapeOrder;

/* The order without flushes on the boards with these ranks. */
void crd_lineup_order_ranks(const CrdLineup *lineup, CrdRankCounts board, CrdShapeOrder *order);

/* `suited` is the board's cards in a suit that has three or more, or none. Holdings with one of the
 * `taken` cards are left out. */
void crd_ladder_build(CrdLadder *ladder, const CrdLineup *lineup, const CrdShapeOrder *by_ranks,
                      CrdCardSet suited, CrdCardSet taken);
