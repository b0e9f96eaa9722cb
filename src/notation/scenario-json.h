/* A scenario as a JSON object whose members are named and written like the flags. */
#pragma once

#include "core/scenario.h"

#include <json-glib/json-glib.h>

JsonNode *crd_scenario_to_json(const CrdScenario *scenario);

/* Every member is optional: what is absent is as in CRD_SCENARIO_INIT. It replaces the scenario
 * with a checked one; on failure that is unchanged, and the error names the member. */
bool crd_scenario_from_json(JsonNode *node, CrdScenario *scenario, GError **error);
