#include "notation/json-reading.h"

#include "notation/text.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

typedef struct {
    GHashTable *seen; /* of strings: an object's address, and a member's name */
    GError *fault;
} RepeatWatch;

static void watch_member(JsonParser *parser, JsonObject *object, const char *member,
                         RepeatWatch *watch)
{
    if (watch->fault ||
        g_hash_table_add(watch->seen, g_strdup_printf("%p %s", (void *)object, member)))
        return;
    g_autofree char *name = crd_text_excerpt_all(member);
    crd_fail(&watch->fault, _("it gives “%s” a second time near line %u"), name,
             json_parser_get_current_line(parser));
}

JsonNode *crd_json_parse(const char *json, size_t length, CrdJsonRules rules, GError **error)
{
    /* Some editors add a byte order mark. */
    const size_t start = g_str_has_prefix(json, "\uFEFF") ? strlen("\uFEFF") : 0;
    g_autofree char *plain =
        crd_json_screen(json + start, length - start, rules.most_values, rules.most_members, error);
    if (!plain)
        return NULL;
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    RepeatWatch watch = {seen, NULL};
    g_autoptr(JsonParser) parser = json_parser_new();
    if (rules.repeats == CRD_REPEATS_REFUSED)
        g_signal_connect(parser, "object-member", G_CALLBACK(watch_member), &watch);

    g_autoptr(GError) syntax = NULL;
    json_parser_load_from_data(parser, plain, -1, &syntax);
    if (watch.fault)
        g_propagate_error(error, watch.fault);
    else if (syntax && g_str_has_prefix(syntax->message, "<data>:"))
        crd_json_fail_on_line(
            json, (int)g_ascii_strtoll(syntax->message + strlen("<data>:"), NULL, 10), error);
    else if (syntax || !json_parser_get_root(parser))
        crd_fail(error, _("it is not JSON text"));
    else
        return json_node_copy(json_parser_get_root(parser));
    return NULL;
}

JsonObject *crd_json_object(JsonNode *node, const char *const *members, GError **error)
{
    if (!JSON_NODE_HOLDS_OBJECT(node)) {
        crd_fail(error, _("it must be an object, in { }"));
        return NULL;
    }
    JsonObject *object = json_node_get_object(node);
    g_autoptr(GList) given = json_object_get_members(object);
    for (const GList *member = given; member; member = member->next) {
        if (g_strv_contains(members, member->data))
            continue;
        g_autofree char *name = crd_text_excerpt_all(member->data);
        g_autofree char *known = g_strjoinv(", ", (char **)members);
        const char *nearest = crd_text_nearest(name, members);
        if (nearest)
            crd_fail(error, _("unknown member “%s”. Did you mean “%s”?"), name, nearest);
        else
            crd_fail(error, _("unknown member “%s”. The members are: %s"), name, known);
        return NULL;
    }
    return object;
}

const char *crd_json_text(JsonNode *node)
{
    return node && json_node_get_value_type(node) == G_TYPE_STRING ? json_node_get_string(node)
                                                                   : NULL;
}

const char *crd_json_string(JsonNode *node, GError **error)
{
    if (!crd_json_text(node))
        crd_fail(error, _("it must be text, in double quotes"));
    return crd_json_text(node);
}

bool crd_json_fail_in(const char *member, const char *text, GError **error)
{
    crd_error_locate(error, member, text);
    return false;
}

bool crd_json_require(JsonObject *object, const char *member, GError **error)
{
    return json_object_has_member(object, member) ||
           crd_fail(error, _("the member “%s” is missing"), member);
}

bool crd_json_get_string(JsonObject *object, const char *member, const char **value, GError **error)
{
    JsonNode *node = json_object_get_member(object, member);
    if (!node)
        return true;
    *value = crd_json_string(node, error);
    return *value || crd_json_fail_in(member, NULL, error);
}

bool crd_json_get_bool(JsonObject *object, const char *member, bool *value, GError **error)
{
    JsonNode *node = json_object_get_member(object, member);
    if (!node)
        return true;
    if (json_node_get_value_type(node) != G_TYPE_BOOLEAN)
        return crd_fail(error, _("%s: it must be true or false, without quotes"), member);
    *value = json_node_get_boolean(node);
    return true;
}

bool crd_json_get_int(JsonObject *object, const char *member, CrdBounds bounds, int64_t *value,
                      GError **error)
{
    JsonNode *node = json_object_get_member(object, member);
    if (!node)
        return true;
    const GType type = json_node_get_value_type(node);
    const double number =
        type == G_TYPE_INT64 || type == G_TYPE_DOUBLE ? json_node_get_double(node) : (double)NAN;
    if (number != floor(number) || number < (double)bounds.least || number > (double)bounds.most)
        return crd_fail(error, _("%s: it must be a whole number from %.0f to %.0f, without quotes"),
                        member, (double)bounds.least, (double)bounds.most);
    *value = (int64_t)number;
    return true;
}

bool crd_json_get_number(JsonObject *object, const char *member, CrdNumberBounds bounds,
                         double *value, GError **error)
{
    JsonNode *node = json_object_get_member(object, member);
    if (!node)
        return true;
    const GType type = json_node_get_value_type(node);
    const bool is_number = type == G_TYPE_DOUBLE || type == G_TYPE_INT64;
    if (!is_number ||
        !(json_node_get_double(node) >= bounds.least && json_node_get_double(node) <= bounds.most))
        return crd_fail(error, _("%s: expected a number from %g to %g"), member, bounds.least,
                        bounds.most);
    *value = json_node_get_double(node);
    return true;
}

bool crd_json_get_array(JsonObject *object, const char *member, JsonArray **value, GError **error)
{
    JsonNode *node = json_object_get_member(object, member);
    if (!node)
        return true;
    if (!JSON_NODE_HOLDS_ARRAY(node))
        return crd_fail(error, _("%s: it must be a list, in [ ]"), member);
    *value = json_node_get_array(node);
    return true;
}

const char *crd_json_format(JsonNode *root)
{
    return JSON_NODE_HOLDS_OBJECT(root)
               ? crd_json_text(json_object_get_member(json_node_get_object(root), "format"))
               : NULL;
}

bool crd_json_check_version(JsonNode *root, int newest, GError **error)
{
    JsonObject *object = json_node_get_object(root);
    int64_t version = 0;
    if (!crd_json_require(object, "version", error) ||
        !crd_json_get_int(object, "version", (CrdBounds){1, G_MAXINT}, &version, error))
        return false;
    return version <= newest || crd_fail(error,
                                         _("version: it is of version %d, from a newer "
                                           "Cardinality. This one reads version %d"),
                                         (int)version, newest);
}

GBytes *crd_json_print(JsonNode *root)
{
    g_autofree char *json = json_to_string(root, TRUE);
    return g_string_free_to_bytes(g_string_append_c(g_string_new(json), '\n'));
}

bool crd_json_read_part(JsonObject *object, const char *member, const char *const *known,
                        CrdReadPart read, void *value, GError **error)
{
    JsonNode *node = json_object_get_member(object, member);
    JsonObject *part = node ? crd_json_object(node, known, error) : NULL;
    return !node || (part && read(part, value, error)) || crd_json_fail_in(member, NULL, error);
}

JsonObject *crd_json_add_object(JsonObject *object, const char *member)
{
    JsonObject *part = json_object_new();
    json_object_set_object_member(object, member, part);
    return part;
}
