#include "storage/library-json.h"

#include "notation/json-reading.h"

#include <glib/gi18n.h>

#define FORMAT_NAME "cardinality-range-library"

enum { FORMAT_VERSION = 1 };

/* No value is written in fewer bytes than a folder of one letter, so every library that could be
 * saved is within the limit. */
static const CrdJsonRules rules = {
    CRD_REPEATS_KEEP_LAST, CRD_LARGEST_LIBRARY / (sizeof "\"a\", " - 1), CRD_MOST_JSON_MEMBERS};

static void append_string(GString *json, JsonGenerator *generator, const char *text)
{
    g_autoptr(JsonNode) node = json_node_init_string(json_node_alloc(), text);
    json_generator_set_root(generator, node);
    json_generator_to_gstring(generator, json);
}

/* One range a line, which reads and compares better than JSON-GLib's own layout. */
GBytes *crd_library_to_json(const GPtrArray *entries)
{
    g_autoptr(JsonGenerator) generator = json_generator_new();
    GString *json = g_string_new(NULL);
    g_string_printf(json, "{\n  \"format\": \"%s\",\n  \"version\": %d,\n  \"ranges\": [",
                    FORMAT_NAME, FORMAT_VERSION);
    for (guint i = 0; i < entries->len; i++) {
        const CrdLibraryEntry *entry = entries->pdata[i];
        g_string_append(json, i ? ",\n    {\"path\": [" : "\n    {\"path\": [");
        for (int depth = 0; entry->path[depth]; depth++) {
            g_string_append(json, depth ? ", " : "");
            append_string(json, generator, entry->path[depth]);
        }
        g_string_append(json, "], \"range\": ");
        append_string(json, generator, entry->text);
        g_string_append_c(json, '}');
    }
    g_string_append(json, "\n  ]\n}\n");
    return g_string_free_to_bytes(json);
}

/* These take NULL, and give NULL for a node of another kind. */
static JsonNode *member_of(JsonNode *node, const char *name)
{
    return node && JSON_NODE_HOLDS_OBJECT(node)
               ? json_object_get_member(json_node_get_object(node), name)
               : NULL;
}

static JsonArray *array_of(JsonNode *node)
{
    return node && JSON_NODE_HOLDS_ARRAY(node) ? json_node_get_array(node) : NULL;
}

static bool read_entry(JsonNode *node, GPtrArray *entries)
{
    JsonArray *parts = array_of(member_of(node, "path"));
    const char *text = crd_json_text(member_of(node, "range"));
    if (!parts || !text)
        return false;
    g_autofree const char **path = g_new0(const char *, json_array_get_length(parts) + 1);
    for (guint i = 0; i < json_array_get_length(parts); i++) {
        path[i] = crd_json_text(json_array_get_element(parts, i));
        if (!path[i])
            return false;
    }
    if (!crd_library_path_check(path, NULL))
        return false;
    crd_library_entries_add(entries, path, text);
    return true;
}

static bool read_root(JsonNode *root, GPtrArray *entries, bool *is_newer, GError **error)
{
    JsonNode *number = member_of(root, "version");
    const gint64 version = number && JSON_NODE_HOLDS_VALUE(number) ? json_node_get_int(number) : 0;
    if (g_strcmp0(crd_json_format(root), FORMAT_NAME) != 0 || version < 1)
        return crd_fail(error, _("it does not give its format and version"));
    *is_newer = version > FORMAT_VERSION;
    if (*is_newer)
        return crd_fail(error, _("it is from a newer version of Cardinality"));

    JsonArray *ranges = array_of(member_of(root, "ranges"));
    if (!ranges)
        return crd_fail(error, _("it has no list of ranges"));
    for (guint i = 0; i < json_array_get_length(ranges); i++)
        if (!read_entry(json_array_get_element(ranges, i), entries))
            return crd_fail(error, _("entry %u lacks a name or a range"), i + 1);
    return true;
}

GPtrArray *crd_library_from_json(const char *json, size_t length, bool *is_newer, GError **error)
{
    *is_newer = false;
    g_autoptr(JsonNode) root = crd_json_parse(json, length, rules, error);
    g_autoptr(GPtrArray) listed = crd_library_entries_new();
    if (!root || !read_root(root, listed, is_newer, error))
        return NULL;
    /* A file edited by hand may use a name twice. */
    GPtrArray *entries = crd_library_entries_new();
    crd_library_entries_merge(entries, listed, NULL);
    return entries;
}
