/* Walks a scenario's boards a group at a time. Every count over boards starts here. */
#pragma once

#include "core/scenario.h"
#include "count/boards/board-catalog.h"
#include "count/boards/board-sieve.h"
#include "count/job.h"

typedef struct {
    const CrdBoardCatalog *catalog;
    /* After crd_board_walk_next: */
    const CrdBoardGroup *group;
    CrdSuitings possible; /* the group's boards that the known cards allow; never empty */
    CrdSuitings matching; /* those of them that pass the filter */

    CrdCardSet required;
    CrdCardSet excluded;
    CrdSieve *sieve;
    CrdJob *job;
    int next_group;
    int end_group;
} CrdBoardWalk;

/* `job` may be NULL. */
CrdBoardWalk crd_board_walk_start(const CrdScenario *scenario, CrdJob *job);
/* For a count that looks at no group's pieces. The deck may be too short for the street. */
CrdBoardWalk crd_board_walk_start_bare(const CrdScenario *scenario, CrdJob *job);
/* Starts again on a run of groups, which is one thread's share. The caller then minds the job. */
void crd_board_walk_confine(CrdBoardWalk *walk, int first_group, int n_groups);
/* False at the end, and once the job is stopped. */
bool crd_board_walk_next(CrdBoardWalk *walk);
void crd_board_walk_clear(CrdBoardWalk *walk);

static inline const CrdBoardPiece *crd_board_walk_piece(const CrdBoardWalk *walk, int index)
{
    return &walk->catalog->pieces[walk->group->first_piece + index];
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CrdBoardWalk, crd_board_walk_clear)
