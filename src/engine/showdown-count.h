/* Counts the showdowns on every board that is left, on all cores. */
#pragma once

#include "equity.h"

/* Adds to `counts->by_combo`, and to `by_card` if asked. False when the job is stopped. */
bool crd_count_showdowns(const CrdScenario *scenario, const CrdRange holdings[static CRD_N_SEATS],
                         bool by_card, CrdEquityCounts *counts, CrdJob *job);
