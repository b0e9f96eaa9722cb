#pragma once

#include "hit-bars.h"
#include "report.h"

/* How many of the opponent's combos among `bars` each card would remove, if you held it. Needs the
 * report's unblocked hits. `subject` names the bars. */
CrdChart *crd_blockers_chart_new(const CrdReport *report, CrdHitBars bars, const char *subject);
