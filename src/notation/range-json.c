/* Finds the hands and weights in JSON of any shape, to be read as the cells of a table. The members
 * that lead to a range are its name. */
#include "notation/hands-text.h"
#include "notation/json-reading.h"
#include "notation/range-layouts.h"
#include "notation/range-table.h"
#include "notation/weight-text.h"

#include <glib/gi18n.h>

/* An object may have a member for each combo. */
static const CrdJsonRules rules = {CRD_REPEATS_REFUSED, 100000, 2000};

enum { LONGEST_PATH = 1024 };

typedef struct {
    GStringChunk *texts; /* of the cells that are no strings of the JSON */
    CrdRangeTable *table;
    CrdRangeReading *reading;
} Walk;

/* Where a hand's weights go. */
typedef struct {
    const char *group;
    CrdSlice hands;
    JsonArray *actions; /* the names for a list of weights, or NULL */
} Holder;

typedef struct {
    CrdSlice key; /* a whole string */
    JsonNode *value;
} Member;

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

/* In their order, up to one whose value is NULL. */
static Member *members_of(JsonObject *object)
{
    Member *members = g_new0(Member, json_object_get_size(object) + 1);
    JsonObjectIter iter;
    json_object_iter_init_ordered(&iter, object);
    const char *key = NULL;
    for (Member *next = members; json_object_iter_next_ordered(&iter, &key, &next->value); next++)
        next->key = crd_slice_of(key);
    return members;
}

static bool is_number(JsonNode *node)
{
    const char *cursor = crd_json_text(node);
    CrdNumber number;
    if (!cursor)
        return JSON_NODE_HOLDS_VALUE(node);
    return crd_take_number(&cursor, CRD_POINT_OR_COMMA, &number) && !*cursor;
}

static char *join(const char *path, const char *name)
{
    g_autofree char *part = crd_heading_new((CrdSlice){name, name + strnlen(name, LONGEST_PATH)});
    return g_build_path("/", strlen(path) < LONGEST_PATH ? path : "…", part, NULL);
}

static CrdSlice cell_of(const char *text)
{
    return crd_slice_trim(crd_slice_of(text));
}

static CrdSlice value_cell(Walk *walk, JsonNode *node)
{
    if (crd_json_text(node))
        return cell_of(crd_json_text(node));
    const double value = json_node_get_double(node);
    g_autoptr(GString) digits = g_string_new(NULL);
    if (value >= 0 && value < 1e9)
        crd_append_weight(digits, value, CRD_AS_FRACTION);
    else
        g_string_printf(digits, "%g", value);
    return cell_of(g_string_chunk_insert(walk->texts, digits->str));
}

static bool add_terms(Walk *walk, const char *group, CrdSlice terms)
{
    return crd_range_table_add(walk->table, (CrdTableCell){group, "", terms, {0}},
                               walk->reading->error);
}

static bool holds_weights(CrdSlice key)
{
    return !crd_is_group_heading(key) &&
           (crd_names_action(key) || crd_slice_has_word(key, "weight freq frequency"));
}

static bool is_text(CrdSlice key, JsonNode *value)
{
    return crd_json_text(value) && !holds_weights(key) &&
           (!is_number(value) || crd_is_hand_heading(key));
}

/* Text says which range the weights beside it belong to. Without weights, any text does. */
static bool add_members(Walk *walk, Holder holder, const char *column, JsonObject *object)
{
    g_autofree Member *members = members_of(object);
    bool has_weights = false;
    for (const Member *member = members; member->value; member++)
        has_weights |= !is_text(member->key, member->value) && !crd_is_aside(member->key);
    g_autofree char *group = g_strdup(holder.group);
    for (const Member *member = members; member->value; member++) {
        if (is_text(member->key, member->value) && !crd_is_hand_heading(member->key) &&
            (!has_weights || crd_is_group_heading(member->key))) {
            g_autofree char *outer = group;
            group = join(outer, crd_json_text(member->value));
        }
    }
    holder.group = group;
    for (const Member *member = members; member->value; member++) {
        g_autofree char *name = join(column, member->key.start);
        if (!is_text(member->key, member->value) && !add_weights(walk, holder, name, member->value))
            return false;
    }
    return has_weights || !members->value || add_terms(walk, group, holder.hands);
}

