#pragma once

#include "count/counting.h"

/* For a condition that no deal passes: its fewest parts that cannot hold together, and the cards,
 * ranges or filter that stand in their way. What it says is always so; where a count would be slow,
 * it may name more than is needed. NULL when the job is stopped. */
char *crd_ask_explain_clash(const CrdScenario *scenario, CrdJob *job);
