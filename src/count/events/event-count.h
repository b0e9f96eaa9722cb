/* Counts a question of events exactly, or goes through its deals. */
#pragma once

#include "count/events/event-seating.h"

/* Writes the deals of each cell. False when the job is stopped. */
bool crd_count_cells(const CrdEventPlan *plan, CrdSum *cells, CrdJob *job);

/* Visits the deals of the wanted cells in a fixed order. The plan has no crowd. */
void crd_search_cells(const CrdEventPlan *plan, const bool *wanted, CrdVisitDeal visit, void *data,
                      CrdJob *job);
