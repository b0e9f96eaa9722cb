/* Walks the boards of a later street, a group at a time. Each weighs the number of ways to reach
 * it: the matching boards of the scenario's own street that lie inside it. */
#pragma once

#include "board-walk.h"

typedef struct {
    CrdSuiting suiting;
    uint16_t ways; /* from 1 to C(5,3) */
} CrdRunout;

typedef struct CrdEarlierBoards CrdEarlierBoards;

typedef struct {
    /* After crd_runout_walk_next: */
    const CrdBoardGroup *group;
    int n_runouts; /* at least one */
    CrdRunout runouts[CRD_N_SUITINGS];

    CrdBoardWalk boards;
    CrdEarlierBoards *earlier; /* NULL when every board weighs `ways` */
    int ways;
} CrdRunoutWalk;

/* `to` is the scenario's street or a later one. `job` may be NULL. */
CrdRunoutWalk *crd_runout_walk_new(const CrdScenario *scenario, CrdStreet to, CrdJob *job);
/* False at the end, and once the job is stopped. */
bool crd_runout_walk_next(CrdRunoutWalk *walk);
void crd_runout_walk_free(CrdRunoutWalk *walk);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdRunoutWalk, crd_runout_walk_free)
