/* The showdowns on a few boards that share a ladder, one board in each lane of a vector. */
#pragma once

#include "cpu.h"
#include "equity.h"
#include "ladder.h"

enum { CRD_LANES = CRD_VECTOR_BYTES / sizeof(double) };
typedef double CrdLanes __attribute__((vector_size(CRD_VECTOR_BYTES), aligned(CRD_VECTOR_BYTES)));

/* A range as a sum of bands. The weights of one band are of like size, and are rounded so that
 * adding and subtracting them is exact. Nearly every range has one band. */
typedef struct {
    int n_bands;
    CrdRange *bands;
} CrdBandedRange;

CrdBandedRange crd_banded_range_of(const CrdRange *range);
void crd_banded_range_clear(CrdBandedRange *banded);

typedef struct {
    int n_boards;
    CrdCardSet boards[CRD_LANES];
    double ways[CRD_LANES];
} CrdBoardBatch;

/* Scratch space, to be aligned. */
typedef struct {
    CrdLanes beaten[CRD_N_COMBOS];
    CrdLanes tied[CRD_N_COMBOS];
} CrdClimbSpace;

typedef struct {
    const CrdLadder *ladder;
    CrdSeat seat;
    const CrdBandedRange *opposing;
    CrdClimbSpace *space;
    /* Gains the seat's wins, ties and deals in its first three lanes, with each board's ways but
     * without the combo's own weight. */
    CrdLanes *by_combo;
    /* With the seat's own weights, `by_board` gains its showdowns on each board, without the ways.
     * NULL when they are not wanted. */
    const CrdRange *own;
    CrdShowdown *by_board;
} CrdClimb;

void crd_ladder_climb(const CrdClimb *climb, const CrdBoardBatch *batch);
