/* The engine's counts, made by visiting every board. */
#pragma once

#include "count/boards/board-count.h"
#include "count/boards/hand-count.h"
#include "plain-deal.h"

typedef struct {
    CrdTally total;
    CrdTally bars[CRD_N_DIMENSIONS][CRD_MOST_VALUES];
} PlainHistograms;

PlainHistograms plain_histograms(const CrdScenario *scenario);

/* The same, with each board at the weight that `weigh` gives it. */
typedef double (*PlainWeigh)(const PlainTable *table, CrdCardSet board);
PlainHistograms plain_deal_histograms(const CrdScenario *scenario, PlainWeigh weigh);

/* Deals every combo beside every matching board, so it suits small scenarios only. */
void plain_count_hands(const CrdScenario *scenario, CrdSeat seat,
                       CrdHandTally by_combo[static CRD_N_COMBOS]);

/* The engine's own count, in its two steps. NULL when the job is stopped. */
static inline CrdHandCounts *count_hands(const CrdScenario *scenario, CrdSeat seat, CrdJob *job)
{
    g_autoptr(CrdBoardsMissing) missing = crd_count_boards_missing(scenario, seat, job);
    return missing ? crd_tally_hands(scenario, seat, missing) : NULL;
}
