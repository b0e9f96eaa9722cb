/* Equity board by board: for a known flop or more, a filter, or figures by card. */
#pragma once

#include "equity/equity.h"

/* How two picked cards fare against each opposing combo. Figures by card do not use it. */
typedef struct CrdDuels CrdDuels;
void crd_duels_free(CrdDuels *duels);

/* Fills `counts->by_combo`, and `by_card` if asked, which start at zero. The scenario's ranges are
 * not looked at. `kept` may be NULL. Otherwise `*kept` is NULL or what an earlier call left there
 * for the same scenario but for its ranges. False when the job is stopped. */
bool crd_equity_by_sweep(const CrdScenario *scenario, const CrdRange holdings[static CRD_N_SEATS],
                         bool by_card, CrdDuels **kept, CrdEquityCounts *counts, CrdJob *job);
