/* Equity board by board: for a known flop or more, a filter, or figures by card. */
#pragma once

#include "equity.h"

/* The combos in order of strength on each board that is left, where there are few. */
typedef struct CrdRankings CrdRankings;
void crd_rankings_free(CrdRankings *rankings);

/* Fills `counts->by_combo`, and `by_card` if asked, which start at zero. The scenario's ranges are
 * not looked at. `kept` may be NULL. Otherwise `*kept` is NULL or what an earlier call left there
 * for the same scenario but for its ranges. False when the job is stopped. */
bool crd_equity_by_sweep(const CrdScenario *scenario, const CrdRange holdings[static CRD_N_SEATS],
                         bool by_card, CrdRankings **kept, CrdEquityCounts *counts, CrdJob *job);
