/* Equity without a filter, by classes of boards: for when most of the board is still to come. */
#pragma once

#include "equity/equity.h"

/* How every combo fares against every other, around one set of known cards. */
typedef struct CrdMatchups CrdMatchups;
void crd_matchups_free(CrdMatchups *matchups);

/* Fills `counts->by_combo`, which starts at zero, counting each five-card board once. The scenario
 * has no filter and at most two board cards; its street and ranges are not looked at. `kept` may be
 * NULL. Otherwise `*kept` is NULL or what an earlier call left there for the same deck and known
 * cards. False when the job is stopped. */
bool crd_equity_by_classes(const CrdScenario *scenario, const CrdRange holdings[static CRD_N_SEATS],
                           CrdMatchups **kept, CrdEquityCounts *counts, CrdJob *job);
