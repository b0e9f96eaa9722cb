/* Finds the ranges in JSON of any shape. Hands and weights are copied into a text of their own, to
 * be read as the cells of a table. The members that lead to a range are its name. */
#include "notation/hands-text.h"
#include "notation/json-reading.h"
#include "notation/range-layouts.h"
#include "notation/range-table.h"
#include "notation/weight-text.h"

#include <glib/gi18n.h>
#include <string.h>

/* An object may have a member for each combo. */
static const CrdJsonRules rules = {CRD_REPEATS_REFUSED, 100000, 2000};

enum { LONGEST_PATH = 1024 };

typedef struct {
    GString *text;
    CrdRangeTable *table;
    GError **error;
} Walk;

/* Where a hand's weights go. */
typedef struct {
    const char *group;
    CrdSpan hands;
    JsonArray *actions; /* the names for a list of weights, or NULL */
} Holder;

static bool walk_node(Walk *walk, JsonNode *node, const char *path, JsonArray *actions);
static bool add_weights(Walk *walk, Holder holder, const char *column, JsonNode *node);

bool crd_is_json_range(const char *text)
{
    const char *start = crd_text_skip_space(text);
    const char *value = start;
    while (*value == '{' || *value == '[')
        value = crd_text_skip_space(value + 1);
    if (value == start)
        return false;
    if (*value == '"' || *value == '\'' || g_str_has_prefix(value, "“") ||
        g_str_has_prefix(value, "//") || g_str_has_prefix(value, "null"))
        return true;
    /* [50]AA[/50] and [99,88] start with a number too. */
    int n_commas = 0;
    for (; *value && strchr("0123456789.eE+-,[] \t\r\n", *value); value++)
        n_commas += *value == ',';
    return !*value && n_commas > CRD_N_TYPES / 2;
}

static const char *string_of(JsonNode *node)
{
    return node && json_node_get_value_type(node) == G_TYPE_STRING ? json_node_get_string(node)
                                                                   : NULL;
}

static bool is_number(JsonNode *node)
{
    const char *cursor = string_of(node);
    CrdNumber number;
    if (!cursor)
        return JSON_NODE_HOLDS_VALUE(node);
    return crd_take_number(&cursor, CRD_POINT_OR_COMMA, &number) && !*cursor;
}

static char *join(const char *path, const char *name)
{
    g_autofree char *part = crd_heading_new(name, (CrdSpan){0, strnlen(name, LONGEST_PATH)});
    return g_build_path("/", strlen(path) < LONGEST_PATH ? path : "…", part, NULL);
}

static CrdSpan keep(Walk *walk, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    const size_t start = walk->text->len;
    g_string_append_printf(walk->text, "%s\n", valid);
    return crd_span_trim(walk->text->str, (CrdSpan){start, walk->text->len - 1});
}

static CrdSpan keep_number(Walk *walk, JsonNode *node)
{
    if (string_of(node))
        return keep(walk, string_of(node));
    const double value = json_node_get_double(node);
    g_autoptr(GString) digits = g_string_new(NULL);
    if (value >= 0 && value < 1e9)
        crd_append_weight(digits, value, CRD_AS_FRACTION);
    else
        g_string_printf(digits, "%g", value);
    return keep(walk, digits->str);
}

static bool add_terms(Walk *walk, const char *group, CrdSpan terms)
{
    return crd_range_table_add(walk->table, (CrdTableCell){group, "", terms, {0}}, walk->error);
}

static bool holds_weights(const char *key)
{
    const CrdSpan all = {0, strlen(key)};
    return !crd_is_group_heading(key) &&
           (crd_names_action(key, all) || crd_text_has_word(key, all, "weight freq frequency"));
}

static bool is_text(const char *key, JsonNode *value)
{
    return string_of(value) && !holds_weights(key) &&
           (!is_number(value) || crd_is_hand_heading(key));
}

/* Text says which range the weights beside it belong to. Without weights, any text does. */
static bool add_members(Walk *walk, Holder holder, const char *column, JsonObject *object)
{
    g_autoptr(GList) members = json_object_get_members(object);
    bool has_weights = false;
    for (const GList *key = members; key; key = key->next)
        has_weights |= !is_text(key->data, json_object_get_member(object, key->data)) &&
                       !crd_is_aside(key->data);
    g_autofree char *group = g_strdup(holder.group);
    for (const GList *key = members; key; key = key->next) {
        JsonNode *value = json_object_get_member(object, key->data);
        if (is_text(key->data, value) && !crd_is_hand_heading(key->data) &&
            (!has_weights || crd_is_group_heading(key->data))) {
            g_autofree char *outer = group;
            group = join(outer, string_of(value));
        }
    }
    holder.group = group;
    for (const GList *key = members; key; key = key->next) {
        JsonNode *value = json_object_get_member(object, key->data);
        g_autofree char *name = join(column, key->data);
        if (!is_text(key->data, value) && !add_weights(walk, holder, name, value))
            return false;
    }
    return has_weights || !members || add_terms(walk, group, holder.hands);
}