/* A number, an action's name, or any number of either. */
static bool add_weights(Walk *walk, Holder holder, const char *column, JsonNode *node)
{
    if (JSON_NODE_HOLDS_NULL(node) || crd_is_aside(crd_slice_of(column)))
        return true;
    if (is_number(node) ||
        (crd_json_text(node) && *crd_json_text(node) && holds_weights(crd_slice_of(column))))
        return crd_range_table_add(
            walk->table, (CrdTableCell){holder.group, column, holder.hands, value_cell(walk, node)},
            walk->reading->error);
    if (crd_json_text(node)) {
        g_autofree char *group = join(holder.group, crd_json_text(node));
        return add_terms(walk, group, holder.hands);
    }
    if (JSON_NODE_HOLDS_ARRAY(node)) {
        JsonArray *list = json_node_get_array(node);
        const guint length = json_array_get_length(list);
        const bool named = holder.actions && json_array_get_length(holder.actions) == length;
        for (guint i = 0; i < length; i++) {
            const char *action =
                named ? crd_json_text(json_array_get_element(holder.actions, i)) : NULL;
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
    if (!crd_starts_with_hands(key))
        return false;
    /* A hand has its higher rank first. */
    if (!JSON_NODE_HOLDS_VALUE(value) && g_ascii_isdigit(key[1]) && !key[2] && key[0] < key[1])
        return false;
    if (!JSON_NODE_HOLDS_OBJECT(value))
        return true;
    g_autofree Member *members = members_of(json_node_get_object(value));
    for (const Member *member = members; member->value; member++) {
        if (!g_ascii_isdigit(*member->key.start) && is_hand_key(member->key.start, member->value))
            return false;
    }
    return true;
}

/* The hand of a record such as {"hand": "AA", "weight": 0.5}. */
static const char *hand_of(const Member *member)
{
    for (; member->value; member++) {
        const char *text = crd_json_text(member->value);
        if (text && crd_is_hand_heading(member->key) && !strpbrk(text, ",; ") &&
            g_ascii_strcasecmp(member->key.start, "range") != 0)
            return text;
    }
    return NULL;
}

static bool walk_object(Walk *walk, JsonObject *object, const char *path, JsonArray *actions)
{
    g_autofree Member *members = members_of(object);
    JsonNode *listed = json_object_get_member(object, "actions");
    if (listed && JSON_NODE_HOLDS_ARRAY(listed))
        actions = json_node_get_array(listed);

    const Member *other = NULL;
    bool has_hands = false;
    for (const Member *member = members; member->value; member++) {
        const char *key = member->key.start;
        g_autofree char *name = join(path, key);
        const bool is_note =
            crd_slice_has_word(member->key, "name title description comment notes board flop "
                                            "format version stack pot rake position");
        if (is_hand_key(key, member->value)) {
            has_hands = true;
            if (!add_weights(walk, (Holder){path, cell_of(key), actions}, "", member->value))
                return false;
        } else if (!is_note || JSON_NODE_HOLDS_OBJECT(member->value)) {
            other = member->value == listed ? other : member;
            if (!walk_node(walk, member->value, name, actions))
                return false;
        }
    }
    return !has_hands || !other || crd_fail_as_no_hand(walk->reading, other->key);
}

static bool has_hands(const char *text)
{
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
    const char *text = crd_json_text(node);
    if (text && has_hands(text) && strncmp(text, name, 2) == 0)
        return add_terms(walk, path, cell_of(text[2] ? text : name));
    return (text && !*text) || add_weights(walk, (Holder){path, cell_of(name), NULL}, "", node);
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
        if (!add_placed(walk, path, g_string_chunk_insert(walk->texts, name.text), node))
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
    g_autofree Member *members = members_of(object);
    const char *hand = hand_of(members);
    if (hand)
        return add_weights(walk, (Holder){path, cell_of(hand), actions}, "", node);
    if (json_object_get_size(object) == 1 && is_hand_key(members->key.start, members->value))
        return walk_node(walk, node, path, actions);
    const char *title = crd_json_text(json_object_get_member(object, "name"));
    g_autofree char *number = g_strdup_printf("%u", place + 1);
    g_autofree char *name = join(path, title ? title : number);
    return walk_node(walk, node, name, actions);
}

static bool walk_array(Walk *walk, JsonArray *array, const char *path, JsonArray *actions)
{
    const guint length = json_array_get_length(array);
    JsonNode *first = length > 0 ? json_array_get_element(array, 0) : NULL;
    const bool has_place_for_each = length == CRD_N_TYPES || length == CRD_N_COMBOS;
    if (is_square(array) || (has_place_for_each && !crd_json_text(first) && is_number(first)))
        return walk_places(walk, array, path);

    bool is_list = false;
    for (guint i = 0; i < length; i++) {
        const char *text = crd_json_text(json_array_get_element(array, i));
        is_list |= text && has_hands(text);
    }
    JsonNode *second = length == 2 ? json_array_get_element(array, 1) : NULL;
    if (is_list && second && crd_json_text(first) && is_number(second) &&
        !(crd_json_text(second) && has_hands(crd_json_text(second))))
        return add_weights(walk, (Holder){path, cell_of(crd_json_text(first)), NULL}, "", second);

    for (guint i = 0; i < length; i++) {
        JsonNode *node = json_array_get_element(array, i);
        /* Among hands, whatever else there is must be a hand too. */
        const bool good = is_list && JSON_NODE_HOLDS_VALUE(node)
                              ? add_terms(walk, path, value_cell(walk, node))
                              : walk_element(walk, node, path, i, actions);
        if (!good)
            return false;
    }
    return true;
}

static bool walk_node(Walk *walk, JsonNode *node, const char *path, JsonArray *actions)
{
    if (JSON_NODE_HOLDS_OBJECT(node))
        return walk_object(walk, json_node_get_object(node), path, actions);
    if (JSON_NODE_HOLDS_ARRAY(node))
        return walk_array(walk, json_node_get_array(node), path, actions);
    const char *text = crd_json_text(node);
    return !text || !has_hands(text) || add_terms(walk, path, cell_of(text));
}

bool crd_read_json_range(CrdRangeReading *reading)
{
    const char *json = reading->text;
    g_autoptr(JsonNode) root = crd_json_parse(json, strlen(json), rules, reading->error);
    if (!root) {
        g_prefix_error(reading->error, "%s: ", _("This JSON cannot be read"));
        return false;
    }
    g_autoptr(GStringChunk) texts = g_string_chunk_new(LONGEST_PATH);
    g_autoptr(CrdRangeTable) table = crd_range_table_new();
    reading->text = NULL;
    const bool good = walk_node(&(Walk){texts, table, reading}, root, "", NULL) &&
                      crd_read_range_table(reading, table);
    crd_reading_settle(reading, 0);
    reading->text = json;
    return good;
}
