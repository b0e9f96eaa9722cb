/* Says how a filter was read where it may not mean what its writer thinks, and offers the other
 * reading. */
#pragma once

#include "core/scenario.h"

typedef struct {
    char *text;
    const char *offer;   /* a button's label; NULL when there is nothing to offer */
    CrdScenario offered; /* what the button leads to */
} CrdNotice;

/* An array of CrdNotice, the most pressing first. */
GArray *crd_scenario_notices(const CrdScenario *scenario);
