/* What a player's holdings make on each kind of board. */
#pragma once

#include "core/hit-bar.h"
#include "count/counting.h"
#include "count/sum.h"

typedef struct {
    const CrdScenario *scenario;
    CrdSeat seat;
    CrdStreet to;           /* as for crd_count_hits() */
    CrdDimension dimension; /* of the board on the scenario's street */
    bool whole_deals;       /* so the other seats' ranges remove cards, and the precision applies */
} CrdBoardHitsQuestion;

typedef struct {
    CrdCountKind kind; /* an estimate's deals are those drawn, which are as many as it needed */
    int n_outcomes;
    CrdOutcome *outcomes;
    CrdSum *deals; /* by outcome */
} CrdHitsOnKind;

/* Immutable, in an atomic box. */
typedef struct {
    CrdHitsOnKind by_value[CRD_MOST_VALUES];
} CrdBoardHits;

/* NULL when the job is stopped. It is never provisional, even for a hurried job. */
CrdBoardHits *crd_count_board_hits(const CrdBoardHitsQuestion *question,
                                   const CrdCounting *counting);
void crd_board_hits_unref(CrdBoardHits *hits);

/* The deals on the boards with that value, and those of them that pass any of the bars. */
CrdDealTally crd_board_hits_tally(const CrdBoardHits *hits, int value, CrdHitBars bars);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdBoardHits, crd_board_hits_unref)
