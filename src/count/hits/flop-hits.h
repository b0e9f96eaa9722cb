/* How much of a range makes given hands on each class of flops. */
#pragma once

#include "core/hit-bar.h"
#include "count/boards/board-count.h"
#include "count/boards/board-rows.h"

typedef struct {
    const CrdScenario *scenario;
    CrdSeat seat;
    const CrdBoardRow *rows; /* classes of the scenario's flops */
    int n_rows;
    const CrdHitBars *sets; /* each is counted as a union */
    int n_sets;
} CrdFlopHitsQuestion;

/* The seat's combos, by weight, on one flop of each row: all that the flop leaves, and those that
 * make a set. The filter and the other seats' ranges play no part. An array with the tallies of
 * each row in turn, one for each set, to free with g_free. */
CrdTally *crd_count_flop_hits(const CrdFlopHitsQuestion *question);
