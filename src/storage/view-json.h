/* A view as a JSON object. Hidden figures and the place in a list of cards are no part of it. */
#pragma once

#include "question/view.h"

#include <json-glib/json-glib.h>

JsonNode *crd_view_to_json(const CrdView *view);
/* Whether the two would be written alike. */
bool crd_view_same_in_json(const CrdView *a, const CrdView *b);

/* Every member is optional: what is absent is as in the Boards page's default view. On failure the
 * view is unchanged, and the error names the member. Only a report can tell whether the charts and
 * the mark that it names exist. */
bool crd_view_from_json(JsonNode *node, CrdView *view, GError **error);
/* A showdown of three or more is seen from your seat, unless `node`, which was read into `view` and
 * may be NULL, names another. Fails, naming the member, if the scenario lacks the seat in view. */
bool crd_view_settle_player(JsonNode *node, CrdView *view, const CrdScenario *scenario,
                            GError **error);
