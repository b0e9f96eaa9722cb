/* Boards counted by texture. Every histogram and table is a sum over these counts. */
#pragma once

#include "core/scenario.h"
#include "count/boards/board-catalog.h"
#include "count/job.h"

/* Doubles hold every whole count exactly: the largest is far below 2^53. */
typedef struct {
    double all;
    double matching;
} CrdTally;

typedef struct {
    const CrdBoardCatalog *catalog;
    CrdTally total;
    CrdTally by_texture[];
} CrdBoardCounts;

static inline void crd_tally_add(CrdTally *sum, CrdTally tally)
{
    sum->all += tally.all;
    sum->matching += tally.matching;
}

/* All 0. */
CrdBoardCounts *crd_board_counts_new(const CrdBoardCatalog *catalog);
CrdBoardCounts *crd_board_counts_copy(const CrdBoardCounts *counts);
/* Sets the total from the textures. */
void crd_board_counts_add_up(CrdBoardCounts *counts);

/* NULL when the job is stopped. */
CrdBoardCounts *crd_count_boards(const CrdScenario *scenario, CrdJob *job);

CrdTally crd_board_counts_in(const CrdBoardCounts *counts, const CrdCell *cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdBoardCounts, g_atomic_rc_box_release)
