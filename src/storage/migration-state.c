/* Version 1 kept the stamps in a member of their own, and each was a checksum of version 1 JSON. */
#include "storage/migration-state.h"

#include "notation/json-reading.h"
#include "notation/scenario-json.h"
#include "storage/scenario-file.h"

static JsonObject *in_old_order(JsonObject *view)
{
    static const char *const order[] = {"page",        "player",   "histograms", "three_way",
                                        "with_ranges", "working",  "choice",     "hits",
                                        "sample",      "selected", "solo"};
    JsonObject *ordered = json_object_new();
    for (size_t i = 0; i < G_N_ELEMENTS(order); i++) {
        if (json_object_has_member(view, order[i]))
            json_object_set_member(ordered, order[i], json_object_dup_member(view, order[i]));
    }
    return ordered;
}

/* Version 1 wrote a scenario as a command's output still does. */
static JsonNode *as_version_1(const CrdScenarioFile *file)
{
    JsonNode *root = crd_scenario_file_to_json(file);
    JsonObject *object = json_node_get_object(root);
    JsonNode *scenario = crd_scenario_to_json(&file->scenario);
    if (file->street_by_page)
        json_object_remove_member(json_node_get_object(scenario), "street");
    json_object_set_int_member(object, "version", 1);
    json_object_set_member(object, "scenario", scenario);
    json_object_set_object_member(object, "view",
                                  in_old_order(json_object_get_object_member(object, "view")));
    if (file->pinned)
        json_object_set_member(object, "pinned", crd_scenario_to_json(file->pinned));
    return root;
}

/* NULL if the file has changed since it got the stamp. */
static char *renew_stamp(const char *uri, const char *stamp)
{
    g_autofree char *path = g_filename_from_uri(uri, NULL, NULL);
    g_auto(CrdScenarioFile) file = {0};
    if (!path || !g_file_test(path, G_FILE_TEST_IS_REGULAR) ||
        !crd_scenario_file_read(path, &file, NULL))
        return NULL;
    g_autoptr(JsonNode) root = as_version_1(&file);
    g_autofree char *json = json_to_string(root, FALSE);
    g_autofree char *checksum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, json, -1);
    return g_str_equal(checksum, stamp) ? crd_scenario_file_stamp(&file) : NULL;
}

static const char *text_in(JsonNode *node, const char *member)
{
    const char *text = NULL;
    if (node && member && JSON_NODE_HOLDS_OBJECT(node))
        crd_json_get_string(json_node_get_object(node), member, &text, NULL);
    return text;
}

bool crd_migrate_last_state(JsonNode *root, GError **error)
{
    JsonObject *object = json_node_get_object(root);
    JsonNode *stamps = json_object_get_member(object, "stamps");
    JsonArray *windows = NULL;
    crd_json_get_array(object, "windows", &windows, NULL);
    for (guint i = 0; stamps && windows && i < json_array_get_length(windows); i++) {
        JsonNode *window = json_array_get_element(windows, i);
        const char *uri = text_in(window, "uri");
        const char *old = text_in(stamps, text_in(window, "id"));
        g_autofree char *stamp = uri && old ? renew_stamp(uri, old) : NULL;
        if (stamp)
            json_object_set_string_member(json_node_get_object(window), "stamp", stamp);
    }
    return crd_migrate(root, error);
}
