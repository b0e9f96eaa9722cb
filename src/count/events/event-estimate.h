/* Draws independent deals for a question of events, and tests each by itself. */
#pragma once

#include "count/estimate/dealer.h"
#include "count/estimate/rounds.h"
#include "count/events/event-seating.h"

/* Writes the number drawn in each cell. False when the job is stopped. */
bool crd_estimate_cells(const CrdFacts *facts, const CrdDealer *dealer, CrdEstimateRun *run,
                        CrdSum *cells);

/* Visits the deals of the wanted cells as they come up, always the same, within so many pieces'
 * work. */
void crd_draw_from_cells(const CrdFacts *facts, const bool *wanted, int n_pieces,
                         CrdVisitDeal visit, void *data, const CrdJob *job);
