/* Says which cards or ranges leave two players no deal. */
#pragma once

#include "core/scenario.h"

/* For a scenario that has no deal. NULL if the only cause is a filter that no board passes, which
 * is an answer and not a fault. */
char *crd_explain_clash(const CrdScenario *scenario);
