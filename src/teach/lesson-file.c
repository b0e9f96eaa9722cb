#include "teach/lesson-file.h"

#include "lesson-resources.h"
#include "notation/json-reading.h"
#include "storage/file-kind.h"
#include "teach/lesson-json.h"

#include <glib/gi18n.h>
#include <string.h>

#define FOLDER "/org/cardinality/Cardinality/lessons/"

/* In the order of teaching. */
static const char *const names[] = {
    "starting-hands", "card-removal",     "order", "pairing-and-suit", "straights",
    "wet-boards",     "not-quite-random", NULL};

static char *builtin_json(const char *name)
{
    g_autofree char *path = g_strconcat(FOLDER, name, CRD_LESSON_EXTENSION, NULL);
    g_autoptr(GBytes) bytes = g_resource_lookup_data(crd_lessons_get_resource(), path,
                                                     G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static void entry_clear(CrdLessonEntry *entry)
{
    g_free(entry->title);
}

GArray *crd_builtin_lessons(void)
{
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(CrdLessonEntry));
    g_array_set_clear_func(entries, (GDestroyNotify)entry_clear);
    for (const char *const *name = names; *name; name++) {
        g_autofree char *json = builtin_json(*name);
        g_autoptr(JsonNode) root = crd_json_parse(json, strlen(json), CRD_JSON_STRICT, NULL);
        const char *title = json_object_get_string_member(json_node_get_object(root), "title");
        const CrdLessonEntry entry = {*name, g_strdup(_(title))};
        g_array_append_val(entries, entry);
    }
    return entries;
}

static CrdLesson *read_lesson(const char *name, const char *json, CrdLessonLanguage language,
                              CrdJob *job, GError **error)
{
    g_autoptr(CrdLesson) lesson = crd_lesson_new();
    if (crd_lesson_read_json(lesson, json, language, job, error))
        return g_steal_pointer(&lesson);
    g_prefix_error(error, "%s: ", name);
    return NULL;
}

CrdLesson *crd_lesson_from_text_file(const CrdTextFile *file, CrdJob *job, GError **error)
{
    return read_lesson(file->name, file->text, CRD_LESSON_AS_WRITTEN, job, error);
}

CrdLesson *crd_lesson_open(const char *name_or_path, CrdJob *job, GError **error)
{
    if (g_strv_contains(names, name_or_path)) {
        g_autofree char *json = builtin_json(name_or_path);
        return read_lesson(name_or_path, json, CRD_LESSON_TRANSLATED, job, error);
    }
    /* A bare word that is no file was meant as a lesson's name. */
    if (!strpbrk(name_or_path, "./") && !g_file_test(name_or_path, G_FILE_TEST_EXISTS)) {
        g_autofree char *shown = g_filename_display_name(name_or_path);
        g_autofree char *list = g_strjoinv(", ", (char **)names);
        crd_fail(error, _("“%s” is neither a file nor one of the lessons: %s"), shown, list);
        return NULL;
    }
    g_autoptr(CrdTextFile) file = crd_text_file_read(name_or_path, error);
    return file ? crd_lesson_from_text_file(file, job, error) : NULL;
}
