#include "notation/scenario-json.h"

#include "notation/card-text.h"
#include "notation/filter-text.h"
#include "notation/json-reading.h"
#include "notation/range-reader.h"
#include "notation/scenario-names.h"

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

/* In the order of reading: cards and ranges need the deck. */
typedef enum { DECK, STREET, HERO, BOARD, DEAD, RANGE, YOUR_RANGE, FILTER, N_MEMBERS } Member;

static const char *const members[N_MEMBERS + 1] = {"deck", "street", "hero",       "board",
                                                   "dead", "range",  "your_range", "filter"};

static bool read_member(Member member, const char *text, CrdScenario *scenario, GError **error)
{
    switch (member) {
    case DECK:
        return crd_read_deck(text, &scenario->deck, error);
    case STREET:
        return crd_read_street(text, &scenario->street, error);
    case HERO:
        return crd_read_cards(text, CRD_ROLE_HERO, scenario, error);
    case BOARD:
        return crd_read_cards(text, CRD_ROLE_BOARD, scenario, error);
    case DEAD:
        return crd_read_cards(text, CRD_ROLE_DEAD, scenario, error);
    case RANGE:
        return crd_restore_player_range(text, CRD_OPPONENT, scenario, NULL, error);
    case YOUR_RANGE:
        return crd_restore_player_range(text, CRD_YOU, scenario, NULL, error);
    default:
        return crd_read_filter(text, scenario, error);
    }
}

bool crd_scenario_from_json(JsonNode *node, CrdScenario *scenario, GError **error)
{
    JsonObject *object = crd_json_object(node, members, error);
    if (!object)
        return false;
    g_auto(CrdScenario) read = CRD_SCENARIO_INIT;
    for (int member = 0; member < N_MEMBERS; member++) {
        const char *text = NULL;
        if (!crd_json_get_string(object, members[member], &text, error))
            return false;
        if (text && !read_member(member, text, &read, error))
            return crd_json_fail_in(members[member], text, error);
    }
    if (!crd_scenario_check(&read, error))
        return crd_json_fail_in(crd_role_name(crd_overfull_role(&read)), NULL, error);
    crd_scenario_clear(scenario);
    *scenario = crd_scenario_copy(&read);
    return true;
}
