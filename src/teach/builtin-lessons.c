#include "teach/builtin-lessons.h"

#include "lesson-resources.h"
#include "notation/json-reading.h"
#include "teach/lesson-json.h"

#include <glib/gi18n.h>
#include <string.h>

#define FOLDER "/org/cardinality/Cardinality/lessons/"

/* In the order of teaching. */
static const char *const names[] = {
    "starting-hands", "card-removal",     "order", "pairing-and-suit", "straights",
    "wet-boards",     "not-quite-random", NULL};

char *crd_builtin_lesson_json(const char *name)
{
    if (!g_strv_contains(names, name))
        return NULL;
    g_autofree char *path = g_strconcat(FOLDER, name, CRD_LESSON_EXTENSION, NULL);
    g_autoptr(GBytes) bytes = g_resource_lookup_data(crd_lessons_get_resource(), path,
                                                     G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static void entry_clear(CrdLessonEntry *entry)
{
    g_free(entry->name);
    g_free(entry->title);
}

GArray *crd_builtin_lessons(void)
{
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(CrdLessonEntry));
    g_array_set_clear_func(entries, (GDestroyNotify)entry_clear);
    for (const char *const *name = names; *name; name++) {
        g_autofree char *json = crd_builtin_lesson_json(*name);
        g_autoptr(JsonNode) root = crd_json_parse(json, strlen(json), CRD_JSON_STRICT, NULL);
        const char *title = json_object_get_string_member(json_node_get_object(root), "title");
        const CrdLessonEntry entry = {g_strdup(*name), g_strdup(_(title))};
        g_array_append_val(entries, entry);
    }
    return entries;
}
