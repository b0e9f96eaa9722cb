/* The showdowns on a few boards that share a ladder, one board in each lane of a vector. */
#pragma once

#include "count/equity.h"
#include "count/heads-up/sweep/ladder.h"

typedef double CrdLanes __attribute__((vector_size(CRD_VECTOR_BYTES), aligned(CRD_VECTOR_BYTES)));

/* A range as a sum of bands. The weights of one band are of like size, and are rounded so that
 * adding and subtracting them is exact. Nearly every range has one band. */
typedef struct {
    int n_bands;
    CrdRange *bands;
} CrdBandedRange;

CrdBandedRange crd_banded_range_of(const CrdRange *range);
void crd_banded_range_clear(CrdBandedRange *banded);

/* Scratch space, to be aligned. */
typedef struct {
    CrdLanes beaten[CRD_N_COMBOS * CRD_BATCH_VECTORS];
} CrdClimbSpace;

/* One seat's showdowns, with each board's ways but without the combo's own weight. */
typedef struct {
    CrdLanes wins_and_ties[CRD_N_COMBOS]; /* in alternate lanes */
    CrdLanes deals[CRD_N_COMBOS];
} CrdComboSums;

static inline CrdShowdown crd_combo_sums_get(const CrdComboSums *sums, CrdCombo combo)
{
    const CrdLanes both = sums->wins_and_ties[combo];
    const CrdLanes deals = sums->deals[combo];
    return (CrdShowdown){both[0] + both[2], both[1] + both[3],
                         deals[0] + deals[1] + deals[2] + deals[3]};
}

typedef struct {
    const CrdLadder *ladder;
    CrdSeat seat;
    const CrdBandedRange *opposing;
    CrdClimbSpace *space;
    CrdComboSums *sums; /* NULL when only `by_board` is wanted */
    /* With the seat's own weights, `by_board` gets its showdowns on each board, without the ways.
     * NULL when they are not wanted. */
    const CrdRange *own;
    CrdShowdown *by_board;
} CrdClimb;

void crd_ladder_climb(const CrdClimb *climb, const CrdBoardBatch *batch);
