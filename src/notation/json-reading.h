/* Strict reading of JSON that people write. A fault names the member and the cause. */
#pragma once

#include "notation/json-screen.h"

#include <json-glib/json-glib.h>
#include <stdint.h>

/* What to do with a member that one object gives twice. */
typedef enum { CRD_REPEATS_REFUSED, CRD_REPEATS_KEEP_LAST } CrdRepeats;

typedef struct {
    CrdRepeats repeats;
    size_t most_values; /* parsing takes some 150 bytes for each */
    int most_members;   /* of one object */
} CrdJsonRules;

/* For scenarios and lessons: several times the values that the longest lesson has. */
#define CRD_JSON_STRICT ((CrdJsonRules){CRD_REPEATS_REFUSED, 100000, CRD_MOST_JSON_MEMBERS})

/* The root of one document, whose strings and names are all valid UTF-8. `json` has a NUL after its
 * `length` bytes. */
JsonNode *crd_json_parse(const char *json, size_t length, CrdJsonRules rules, GError **error);

/* The node's object, if it has no member outside the NULL-terminated list. */
JsonObject *crd_json_object(JsonNode *node, const char *const *members, GError **error);
/* The node's string, or NULL. For the first, the node may be NULL too. */
const char *crd_json_text(JsonNode *node);
const char *crd_json_string(JsonNode *node, GError **error);

/* Puts the member's name before the message, and returns false. `text` is the member's value, for
 * a fault that has a place in it, or NULL. */
bool crd_json_fail_in(const char *member, const char *text, GError **error);

bool crd_json_require(JsonObject *object, const char *member, GError **error);

typedef struct {
    int64_t least;
    int64_t most;
} CrdBounds;

typedef struct {
    double least;
    double most;
} CrdNumberBounds;

/* Each leaves `*value` alone when the member is absent. */
bool crd_json_get_string(JsonObject *object, const char *member, const char **value,
                         GError **error);
bool crd_json_get_bool(JsonObject *object, const char *member, bool *value, GError **error);
bool crd_json_get_int(JsonObject *object, const char *member, CrdBounds bounds, int64_t *value,
                      GError **error);
bool crd_json_get_number(JsonObject *object, const char *member, CrdNumberBounds bounds,
                         double *value, GError **error);
bool crd_json_get_array(JsonObject *object, const char *member, JsonArray **value, GError **error);

/* The "format" member of a file's root, or NULL. */
const char *crd_json_format(JsonNode *root);
/* For a root that has a format. It comes before any other check, since a newer version may have
 * members that this one lacks. */
bool crd_json_check_version(JsonNode *root, int newest, GError **error);

/* Indented, with a final line end. */
GBytes *crd_json_print(JsonNode *root);

/* Reads a member that is an object of the `known` members into `value`. It may be absent. */
typedef bool (*CrdReadPart)(JsonObject *part, void *value, GError **error);
bool crd_json_read_part(JsonObject *object, const char *member, const char *const *known,
                        CrdReadPart read, void *value, GError **error);
/* Adds an empty one, which `object` owns. */
JsonObject *crd_json_add_object(JsonObject *object, const char *member);
