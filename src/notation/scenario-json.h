/* A scenario as a JSON object whose members are named and written like the flags. */
#pragma once

#include "scenario.h"

#include <json-glib/json-glib.h>

JsonNode *crd_scenario_to_json(const CrdScenario *scenario);
