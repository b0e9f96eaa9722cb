/* One thread's part of the general count: moves each board's tally into sums, broken down as the
 * question asks. */
#pragma once

#include "count/general/board-deals.h"
#include "count/general/class-walk.h"
#include "count/general/deal-sums.h"

typedef struct {
    CrdBoardCounter counter; /* first, so that its spill can find the rest */
    CrdClassWalk *walk;      /* NULL if no board is dealt */
    CrdDealSums *sums;

    int class;                            /* the one being counted */
    CrdSeatSums by_class[CRD_N_SUITINGS]; /* of the seat in view, on all the boards of each */
    CrdBoardWalk textures;
    CrdRowFinder *rows;
    CrdBoardRanks ranks;
    CrdOutcome by_hole[CRD_N_RANK_PAIRS];
} CrdGroupCounter;

CrdGroupCounter *crd_group_counter_new(const CrdLineup *lineup, const CrdJob *job);
void crd_group_counter_free(CrdGroupCounter *counter);

/* Counts the group at this place of the walk, or else the known board alone. */
void crd_group_counter_add(CrdGroupCounter *counter, int place, CrdBoardSlice slice);