/* A number, an action's name, or any number of either. */
static bool add_weights(Walk *walk, Holder holder, const char *column, JsonNode *node)
{
    if (JSON_NODE_HOLDS_NULL(node) || crd_is_aside(column))
        return true;
    if (is_number(node) || (string_of(node) && *string_of(node) && holds_weights(column)))
        return crd_range_table_add(
            walk->table,
            (CrdTableCell){holder.group, column, holder.hands, keep_number(walk, node)},
            walk->error);
    if (string_of(node)) {
        g_autofree char *group = join(holder.group, string_of(node));
        return add_terms(walk, group, holder.hands);
    }
    if (JSON_NODE_HOLDS_ARRAY(node)) {
        JsonArray *list = json_node_get_array(node);
        const guint length = json_array_get_length(list);
        const bool named = holder.actions && json_array_get_length(holder.actions) == length;
        for (guint i = 0; i < length; i++) {
            const char *action =
                named ? string_of(json_array_get_element(holder.actions, i)) : NULL;
            g_autofree char *place = g_strdup_printf("%u", i + 1);
            JsonNode *element = json_array_get_element(list, i);
            g_autofree char *name = join(column, action ? action : is_number(element) ? place : "");
            if (!add_weights(walk, holder, name, element))
                return false;
        }
        return true;
    }

    return add_members(walk, holder, column, json_node_get_object(node));
}

/* In {"25": {"AA": 1}}, 25 is a stack or the like. */
static bool is_hand_key(const char *key, JsonNode *value)
{
    if (!g_utf8_validate(key, -1, NULL) || !crd_starts_with_hands(key))
        return false;
    /* A hand has its higher rank first. */
    if (!JSON_NODE_HOLDS_VALUE(value) && g_ascii_isdigit(key[1]) && !key[2] && key[0] < key[1])
        return false;
    if (!JSON_NODE_HOLDS_OBJECT(value))
        return true;
    g_autoptr(GList) members = json_object_get_members(json_node_get_object(value));
    for (const GList *member = members; member; member = member->next) {
        JsonNode *inner = json_object_get_member(json_node_get_object(value), member->data);
        if (!g_ascii_isdigit(*(char *)member->data) && is_hand_key(member->data, inner))
            return false;
    }
    return true;
}

/* The hand of a record such as {"hand": "AA", "weight": 0.5}. */
static const char *hand_of(JsonObject *object, const GList *members)
{
    for (; members; members = members->next) {
        const char *text = string_of(json_object_get_member(object, members->data));
        if (text && crd_is_hand_heading(members->data) && !strpbrk(text, ",; ") &&
            g_ascii_strcasecmp(members->data, "range") != 0)
            return text;
    }
    return NULL;
}

static bool walk_object(Walk *walk, JsonNode *node, const char *path, JsonArray *actions)
{
    JsonObject *object = json_node_get_object(node);
    g_autoptr(GList) members = json_object_get_members(object);
    JsonNode *listed = json_object_get_member(object, "actions");
    if (listed && JSON_NODE_HOLDS_ARRAY(listed))
        actions = json_node_get_array(listed);

    const char *stray = NULL;
    bool has_hands = false;
    for (const GList *member = members; member; member = member->next) {
        const char *key = member->data;
        JsonNode *value = json_object_get_member(object, key);
        g_autofree char *name = join(path, key);
        const bool is_note = crd_text_has_word(key, (CrdSpan){0, strlen(key)},
                                               "name title description comment notes board flop "
                                               "format version stack pot rake position");
        if (is_hand_key(key, value)) {
            has_hands = true;
            if (!add_weights(walk, (Holder){path, keep(walk, key), actions}, "", value))
                return false;
        } else if (!is_note || JSON_NODE_HOLDS_OBJECT(value)) {
            stray = value == listed ? stray : key;
            if (!walk_node(walk, value, name, actions))
                return false;
        }
    }
    if (!has_hands || !stray)
        return true;
    g_autofree char *excerpt = crd_text_excerpt_all(stray);
    return crd_fail(walk->error,
                    _("“%s” is not a hand. Write hands like AA, AKs, AsKh, TT+ or A5s-A2s"),
                    excerpt);
}

static bool has_hands(const char *text)
{
    if (!g_utf8_validate(text, -1, NULL))
        return false;
    for (const char *word = text; *word; word = g_utf8_next_char(word)) {
        if ((word == text || crd_at_word_end(g_utf8_prev_char(word))) &&
            crd_starts_with_hands(word))
            return true;
    }
    return false;
}

