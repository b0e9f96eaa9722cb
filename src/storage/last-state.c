#include "storage/last-state.h"

#include "notation/json-reading.h"
#include "platform/files.h"
#include "platform/shared-file.h"
#include "storage/migration.h"

#include <glib/gi18n.h>

#define FORMAT_NAME "cardinality-state"

struct CrdLastState {
    char *path;
    CrdFileLock claims;  /* −1 until the first */
    GHashTable *own_ids; /* of every window that this run has had */
};

static void kept_window_clear(CrdKeptWindow *window)
{
    g_free(window->id);
    g_free(window->path);
    g_free(window->stamp);
    g_free(window->lesson);
    g_free(window->lesson_path);
    g_free(window->lesson_saved);
    crd_scenario_file_clear(&window->contents);
}

GArray *crd_kept_windows_new(void)
{
    GArray *windows = g_array_new(FALSE, TRUE, sizeof(CrdKeptWindow));
    g_array_set_clear_func(windows, (GDestroyNotify)kept_window_clear);
    return windows;
}

CrdLastState *crd_last_state_new(const char *path)
{
    CrdLastState *state = g_new(CrdLastState, 1);
    *state = (CrdLastState){
        path ? g_strdup(path)
             : g_build_filename(g_get_user_state_dir(), "cardinality", "state.json", NULL),
        -1, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    return state;
}

void crd_last_state_free(CrdLastState *state)
{
    crd_file_unlock(state->claims);
    g_hash_table_unref(state->own_ids);
    g_free(state->path);
    g_free(state);
}

static bool claim(CrdLastState *state, const char *id)
{
    const bool claimed = crd_file_claim(state->path, &state->claims, id);
    if (claimed)
        g_hash_table_add(state->own_ids, g_strdup(id));
    return claimed;
}

static bool read_text(JsonObject *object, const char *member, char **text, GError **error)
{
    const char *found = NULL;
    const bool is_read = crd_json_get_string(object, member, &found, error);
    *text = g_strdup(found);
    return is_read;
}

static bool read_path(JsonObject *object, const char *member, char **path, GError **error)
{
    const char *uri = NULL;
    if (!crd_json_get_string(object, member, &uri, error))
        return false;
    *path = uri ? g_filename_from_uri(uri, NULL, error) : NULL;
    return !uri || *path;
}

static bool read_window(JsonNode *node, CrdKeptWindow *window, GError **error)
{
    static const char *const members[] = {
        "id", "uri", "stamp", "unsaved", "contents", "lesson", "lesson_uri", "lesson_saved", NULL};
    JsonObject *object = crd_json_object(node, members, error);
    return object && crd_json_require(object, "id", error) &&
           crd_json_require(object, "contents", error) &&
           read_text(object, "id", &window->id, error) &&
           read_path(object, "uri", &window->path, error) &&
           read_text(object, "stamp", &window->stamp, error) &&
           read_text(object, "lesson", &window->lesson, error) &&
           read_path(object, "lesson_uri", &window->lesson_path, error) &&
           read_text(object, "lesson_saved", &window->lesson_saved, error) &&
           crd_json_get_bool(object, "unsaved", &window->unsaved, error) &&
           crd_scenario_file_from_json(json_object_get_member(object, "contents"),
                                       &window->contents, error);
}

static JsonArray *find_window_list(JsonNode *root, GError **error)
{
    if (g_strcmp0(crd_json_format(root), FORMAT_NAME) != 0) {
        crd_fail(error, _("the member “%s” is missing"), "format");
        return NULL;
    }
    JsonObject *object = json_node_get_object(root);
    JsonArray *list = NULL;
    if (crd_migrate(root, error) && crd_json_require(object, "windows", error))
        crd_json_get_array(object, "windows", &list, error);
    return list;
}

/* One damaged window does not cost the others. `damage` tells of the first. */
static void read_sound_windows(JsonArray *list, GArray *windows, GError **damage)
{
    for (guint i = 0; i < json_array_get_length(list); i++) {
        const guint last = windows->len;
        g_array_set_size(windows, last + 1);
        if (!read_window(json_array_get_element(list, i),
                         &g_array_index(windows, CrdKeptWindow, last), damage)) {
            g_array_remove_index(windows, last);
            damage = NULL;
        }
    }
}

static bool is_newer(JsonNode *root)
{
    int64_t version = 0;
    return root && crd_json_format(root) &&
           crd_json_get_int(json_node_get_object(root), "version", (CrdBounds){1, G_MAXINT},
                            &version, NULL) &&
           version > CRD_FILE_VERSION;
}

/* The windows that can be read, of which a missing file has none. NULL comes with `error`. */
static GArray *read_windows(const char *path, GError **damage, GError **error)
{
    g_autoptr(GArray) windows = crd_kept_windows_new();
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&windows);
    g_autofree char *json = NULL;
    gsize length = 0;
    if (!g_file_get_contents(path, &json, &length, error))
        return NULL;
    g_autoptr(JsonNode) root = crd_json_parse(json, length, CRD_JSON_STRICT, damage);
    if (is_newer(root)) {
        g_autofree char *name = g_filename_display_name(path);
        crd_fail(error, _("The last state is from a newer Cardinality, so “%s” is left alone."),
                 name);
        return NULL;
    }
    JsonArray *list = root ? find_window_list(root, damage) : NULL;
    if (list)
        read_sound_windows(list, windows, damage);
    return g_steal_pointer(&windows);
}

