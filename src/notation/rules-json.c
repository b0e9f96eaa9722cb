#include "notation/rules-json.h"

#include "core/narrowing.h"
#include "notation/event-text.h"
#include "notation/json-reading.h"
#include "notation/range-reader.h"
#include "notation/range-writer.h"
#include "notation/rule-text.h"
#include "notation/text.h"

#include <glib/gi18n.h>

static const char *const round_names[] = {"preflop", "flop", "turn", "river", NULL};
static const double least_weight = 1e-6;

static JsonArray *parts_to_json(const CrdGroup *group)
{
    JsonArray *list = json_array_new();
    for (const CrdGroupPart *part = group->parts; part < group->parts + group->n_parts; part++) {
        JsonObject *object = json_object_new();
        if (part->event)
            json_object_set_string_member(object, "event", part->event->text);
        if (part->weight < 1)
            json_object_set_double_member(object, "weight", part->weight);
        json_array_add_object_element(list, object);
    }
    return list;
}

static JsonObject *group_to_json(const CrdGroup *group)
{
    JsonObject *object = json_object_new();
    json_object_set_string_member(object, "name", group->name);
    json_object_set_string_member(object, "street",
                                  round_names[MAX(0, group->round - CRD_FLOP + 1)]);
    json_object_set_int_member(object, "colour", group->colour + 1);
    json_object_set_array_member(object, "parts", parts_to_json(group));
    if (group->painted)
        json_object_set_string_member(object, "painted", group->painted->text);
    json_object_set_boolean_member(object, "goes_on", group->goes_on);
    if (group->alone)
        json_object_set_boolean_member(object, "alone", true);
    return object;
}

void crd_rules_to_json(const CrdRules *rules, JsonObject *seat)
{
    if (rules && rules->n_keeps > 0) {
        JsonArray *list = json_array_new();
        for (int i = 0; i < rules->n_keeps; i++)
            json_array_add_string_element(list, rules->keeps[i]->text);
        json_object_set_array_member(seat, "keep", list);
    }
    if (rules && rules->n_groups > 0) {
        JsonArray *list = json_array_new();
        for (int i = 0; i < rules->n_groups; i++)
            json_array_add_object_element(list, group_to_json(&rules->groups[i]));
        json_object_set_array_member(seat, "groups", list);
    }
}

typedef struct {
    const CrdScenario *scenario;
    CrdRules *rules;
    CrdGroup *group; /* the one being read */
} Reading;

static bool read_list(JsonObject *object, const char *member,
                      bool (*read)(JsonNode *, Reading *, GError **), Reading *reading,
                      GError **error)
{
    JsonArray *list = NULL;
    if (!crd_json_get_array(object, member, &list, error))
        return false;
    for (guint i = 0; list && i < json_array_get_length(list); i++) {
        if (!read(json_array_get_element(list, i), reading, error)) {
            g_prefix_error(error, "%s %u: ", member, i + 1);
            return false;
        }
    }
    return true;
}

static bool read_keep(JsonNode *node, Reading *reading, GError **error)
{
    const char *text = crd_json_string(node, error);
    CrdSeat named = CRD_YOU;
    CrdFilter *event = text ? crd_read_keep(text, reading->scenario->deck,
                                            reading->scenario->street, &named, error)
                            : NULL;
    return event && crd_rules_add_keep(reading->rules, event, error) &&
           crd_rules_check_size(reading->rules, error);
}

static bool read_part(JsonNode *node, Reading *reading, GError **error)
{
    JsonObject *object =
        crd_json_object(node, (const char *const[]){"event", "weight", NULL}, error);
    const char *text = "";
    double weight = 1;
    CrdFilter *event = NULL;
    if (!object || !crd_json_get_string(object, "event", &text, error) ||
        !crd_json_get_number(object, "weight", (CrdNumberBounds){least_weight, 1}, &weight, error))
        return false;
    if (!crd_read_group_event(text, reading->scenario->deck, reading->group->round, &event, error))
        return crd_json_fail_in("event", text, error);
    return crd_group_add_part(reading->group, event, weight, error);
}

