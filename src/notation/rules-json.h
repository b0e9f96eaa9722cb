/* A seat's rules, as its members "keep" and "groups". */
#pragma once

#include "core/scenario.h"

#include <json-glib/json-glib.h>

/* `rules` may be NULL. */
void crd_rules_to_json(const CrdRules *rules, JsonObject *seat);
bool crd_rules_from_json(JsonObject *object, CrdSeat seat, CrdScenario *scenario, GError **error);

/* After a change of deck, as with the seats' ranges: a hand that is not in the deck drops out. */
void crd_reread_rules(CrdScenario *scenario);
