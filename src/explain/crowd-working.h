/* The chance that at least one of several seats with any two cards holds one of a few hands, by
 * inclusion and exclusion over the seats. Its deals run to 24 digits, but its chances are short. */
#pragma once

#include "core/scenario.h"
#include "explain/working.h"

/* NULL unless the test is a lone `anyone holds` with such a formula. `chance` is the engine's. */
CrdWorking *crd_crowd_working(const CrdScenario *scenario, const CrdTest *test, double chance);
