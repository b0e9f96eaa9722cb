/* Equity from drawn deals. The deals of one seating are not independent, but the pieces of the
 * estimate are, so each margin comes from how much the pieces differ. */
#pragma once

#include "count/estimate/dealer.h"
#include "count/estimate/rounds.h"
#include "count/standing.h"

/* Fills in the standings that it drew a deal for. False when the job is stopped. */
bool crd_estimate_equity(const CrdDealer *dealer, CrdEquityRows held_to_margin, CrdEstimateRun *run,
                         CrdTableEquity *equity);
