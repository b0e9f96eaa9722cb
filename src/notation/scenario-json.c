#include "scenario-json.h"

#include "card-text.h"
#include "scenario-names.h"

JsonNode *crd_scenario_to_json(const CrdScenario *scenario)
{
    g_autoptr(JsonObject) object = json_object_new();
    json_object_set_string_member(object, "deck", crd_deck_name(scenario->deck));
    for (int role = 0; role < CRD_N_ROLES; role++) {
        g_autofree char *cards = crd_write_cards(crd_scenario_cards(scenario, role));
        json_object_set_string_member(object, crd_role_name(role), cards);
    }
    json_object_set_string_member(object, "street", crd_street_name(scenario->street));
    json_object_set_string_member(object, "filter", crd_filter_text(scenario->filter));
    json_object_set_string_member(object, "range",
                                  crd_written_range_text(scenario->players[CRD_OPPONENT].range));
    json_object_set_string_member(object, "your_range",
                                  crd_written_range_text(scenario->players[CRD_YOU].range));
    return json_node_init_object(json_node_alloc(), object);
}