/* Under the lock. NULL if the file is still in the way. */
static GArray *read_or_set_aside(const char *path, GError **notice, GError **error)
{
    g_autoptr(GError) damage = NULL;
    g_autoptr(GArray) windows = read_windows(path, &damage, error);
    if (!windows || !damage)
        return g_steal_pointer(&windows);
    g_autofree char *aside = crd_file_set_aside(path, error);
    if (!aside)
        return NULL;
    /* The cause comes last, since it may end in an excerpt. */
    crd_fail(notice,
             windows->len > 0
                 ? _("Part of the last state cannot be restored. Its file is kept as “%s”: %s")
                 : _("The last state cannot be restored. Its file is kept as “%s”: %s"),
             aside, damage->message);
    return g_steal_pointer(&windows);
}

/* Running one command line twice leaves the same unsaved window twice. */
static bool has_later_twin(const GArray *windows, guint index)
{
    const CrdKeptWindow *window = &g_array_index(windows, CrdKeptWindow, index);
    for (guint i = index + 1; window->unsaved && i < windows->len; i++) {
        const CrdKeptWindow *other = &g_array_index(windows, CrdKeptWindow, i);
        if (other->unsaved && g_strcmp0(other->path, window->path) == 0 &&
            g_strcmp0(other->lesson, window->lesson) == 0 &&
            crd_scenario_file_equal(&other->contents, &window->contents))
            return true;
    }
    return false;
}

GArray *crd_last_state_restore(CrdLastState *state)
{
    /* Without it, a run could write a window and end between the reading and the claim. */
    G_GNUC_UNUSED g_auto(CrdFileLock) lock =
        g_file_test(state->path, G_FILE_TEST_EXISTS) ? crd_file_lock(state->path, NULL) : -1;
    GArray *windows = read_windows(state->path, NULL, NULL);
    if (!windows)
        return crd_kept_windows_new();
    for (guint i = windows->len; i-- > 0;) {
        if (!claim(state, g_array_index(windows, CrdKeptWindow, i).id) ||
            has_later_twin(windows, i))
            g_array_remove_index(windows, i);
    }
    return windows;
}

static void add_text(JsonObject *object, const char *member, const char *text)
{
    if (text)
        json_object_set_string_member(object, member, text);
}

/* As a URI, since a file's name need not be text. */
static void add_path(JsonObject *object, const char *member, const char *path)
{
    g_autofree char *uri = path ? g_filename_to_uri(path, NULL, NULL) : NULL;
    add_text(object, member, uri);
}

static void add_window(JsonArray *list, const CrdKeptWindow *window)
{
    JsonObject *object = json_object_new();
    add_text(object, "id", window->id);
    add_path(object, "uri", window->path);
    add_text(object, "stamp", window->stamp);
    json_object_set_boolean_member(object, "unsaved", window->unsaved);
    json_object_set_member(object, "contents", crd_scenario_file_to_json(&window->contents));
    add_text(object, "lesson", window->lesson);
    add_path(object, "lesson_uri", window->lesson_path);
    add_text(object, "lesson_saved", window->lesson_saved);
    json_array_add_object_element(list, object);
}

bool crd_last_state_write(CrdLastState *state, const GArray *windows, GError **notice,
                          GError **error)
{
    g_auto(CrdFileLock) lock = crd_file_lock(state->path, error);
    g_autoptr(GArray) earlier = lock >= 0 ? read_or_set_aside(state->path, notice, error) : NULL;
    if (!earlier)
        return false;
    for (guint i = 0; i < windows->len; i++)
        claim(state, g_array_index(windows, CrdKeptWindow, i).id);
    JsonArray *list = json_array_new();
    for (guint i = 0; i < earlier->len; i++) {
        const CrdKeptWindow *window = &g_array_index(earlier, CrdKeptWindow, i);
        if ((window->unsaved || window->lesson) &&
            !g_hash_table_contains(state->own_ids, window->id))
            add_window(list, window);
    }
    for (guint i = 0; i < windows->len; i++)
        add_window(list, &g_array_index(windows, CrdKeptWindow, i));

    g_autoptr(JsonObject) object = json_object_new();
    json_object_set_string_member(object, "format", FORMAT_NAME);
    json_object_set_int_member(object, "version", CRD_FILE_VERSION);
    json_object_set_array_member(object, "windows", list);
    g_autoptr(JsonNode) root = json_node_init_object(json_node_alloc(), object);
    g_autoptr(GBytes) bytes = crd_json_print(root);
    return crd_file_replace(state->path, bytes, error);
}
