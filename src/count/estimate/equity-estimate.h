/* Equity from drawn deals. A seating is costly to find and says less than a board, so it is played
 * out on several. Those deals are not independent, but the pieces of the estimate are: each margin
 * comes from how much the pieces differ. */
#pragma once

#include "count/estimate/dealer.h"
#include "count/estimate/rounds.h"
#include "count/standing.h"

typedef struct {
    CrdStanding *seats;
    CrdStanding *by_type;
    CrdStanding *by_combo;
    CrdStanding *by_card;
} CrdStandingRows;

/* Fills in the standings that it drew a deal for. False when the job is stopped. */
bool crd_estimate_equity(const CrdDealer *dealer, CrdEquityRows held_to_margin, CrdEstimateRun *run,
                         CrdStandingRows rows);
