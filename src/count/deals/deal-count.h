/* Boards counted as deals: each board weighs as much as the holdings that fit around it. */
#pragma once

#include "count/boards/board-count.h"

/* The opponent is always dealt a holding, and you are when you have a range. Otherwise your picked
 * cards are just out of the deck. NULL when the job is stopped. */
CrdBoardCounts *crd_count_deals(const CrdScenario *scenario, CrdJob *job);
