/* Version 1 had the members `hero`, `your_range` and `range` in place of `seats`. Its board takes
 * the order in which it is written, so that member stays as it is. */
#include "storage/migration.h"

#include "notation/card-text.h"
#include "notation/json-reading.h"
#include "notation/range-reader.h"
#include "notation/scenario-names.h"

#include <glib/gi18n.h>

static bool move_cards(JsonObject *object, JsonObject *seat, CrdScenario *scenario, GError **error)
{
    const char *text = "";
    if (!crd_json_get_string(object, "hero", &text, error))
        return false;
    if (!crd_read_cards(text, CRD_ROLE_HERO, scenario, error))
        return crd_json_fail_in("hero", text, error);
    json_object_set_string_member(seat, "cards", text);
    json_object_remove_member(object, "hero");
    return true;
}

/* Each term of a line stood for itself, so “33,1%” was the threes and the best 1%. Where typed text
 * is now read otherwise, the range is written out anew. */
static bool move_range(JsonObject *object, const char *member, JsonObject *seat,
                       CrdScenario *scenario, GError **error)
{
    const char *text = "";
    if (!crd_json_get_string(object, member, &text, error))
        return false;
    if (!crd_restore_player_range(text, CRD_YOU, scenario, NULL, error))
        return crd_json_fail_in(member, text, error);
    json_object_set_string_member(seat, "range",
                                  crd_written_range_text(scenario->players[CRD_YOU].range));
    json_object_remove_member(object, member);
    return true;
}

static bool add_seats(JsonNode *node, GError **error)
{
    static const char *const members[] = {"deck",  "street",     "hero",   "board", "dead",
                                          "range", "your_range", "filter", NULL};
    JsonObject *object = crd_json_object(node, members, error);
    g_auto(CrdScenario) scratch = CRD_SCENARIO_INIT;
    const char *deck = NULL;
    if (!object || !crd_json_get_string(object, "deck", &deck, error))
        return false;
    if (deck && !crd_read_deck(deck, &scratch.deck, error))
        return crd_json_fail_in("deck", deck, error);

    JsonObject *you = json_object_new();
    JsonObject *opponent = json_object_new();
    JsonArray *seats = json_array_new();
    json_array_add_object_element(seats, you);
    json_array_add_object_element(seats, opponent);
    json_object_set_array_member(object, "seats", seats);
    return move_cards(object, you, &scratch, error) &&
           move_range(object, "range", opponent, &scratch, error) &&
           move_range(object, "your_range", you, &scratch, error);
}

static bool migrate_scenario(JsonNode *parent, const char *member, GError **error)
{
    JsonNode *node = JSON_NODE_HOLDS_OBJECT(parent)
                         ? json_object_get_member(json_node_get_object(parent), member)
                         : NULL;
    return !node || add_seats(node, error) || crd_json_fail_in(member, NULL, error);
}

bool crd_migrate(JsonNode *root, GError **error)
{
    if (!crd_json_check_version(root, CRD_FILE_VERSION, error))
        return false;
    JsonObject *object = json_node_get_object(root);
    if (json_object_get_int_member(object, "version") == CRD_FILE_VERSION)
        return true;
    json_object_set_int_member(object, "version", CRD_FILE_VERSION);

    JsonArray *steps = NULL;
    crd_json_get_array(object, "steps", &steps, NULL);
    for (guint i = 0; steps && i < json_array_get_length(steps); i++) {
        if (!migrate_scenario(json_array_get_element(steps, i), "scenario", error)) {
            g_prefix_error(error, _("step %u: "), i + 1);
            return false;
        }
    }
    return migrate_scenario(root, "scenario", error) && migrate_scenario(root, "pinned", error);
}