/* A weight for each of the 169 types in the grid's order, or for each combo in PioSolver's. */
static bool add_placed(Walk *walk, const char *path, const char *name, JsonNode *node)
{
    const char *text = string_of(node);
    if (text && has_hands(text) && strncmp(text, name, 2) == 0)
        return add_terms(walk, path, keep(walk, text[2] ? text : name));
    return (text && !*text) || add_weights(walk, (Holder){path, keep(walk, name), NULL}, "", node);
}

static bool is_square(JsonArray *array)
{
    for (guint i = 0; i < json_array_get_length(array); i++) {
        JsonNode *row = json_array_get_element(array, i);
        if (!JSON_NODE_HOLDS_ARRAY(row) ||
            json_array_get_length(json_node_get_array(row)) != CRD_N_RANKS)
            return false;
    }
    return json_array_get_length(array) == CRD_N_RANKS;
}

static bool walk_places(Walk *walk, JsonArray *array, const char *path)
{
    const bool square = is_square(array);
    const bool by_type = json_array_get_length(array) != CRD_N_COMBOS;
    for (guint i = 0; i < (by_type ? CRD_N_TYPES : CRD_N_COMBOS); i++) {
        JsonNode *node =
            square ? json_array_get_element(json_array_get_array_element(array, i / CRD_N_RANKS),
                                            i % CRD_N_RANKS)
                   : json_array_get_element(array, i);
        const CrdName name = by_type ? crd_type_name(i) : crd_combo_name(crd_pio_combo((int)i));
        if (!add_placed(walk, path, name.text, node))
            return false;
    }
    return true;
}

static bool walk_element(Walk *walk, JsonNode *node, const char *path, guint place,
                         JsonArray *actions)
{
    if (!JSON_NODE_HOLDS_OBJECT(node))
        return walk_node(walk, node, path, actions);
    JsonObject *object = json_node_get_object(node);
    g_autoptr(GList) members = json_object_get_members(object);
    const char *hand = hand_of(object, members);
    if (hand)
        return add_weights(walk, (Holder){path, keep(walk, hand), actions}, "", node);
    if (members && !members->next &&
        is_hand_key(members->data, json_object_get_member(object, members->data)))
        return walk_node(walk, node, path, actions);
    const char *title = string_of(json_object_get_member(object, "name"));
    g_autofree char *number = g_strdup_printf("%u", place + 1);
    g_autofree char *name = join(path, title ? title : number);
    return walk_node(walk, node, name, actions);
}

static bool walk_array(Walk *walk, JsonArray *array, const char *path, JsonArray *actions)
{
    const guint length = json_array_get_length(array);
    JsonNode *first = length > 0 ? json_array_get_element(array, 0) : NULL;
    const bool has_place_for_each = length == CRD_N_TYPES || length == CRD_N_COMBOS;
    if (is_square(array) || (has_place_for_each && !string_of(first) && is_number(first)))
        return walk_places(walk, array, path);

    bool is_list = false;
    for (guint i = 0; i < length; i++) {
        const char *text = string_of(json_array_get_element(array, i));
        is_list |= text && has_hands(text);
    }
    JsonNode *second = length == 2 ? json_array_get_element(array, 1) : NULL;
    if (is_list && second && string_of(first) && is_number(second) &&
        !(string_of(second) && has_hands(string_of(second))))
        return add_weights(walk, (Holder){path, keep(walk, string_of(first)), NULL}, "", second);

    for (guint i = 0; i < length; i++) {
        JsonNode *node = json_array_get_element(array, i);
        /* Among hands, whatever else there is must be a hand too. */
        const bool good = is_list && JSON_NODE_HOLDS_VALUE(node)
                              ? add_terms(walk, path, keep_number(walk, node))
                              : walk_element(walk, node, path, i, actions);
        if (!good)
            return false;
    }
    return true;
}

static bool walk_node(Walk *walk, JsonNode *node, const char *path, JsonArray *actions)
{
    if (JSON_NODE_HOLDS_OBJECT(node))
        return walk_object(walk, node, path, actions);
    if (JSON_NODE_HOLDS_ARRAY(node))
        return walk_array(walk, json_node_get_array(node), path, actions);
    const char *text = string_of(node);
    return !text || !has_hands(text) || add_terms(walk, path, keep(walk, text));
}

bool crd_read_json_range(CrdRangeReading *reading, GError **error)
{
    const char *json = reading->text;
    g_autoptr(JsonNode) root = crd_json_parse(json, strlen(json), rules, error);
    if (!root) {
        g_prefix_error(error, "%s: ", _("This JSON cannot be read"));
        return false;
    }
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(CrdRangeTable) table = crd_range_table_new();
    if (!walk_node(&(Walk){text, table, error}, root, "", NULL))
        return false;

    /* A fault's place would be in the copy. */
    g_autoptr(GError) fault = NULL;
    reading->text = text->str;
    const bool good = crd_read_range_table(reading, table, &fault);
    crd_reading_settle(reading, 0);
    reading->text = json;
    return good || crd_fail(error, "%s", fault->message);
}
