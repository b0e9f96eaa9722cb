/* Equity of two picked cards, with a filter and at most two board cards. */
#pragma once

#include "count/equity.h"

/* How they fare against each opposing combo. */
typedef struct CrdDuels CrdDuels;
void crd_duels_free(CrdDuels *duels);

/* Fills `counts->by_combo`, which starts at zero. The scenario's ranges are not looked at. `*kept`
 * is NULL or what an earlier call left there for the same scenario but for its ranges. False when
 * the job is stopped. */
bool crd_equity_of_picked(const CrdScenario *scenario,
                          const CrdRange holdings[static CRD_MAX_SEATS], CrdDuels **kept,
                          CrdEquityCounts *counts, CrdJob *job);
