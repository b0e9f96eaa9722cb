/* Reads a lesson, in the format that docs/lessons.md describes. */
#include "lesson-resources.h"
#include "notation/json-reading.h"
#include "notation/scenario-json.h"
#include "report/page.h"
#include "storage/file-kind.h"
#include "storage/migration.h"
#include "storage/view-json.h"
#include "teach/lesson.h"

#include <glib/gi18n.h>
#include <string.h>

#define FOLDER "/org/cardinality/Cardinality/lessons/"

/* In the order of teaching: those on hold’em, then those on probability with plain draws. */
static const char *const names[] = {"starting-hands",   "card-removal",    "order",
                                    "pairing-and-suit", "straights",       "wet-boards",
                                    "not-quite-random", "complement",      "conditioning",
                                    "independence",     "five-card-hands", NULL};

/* Only the built-in lessons are in the catalogue of translations. One that is unfinished may lack
 * a title or steps, and have faulty figures. */
typedef enum { AS_WRITTEN, TRANSLATED, UNFINISHED } Wording;

static bool read_text(Wording wording, JsonObject *object, const char *member,
                      const CrdLessonStep *step, char **text, GError **error)
{
    const char *written = "";
    if (!crd_json_get_string(object, member, &written, error))
        return false;
    /* A slip in a translated placeholder costs that text its language, not the class its lesson. */
    const bool translates =
        wording == TRANSLATED && *written &&
        crd_check_placeholders(_(written), &step->scenario, step->view.question.player, NULL);
    *text = g_strdup(translates ? _(written) : written);
    return true;
}

static bool read_step(Wording wording, JsonNode *node, CrdLessonStep *step, GError **error)
{
    static const char *const members[] = {"scenario", "view",   "text",         "question",
                                          "answer",   "result", "reveals_page", NULL};
    JsonObject *object = crd_json_object(node, members, error);
    if (!object)
        return false;
    JsonNode *scenario = json_object_get_member(object, "scenario");
    if (scenario && !crd_scenario_from_stored_json(scenario, &step->scenario, error))
        return crd_json_fail_in("scenario", NULL, error);
    JsonNode *view = json_object_get_member(object, "view");
    if ((view && !crd_view_from_json(view, &step->view, error)) ||
        !crd_view_settle_player(view, &step->view, &step->scenario, error))
        return crd_json_fail_in("view", NULL, error);
    return read_text(wording, object, "text", step, &step->text, error) &&
           read_text(wording, object, "question", step, &step->question, error) &&
           read_text(wording, object, "answer", step, &step->answer, error) &&
           read_text(wording, object, "result", step, &step->result, error) &&
           crd_json_get_bool(object, "reveals_page", &step->reveals_page, error) &&
           (wording == UNFINISHED || crd_lesson_step_check(step, error));
}

static bool read_steps(Wording wording, JsonObject *object, GArray *steps, GError **error)
{
    JsonArray *list = NULL;
    if (!crd_json_require(object, "steps", error) ||
        !crd_json_get_array(object, "steps", &list, error))
        return false;
    const guint length = json_array_get_length(list);
    if ((length == 0 && wording != UNFINISHED) || length > CRD_MOST_LESSON_STEPS)
        return crd_fail(error, _("steps: a lesson has from 1 to %d steps"), CRD_MOST_LESSON_STEPS);
    for (guint i = 0; i < length; i++) {
        const CrdLessonStep blank = {.scenario = CRD_SCENARIO_INIT,
                                     .view = crd_view_default(CRD_DEFAULT_PAGE)};
        g_array_append_val(steps, blank);
        if (!read_step(wording, json_array_get_element(list, i),
                       &g_array_index(steps, CrdLessonStep, i), error)) {
            g_prefix_error(error, _("step %u: "), i + 1);
            return false;
        }
    }
    return true;
}

static bool read_heading(Wording wording, JsonObject *object, const char *member, char **heading,
                         GError **error)
{
    const char *text = "";
    if (!crd_json_get_string(object, member, &text, error))
        return false;
    *heading = g_strstrip(crd_printable_line(wording == TRANSLATED && *text ? _(text) : text));
    return g_utf8_strlen(*heading, -1) <= CRD_LONGEST_LESSON_TEXT ||
           crd_fail(error, _("%s: it is over the limit of %d characters"), member,
                    CRD_LONGEST_LESSON_TEXT);
}

/* An error names the step and the member. */
static bool read_root(Wording wording, JsonNode *root, CrdLesson *lesson, GError **error)
{
    static const char *const members[] = {"format", "version", "title", "summary", "steps", NULL};
    if (g_strcmp0(crd_json_format(root), CRD_LESSON_FORMAT) != 0)
        return crd_fail(error, _("it is not a lesson: it lacks %s"),
                        "\"format\": \"" CRD_LESSON_FORMAT "\"");
    JsonObject *object = crd_migrate(root, error) ? crd_json_object(root, members, error) : NULL;
    return object && read_heading(wording, object, "title", &lesson->title, error) &&
           (*lesson->title || wording == UNFINISHED ||
            crd_fail(error, _("title: a lesson needs one"))) &&
           read_heading(wording, object, "summary", &lesson->summary, error) &&
           read_steps(wording, object, lesson->steps, error);
}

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
    g_free(entry->summary);
}

GArray *crd_builtin_lessons(void)
{
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(CrdLessonEntry));
    g_array_set_clear_func(entries, (GDestroyNotify)entry_clear);
    for (const char *const *name = names; *name; name++) {
        g_autofree char *json = builtin_json(*name);
        g_autoptr(JsonNode) root = crd_json_parse(json, strlen(json), CRD_JSON_STRICT, NULL);
        JsonObject *object = json_node_get_object(root);
        const CrdLessonEntry entry = {
            *name, g_strdup(_(json_object_get_string_member(object, "title"))),
            g_strdup(_(json_object_get_string_member(object, "summary")))};
        g_array_append_val(entries, entry);
    }
    return entries;
}

static CrdLesson *read_lesson(const char *name, const char *json, Wording wording, GError **error)
{
    g_autoptr(CrdLesson) lesson = crd_lesson_new(NULL, NULL);
    g_autoptr(JsonNode) root = crd_json_parse(json, strlen(json), CRD_JSON_STRICT, error);
    if (root && read_root(wording, root, lesson, error))
        return g_steal_pointer(&lesson);
    g_prefix_error(error, "%s: ", name);
    return NULL;
}

CrdLesson *crd_lesson_from_text_file(const CrdTextFile *file, GError **error)
{
    return read_lesson(file->name, file->text, AS_WRITTEN, error);
}

CrdLesson *crd_lesson_from_unfinished_text(const char *text, GError **error)
{
    return read_lesson(_("The unsaved lesson"), text, UNFINISHED, error);
}

CrdLesson *crd_lesson_open(const char *name_or_path, GError **error)
{
    if (g_strv_contains(names, name_or_path)) {
        g_autofree char *json = builtin_json(name_or_path);
        return read_lesson(name_or_path, json, TRANSLATED, error);
    }
    /* A bare word that is no file was meant as a lesson's name. */
    if (!strpbrk(name_or_path, "./") && !g_file_test(name_or_path, G_FILE_TEST_EXISTS)) {
        g_autofree char *shown = g_filename_display_name(name_or_path);
        g_autofree char *list = g_strjoinv(", ", (char **)names);
        crd_fail(error, _("“%s” is neither a file nor one of the lessons: %s"), shown, list);
        return NULL;
    }
    g_autoptr(CrdTextFile) file = crd_text_file_read(name_or_path, error);
    return file ? crd_lesson_from_text_file(file, error) : NULL;
}
