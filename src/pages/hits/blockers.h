#pragma once

#include "pages/hits/hits-caption.h"

#define CRD_CHART_BLOCKERS "blockers"

/* What the blockers count: the known board, with your cards back in the deck. It borrows the
 * ranges.
 */
CrdScenario crd_blockers_scenario(const CrdScenario *scenario);

/* How many of another seat's combos among those hands each card would remove, if you held it. Needs
 * the report's unblocked hits. */
CrdChart *crd_blockers_chart_new(CrdReport *report, CrdNamedHits hits);
