/* A scenario as JSON. */
#pragma once

#include "core/scenario.h"

#include <json-glib/json-glib.h>

/* As a command's output describes it, with members that are named and written like the flags. */
JsonNode *crd_scenario_to_json(const CrdScenario *scenario);

/* As files hold it, with its list of seats and the order of its board. */
JsonNode *crd_scenario_to_stored_json(const CrdScenario *scenario);
/* Every member is optional: what is absent is as in CRD_SCENARIO_INIT. It replaces the scenario
 * with a checked one; on failure that is unchanged, and the error names the member. */
bool crd_scenario_from_stored_json(JsonNode *node, CrdScenario *scenario, GError **error);
