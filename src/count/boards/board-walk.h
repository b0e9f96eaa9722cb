/* Walks a scenario's boards a group at a time. Every count over boards starts here.
 *
 * Where earlier streets take part, it visits a group once for each order of dealing it. A count
 * that only adds over the visits then counts each board as often as it can be dealt. */
#pragma once

#include "count/boards/street-sieve.h"
#include "count/job.h"

typedef struct {
    const CrdBoardCatalog *catalog;
    /* After crd_board_walk_next: */
    const CrdBoardGroup *group;
    const CrdDealOrder *order;
    CrdSuitings possible; /* the group's boards that the known cards allow; never empty */
    CrdSuitings matching; /* those of them that pass the filter */

    CrdDealOrders orders;
    CrdKnownBoard known;
    CrdCardSet required;
    CrdCardSet excluded;
    CrdSuitings in_any_order; /* the possible ones */
    CrdStreetSieve *sieve;
    CrdJob *job;
    int next_group;
    int end_group;
    int next_order;
} CrdBoardWalk;

/* On the scenario's street, and those that its filter names. `job` may be NULL. */
CrdBoardWalk crd_board_walk_start(const CrdScenario *scenario, CrdJob *job);
/* For a count that looks at no group's pieces. The deck may be too short for the street. */
CrdBoardWalk crd_board_walk_start_bare(const CrdScenario *scenario, CrdJob *job);
/* The same on these streets, which include any that the filter names. */
CrdBoardWalk crd_board_walk_start_on(const CrdScenario *scenario, CrdStreetSet streets,
                                     CrdJob *job);

/* Starts again on a run of groups, which is one thread's share. The caller then minds the job. */
void crd_board_walk_confine(CrdBoardWalk *walk, int first_group, int n_groups);
/* False at the end, and once the job is stopped. */
bool crd_board_walk_next(CrdBoardWalk *walk);
/* The next visit, but only if it is to the same group. */
bool crd_board_walk_next_order(CrdBoardWalk *walk);
void crd_board_walk_clear(CrdBoardWalk *walk);

/* The numbers, as ints, of the groups that have the ranks of the known board. */
GArray *crd_board_walk_list_groups(const CrdBoardWalk *walk);

static inline const CrdBoardPiece *crd_board_walk_piece(const CrdBoardWalk *walk, int index)
{
    return &walk->catalog->pieces[walk->group->first_piece + index];
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CrdBoardWalk, crd_board_walk_clear)
