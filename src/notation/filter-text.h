/* Reads the filter language. */
#pragma once

#include "core/scenario.h"

/* Sets the scenario's filter; blank text removes it. It must suit the scenario's street. On failure
 * the scenario is unchanged. */
bool crd_read_filter(const char *text, CrdScenario *scenario, GError **error);