static bool read_painted(const char *text, CrdDeck deck, CrdGroup *group, GError **error)
{
    g_auto(CrdScenario) holder = CRD_SCENARIO_OF(deck, CRD_RIVER);
    if (!crd_read_saved_range(text, CRD_YOU, &holder, error))
        return false;
    crd_written_range_unref(group->painted);
    group->painted = crd_written_range_ref(holder.players[CRD_YOU].range);
    return true;
}

static bool read_group(JsonNode *node, Reading *reading, GError **error)
{
    static const char *const members[] = {"name",    "street",  "colour", "parts",
                                          "painted", "goes_on", "alone",  NULL};
    JsonObject *object = crd_json_object(node, members, error);
    const char *name = "";
    const char *street = NULL;
    const char *painted = "";
    unsigned round = 0;
    if (!object || !crd_json_require(object, "street", error) ||
        !crd_json_get_string(object, "street", &street, error) ||
        !crd_json_get_string(object, "name", &name, error) ||
        !crd_json_get_string(object, "painted", &painted, error))
        return false;
    if (!crd_text_choose(street, round_names, &round, error))
        return crd_json_fail_in("street", NULL, error);
    CrdGroup *group =
        crd_rules_add_group(reading->rules, round ? (int)round + CRD_FLOP - 1 : CRD_PREFLOP, error);
    if (!group)
        return false;
    if (!crd_read_group_name(name, group, error))
        return crd_json_fail_in("name", NULL, error);
    if (!read_painted(painted, reading->scenario->deck, group, error))
        return crd_json_fail_in("painted", painted, error);
    int64_t colour = group->colour + 1;
    if (!crd_json_get_int(object, "colour", (CrdBounds){1, CRD_N_GROUP_COLOURS}, &colour, error))
        return false;
    group->colour = (int)colour - 1;
    reading->group = group;
    return crd_json_get_bool(object, "goes_on", &group->goes_on, error) &&
           crd_json_get_bool(object, "alone", &group->alone, error) &&
           read_list(object, "parts", read_part, reading, error) &&
           crd_rules_check_size(reading->rules, error);
}

bool crd_rules_from_json(JsonObject *object, CrdSeat seat, CrdScenario *scenario, GError **error)
{
    g_autoptr(CrdRules) rules = crd_rules_copy(NULL);
    Reading reading = {scenario, rules, NULL};
    if (!read_list(object, "keep", read_keep, &reading, error) ||
        !read_list(object, "groups", read_group, &reading, error))
        return false;
    crd_scenario_take_rules(scenario, seat, g_steal_pointer(&rules));
    return true;
}

static void reread_in_place(CrdFilter **event, const CrdScenario *scenario)
{
    g_autoptr(CrdFilter) old = *event;
    *event = crd_reread_event(old, scenario);
}

static void reread_group(CrdGroup *group, const CrdScenario *scenario)
{
    for (int i = 0; i < group->n_parts; i++)
        reread_in_place(&group->parts[i].event, scenario);
    g_autoptr(CrdWrittenRange) old = crd_written_range_ref(group->painted);
    if (old && !read_painted(old->text, scenario->deck, group, NULL)) {
        crd_written_range_unref(group->painted);
        group->painted = crd_written_range_from(&old->range, scenario->deck);
    }
}

void crd_reread_rules(CrdScenario *scenario)
{
    const CrdScenario table = CRD_SCENARIO_OF(scenario->deck, CRD_RIVER);
    for (int seat = 0; seat < scenario->n_seats; seat++) {
        CrdRules *rules = crd_rules_copy(scenario->players[seat].rules);
        for (int i = 0; i < rules->n_keeps; i++)
            reread_in_place(&rules->keeps[i], &table);
        for (int i = 0; i < rules->n_groups; i++)
            reread_group(&rules->groups[i], &table);
        crd_scenario_take_rules(scenario, seat, rules);
    }
}
