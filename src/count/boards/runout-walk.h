/* Walks the boards of a later street, a group at a time. Each weighs the number of ways to reach
 * it: the matching boards of the scenario's own street that lie inside it. */
#pragma once

#include "count/boards/board-walk.h"
#include "count/showdown.h"

/* These bound the sums of the kernels. A board is reached in at most C(5,3) ways, unless the filter
 * names an earlier street. */
enum {
    CRD_MOST_WAYS = 10,
    CRD_MOST_WAYS_IN_GROUP = CRD_N_SUITINGS * CRD_MOST_DEAL_ORDERS,
    CRD_MOST_WAYS_IN_ALL = 2598960 * CRD_MOST_DEAL_ORDERS,
};

typedef struct {
    CrdSuiting suiting;
    uint16_t ways; /* at least 1 */
} CrdRunout;

/* The boards that pass when they are dealt in one order, with the slots dealt after the next
 * street. */
typedef struct {
    unsigned later;
    CrdSuitings matching;
} CrdRunoutSplit;

typedef struct {
    /* After crd_runout_walk_next: */
    const CrdBoardGroup *group;
    int n_runouts; /* at least one */
    CrdRunout runouts[CRD_N_SUITINGS];

    CrdBoardWalk boards;
    CrdStreet street;   /* whose cards come next */
    int ways;           /* of every board, if the walk has only one order */
    int ways_with_card; /* of those, the ones that deal a given new card next */
    int n_splits;       /* otherwise */
    CrdRunoutSplit splits[CRD_MOST_DEAL_ORDERS];
} CrdRunoutWalk;

/* `to` is the scenario's street or a later one. `job` may be NULL. */
CrdRunoutWalk *crd_runout_walk_new(const CrdScenario *scenario, CrdStreet to, CrdJob *job);
/* False at the end, and once the job is stopped. */
bool crd_runout_walk_next(CrdRunoutWalk *walk);
/* For each slot of one of the group's runouts, the ways in which its card is among the next dealt:
 * those that complete the next street, or the later ones when that is complete. The figure
 * for a known card means nothing. */
void crd_runout_ways_by_slot(const CrdRunoutWalk *walk, CrdRunout runout,
                             int ways[static CRD_BOARD_CARDS]);
/* Adds the figures of one runout to each of its new cards, so many times. */
void crd_runout_add_to_next_cards(const CrdRunoutWalk *walk, CrdRunout runout, CrdShowdown showdown,
                                  CrdShowdown by_card[static CRD_N_CARDS]);
void crd_runout_walk_free(CrdRunoutWalk *walk);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdRunoutWalk, crd_runout_walk_free)
