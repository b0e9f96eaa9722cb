#include "last-state.h"

#include "files.h"
#include "json-reading.h"
#include "shared-file.h"

#include <glib/gi18n.h>

#define FORMAT_NAME "cardinality-state"

enum { FORMAT_VERSION = 1 };

static void kept_window_clear(CrdKeptWindow *window)
{
    g_free(window->id);
    g_free(window->path);
    crd_scenario_file_clear(&window->contents);
}

GArray *crd_kept_windows_new(void)
{
    GArray *windows = g_array_new(FALSE, TRUE, sizeof(CrdKeptWindow));
    g_array_set_clear_func(windows, (GDestroyNotify)kept_window_clear);
    return windows;
}

char *crd_last_state_default_path(void)
{
    return g_build_filename(g_get_user_state_dir(), "cardinality", "state.json", NULL);
}

static bool read_window(JsonNode *node, CrdKeptWindow *window, GError **error)
{
    JsonObject *object = crd_json_object(
        node, (const char *const[]){"id", "uri", "unsaved", "contents", NULL}, error);
    const char *id = NULL;
    const char *uri = NULL;
    if (!object || !crd_json_require(object, "id", error) ||
        !crd_json_require(object, "contents", error) ||
        !crd_json_get_string(object, "id", &id, error) ||
        !crd_json_get_string(object, "uri", &uri, error) ||
        !crd_json_get_bool(object, "unsaved", &window->unsaved, error))
        return false;
    window->id = g_strdup(id);
    window->path = uri ? g_filename_from_uri(uri, NULL, error) : NULL;
    return (!uri || window->path) &&
           crd_scenario_file_from_json(json_object_get_member(object, "contents"),
                                       &window->contents, error);
}

static bool parse(const char *json, size_t length, GArray *windows, GError **error)
{
    g_autoptr(JsonNode) root = crd_json_parse(json, length, CRD_JSON_STRICT, error);
    if (!root)
        return false;
    if (g_strcmp0(crd_json_format(root), FORMAT_NAME) != 0)
        return crd_fail(error, _("the member “%s” is missing"), "format");
    JsonArray *list = NULL;
    if (!crd_json_check_version(root, FORMAT_VERSION, error) ||
        !crd_json_require(json_node_get_object(root), "windows", error) ||
        !crd_json_get_array(json_node_get_object(root), "windows", &list, error))
        return false;
    for (guint i = 0; i < json_array_get_length(list); i++) {
        g_array_set_size(windows, i + 1);
        if (!read_window(json_array_get_element(list, i), &g_array_index(windows, CrdKeptWindow, i),
                         error))
            return false;
    }
    return true;
}

/* The file is only ever replaced whole, so reading needs no lock. A missing one has no windows. */
static GArray *read_windows(const char *path, GError **error)
{
    g_autoptr(GArray) windows = crd_kept_windows_new();
    g_autofree char *json = NULL;
    gsize length = 0;
    if (g_file_test(path, G_FILE_TEST_EXISTS) &&
        !(g_file_get_contents(path, &json, &length, error) && parse(json, length, windows, error)))
        return NULL;
    return g_steal_pointer(&windows);
}

/* Under the lock. NULL if a damaged file is still in the way. */
static GArray *read_or_set_aside(const char *path, GError **notice, GError **error)
{
    g_autoptr(GError) damage = NULL;
    GArray *windows = read_windows(path, &damage);
    if (!damage)
        return windows;
    g_autofree char *aside = crd_file_set_aside(path, error);
    if (!aside)
        return NULL;
    crd_fail(notice, _("The last state cannot be restored: %s. Its file is kept as “%s”."),
             damage->message, aside);
    return crd_kept_windows_new();
}

GArray *crd_last_state_read(const char *path, GError **trouble)
{
    GArray *windows = read_windows(path, NULL);
    g_auto(CrdFileLock) lock = windows ? -1 : crd_file_lock(path, trouble);
    if (lock >= 0)
        windows = read_or_set_aside(path, trouble, trouble);
    return windows ? windows : crd_kept_windows_new();
}

static void add_window(JsonArray *list, const CrdKeptWindow *window)
{
    JsonObject *object = json_object_new();
    json_object_set_string_member(object, "id", window->id);
    /* A URI, since a file's name need not be text. */
    g_autofree char *uri = window->path ? g_filename_to_uri(window->path, NULL, NULL) : NULL;
    if (uri)
        json_object_set_string_member(object, "uri", uri);
    json_object_set_boolean_member(object, "unsaved", window->unsaved);
    json_object_set_member(object, "contents", crd_scenario_file_to_json(&window->contents));
    json_array_add_object_element(list, object);
}

static bool has_twin(const GArray *windows, const CrdKeptWindow *window)
{
    for (guint i = 0; i < windows->len; i++) {
        const CrdKeptWindow *other = &g_array_index(windows, CrdKeptWindow, i);
        if (g_strcmp0(other->path, window->path) == 0 &&
            crd_scenario_file_equal(&other->contents, &window->contents))
            return true;
    }
    return false;
}

bool crd_last_state_write(const char *path, const GArray *windows, const char *const *own_ids,
                          GError **error)
{
    g_auto(CrdFileLock) lock = crd_file_lock(path, error);
    g_autoptr(GArray) earlier = lock >= 0 ? read_or_set_aside(path, NULL, error) : NULL;
    if (!earlier)
        return false;
    JsonArray *list = json_array_new();
    for (guint i = 0; i < earlier->len; i++) {
        const CrdKeptWindow *window = &g_array_index(earlier, CrdKeptWindow, i);
        if (window->unsaved && !g_strv_contains(own_ids, window->id) && !has_twin(windows, window))
            add_window(list, window);
    }
    for (guint i = 0; i < windows->len; i++)
        add_window(list, &g_array_index(windows, CrdKeptWindow, i));

    g_autoptr(JsonObject) object = json_object_new();
    json_object_set_string_member(object, "format", FORMAT_NAME);
    json_object_set_int_member(object, "version", FORMAT_VERSION);
    json_object_set_array_member(object, "windows", list);
    g_autoptr(JsonNode) root = json_node_init_object(json_node_alloc(), object);
    g_autoptr(GBytes) bytes = crd_json_print(root);
    return crd_file_replace(path, bytes, error);
}
