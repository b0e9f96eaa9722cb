/* Says how a question was read or counted, where that may not be what its writer thinks. */
#pragma once

#include "core/scenario.h"
#include "count/precision.h"

typedef struct {
    char *text;
    const char *offer;   /* a button's label; NULL when there is nothing to offer */
    CrdScenario offered; /* what the button leads to */
} CrdNotice;

/* On the filter, with any other reading on offer. An array of CrdNotice, the most pressing first.
 */
GArray *crd_scenario_notices(const CrdScenario *scenario);

/* These are for output that cannot show it otherwise. Each is NULL if there is nothing to say. */
char *crd_set_aside_notice(const CrdScenario *scenario);
char *crd_estimate_notice(const CrdProvenance *provenance, CrdPrecision asked);
