/* Counts the showdowns on every board that is left, on all cores. */
#pragma once

#include "count/equity.h"

typedef enum { CRD_FIGURES_BY_COMBO = 1 << 0, CRD_FIGURES_BY_CARD = 1 << 1 } CrdEquityFigures;

/* Adds the figures asked for to `counts`. False when the job is stopped. */
bool crd_count_showdowns(const CrdScenario *scenario, const CrdRange holdings[static CRD_MAX_SEATS],
                         CrdEquityFigures figures, CrdEquityCounts *counts, CrdJob *job);
