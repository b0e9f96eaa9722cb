/* Counts a lineup's deals on one board after another. */
#pragma once

#include "count/boards/board-catalog.h"
#include "count/general/board-ranking.h"
#include "count/general/pieces.h"
#include "count/job.h"

/* In units, as doubles. Whoever owns the counter moves them into sums that are wide enough. */
typedef struct {
    CrdF64x4 by_hand[CRD_N_COMBOS];     /* of the seat in view, by place in the lineup */
    double by_winners[CRD_N_SEAT_SETS]; /* the empty set where there is no showdown */
    CrdSum scale;                       /* from these to deals */
} CrdUnitTally;

typedef struct CrdBoardCounter CrdBoardCounter;
struct CrdBoardCounter {
    CrdUnitTally tally;
    /* Empties the tally. It is called before a whole number could be rounded or the scale changes.
     */
    void (*spill)(CrdBoardCounter *counter);
    double load; /* at least the deals added since then */
    double most_load;

    const CrdLineup *lineup;
    const CrdJob *job;
    CrdSeatSet may_be_left_out;
    CrdSeatSet left_out; /* of the plan */
    CrdSeatingPlan plan;
    CrdSeatSet wide_seats[CRD_N_WIDE_SETS];
    double most_wide_seatings;
    CrdBoardSlice slice;
    CrdBoardRanking ranking;
    CrdWideRoom *room;
};

/* The counter must be all 0, and aligned as its type asks. */
void crd_board_counter_init(CrdBoardCounter *counter, const CrdLineup *lineup, const CrdJob *job);
void crd_board_counter_clear(CrdBoardCounter *counter);

/* Before the boards of each group. */
void crd_board_counter_start_group(CrdBoardCounter *counter, const CrdBoardGroup *group);
/* Makes the plan for a board, and returns the deal that the seats which are left out begin. */
CrdPartialDeal crd_board_counter_plan(CrdBoardCounter *counter, CrdCardSet board);
/* Adds the board's deals to the tally, so many times. It gives up once the job is stopped. */
void crd_board_counter_add(CrdBoardCounter *counter, CrdCardSet board, int ways,
                           CrdBoardSlice slice);
/* Has the owner empty the tally now. */
void crd_board_counter_spill(CrdBoardCounter *counter);
