/* The lesson file's format is described in docs/lessons.md. */
#include "teach/lesson.h"

#include "lesson-resources.h"
#include "notation/json-reading.h"
#include "notation/scenario-json.h"
#include "pages/boards/boards-options.h"
#include "report/compose.h"
#include "report/page.h"
#include "report/working-chart.h"
#include "storage/file-kind.h"
#include "storage/migration.h"
#include "storage/view-json.h"
#include "teach/placeholders.h"

#include <glib/gi18n.h>
#include <string.h>

#define FOLDER "/org/cardinality/Cardinality/lessons/"

/* In the order of teaching. */
static const char *const names[] = {
    "starting-hands", "card-removal",     "order", "pairing-and-suit", "straights",
    "wet-boards",     "not-quite-random", NULL};

static void step_clear(CrdLessonStep *step)
{
    crd_scenario_clear(&step->scenario);
    g_free(step->text);
    g_free(step->question);
    g_free(step->answer);
}

static void lesson_clear(CrdLesson *lesson)
{
    g_free(lesson->title);
    g_free(lesson->summary);
    g_array_unref(lesson->steps);
}

CrdLesson *crd_lesson_ref(CrdLesson *lesson)
{
    return g_atomic_rc_box_acquire(lesson);
}

void crd_lesson_unref(CrdLesson *lesson)
{
    g_atomic_rc_box_release_full(lesson, (GDestroyNotify)lesson_clear);
}

enum { MOST_STEPS = 200, MOST_KEYS_LISTED = 13 };

typedef struct {
    bool built_in; /* only those lessons are in the catalogue of translations */
    CrdMemo *memo;
    CrdJob *job;
} Reading;

static bool read_text(const Reading *reading, JsonObject *object, const char *member,
                      const CrdLessonStep *step, char **filled, GError **error)
{
    const char *text = "";
    if (!crd_json_get_string(object, member, &text, error))
        return false;
    const CrdCountSetting setting = {&step->scenario, step->view.question.player, reading->memo,
                                     reading->job};
    /* A slip in a translated placeholder costs that text its language, not the class its lesson. */
    if (reading->built_in && *text)
        *filled = crd_fill_placeholders(_(text), &setting, NULL);
    if (!*filled)
        *filled = crd_fill_placeholders(text, &setting, error);
    return *filled || crd_json_fail_in(member, text, error);
}

static bool fail_chart(const char *member, const char *id, const CrdReport *report, GError **error)
{
    g_autoptr(GString) shown = g_string_new(NULL);
    for (guint i = 0; i < report->charts->len; i++)
        g_string_append_printf(shown, "%s%s", i > 0 ? ", " : "", crd_report_chart(report, i)->id);
    return crd_fail(error, _("%s: this view has no chart “%s”. It shows: %s"), member, id,
                    shown->str);
}

static bool check_mark(const CrdMarkId *id, const CrdReport *report, GError **error)
{
    const CrdChart *chart = crd_report_find_chart(report, id->chart.text);
    if (!chart)
        return fail_chart("selected", id->chart.text, report, error);
    if (crd_chart_find_mark(chart, id->key) >= 0)
        return true;
    g_autoptr(GString) keys = g_string_new(NULL);
    for (int i = 0; i < MIN(crd_chart_n_marks(chart), MOST_KEYS_LISTED); i++)
        g_string_append_printf(keys, " “%s”", crd_chart_mark(chart, i)->key);
    if (crd_chart_n_marks(chart) > MOST_KEYS_LISTED)
        g_string_append(keys, " …");
    if (keys->len == 0)
        return crd_fail(error, _("selected: the chart “%s” has no marks here"), chart->id);
    return crd_fail(error, _("selected: the chart “%s” has no mark “%s”. It has:%s"), chart->id,
                    id->key, keys->str);
}

/* Whether the step points at things that its page really shows. The error names the member of the
 * view, and what it could have named. */
static bool check_marks(const Reading *reading, const CrdLessonStep *step, GError **error)
{
    CrdView view = step->view;
    const bool points = *view.layout.selected.chart.text || *view.layout.selected.key;
    if (!points && !*view.layout.solo.text)
        return true;
    /* A sample's charts are the same at any size. */
    crd_boards_edit(&view)->sample.size = MIN(crd_boards_options(&view)->sample.size, 1);

    const CrdSide side = {&step->scenario, reading->memo};
    g_autoptr(CrdReport) report = crd_report_new_compared(side, (CrdSide){0}, &view, reading->job);
    if (!report)
        return crd_fail_stopped(error);
    if (*view.layout.solo.text && !crd_report_solo(report))
        return fail_chart("solo", view.layout.solo.text, report, error);
    if (!points)
        return true;
    if (!crd_report_lists_cards(report) && !crd_report_shows_alone(report, CRD_CHART_WORKING))
        return check_mark(&view.layout.selected, report, error);

    /* These two explain a mark of a chart that they hide. */
    view.layout.solo = view.layout.selected.chart;
    g_autoptr(CrdReport) behind = crd_report_new_compared(side, (CrdSide){0}, &view, reading->job);
    return behind ? check_mark(&view.layout.selected, behind, error) : crd_fail_stopped(error);
}

static bool read_step(const Reading *reading, JsonNode *node, CrdLessonStep *step, GError **error)
{
    static const char *const members[] = {"scenario", "view", "text", "question", "answer", NULL};
    JsonObject *object = crd_json_object(node, members, error);
    if (!object)
        return false;
    JsonNode *scenario = json_object_get_member(object, "scenario");
    if (scenario && !crd_scenario_from_stored_json(scenario, &step->scenario, error))
        return crd_json_fail_in("scenario", NULL, error);
    JsonNode *view = json_object_get_member(object, "view");
    if ((view && !crd_view_from_json(view, &step->view, error)) ||
        !crd_view_settle_player(view, &step->view, &step->scenario, error) ||
        !check_marks(reading, step, error))
        return crd_json_fail_in("view", NULL, error);
    return read_text(reading, object, "text", step, &step->text, error) &&
           read_text(reading, object, "question", step, &step->question, error) &&
           read_text(reading, object, "answer", step, &step->answer, error);
}

static bool read_steps(const Reading *reading, JsonObject *object, GArray *steps, GError **error)
{
    JsonArray *list = NULL;
    if (!crd_json_require(object, "steps", error) ||
        !crd_json_get_array(object, "steps", &list, error))
        return false;
    const guint length = json_array_get_length(list);
    if (length == 0 || length > MOST_STEPS)
        return crd_fail(error, _("steps: a lesson has from 1 to %d steps"), MOST_STEPS);
    for (guint i = 0; i < length; i++) {
        if (!crd_job_continue(reading->job, (double)i / length))
            return crd_fail_stopped(error);
        const CrdLessonStep blank = {.scenario = CRD_SCENARIO_INIT,
                                     .view = crd_view_default(CRD_DEFAULT_PAGE)};
        g_array_append_val(steps, blank);
        if (!read_step(reading, json_array_get_element(list, i),
                       &g_array_index(steps, CrdLessonStep, i), error)) {
            g_prefix_error(error, _("step %u: "), i + 1);
            return false;
        }
    }
    return true;
}

static bool read_heading(const Reading *reading, JsonObject *object, const char *member,
                         char **heading, GError **error)
{
    const char *text = "";
    if (!crd_json_get_string(object, member, &text, error))
        return false;
    *heading = g_strstrip(crd_printable_line(reading->built_in && *text ? _(text) : text));
    return g_utf8_strlen(*heading, -1) <= CRD_LONGEST_LESSON_TEXT ||
           crd_fail(error, _("%s: it is over the limit of %d characters"), member,
                    CRD_LONGEST_LESSON_TEXT);
}

/* An error names the step and the member. */
static bool read_root(const Reading *reading, JsonNode *root, CrdLesson *lesson, GError **error)
{
    static const char *const members[] = {"format", "version", "title", "summary", "steps", NULL};
    if (g_strcmp0(crd_json_format(root), CRD_LESSON_FORMAT) != 0)
        return crd_fail(error, _("it is not a lesson: it lacks %s"),
                        "\"format\": \"" CRD_LESSON_FORMAT "\"");
    JsonObject *object = crd_migrate(root, error) ? crd_json_object(root, members, error) : NULL;
    return object && read_heading(reading, object, "title", &lesson->title, error) &&
           (*lesson->title || crd_fail(error, _("title: a lesson needs one"))) &&
           read_heading(reading, object, "summary", &lesson->summary, error) &&
           read_steps(reading, object, lesson->steps, error);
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

static CrdLesson *read_lesson(const char *name, const char *json, bool built_in, CrdJob *job,
                              GError **error)
{
    g_autoptr(CrdLesson) lesson = g_atomic_rc_box_new0(CrdLesson);
    lesson->steps = g_array_new(FALSE, FALSE, sizeof(CrdLessonStep));
    g_array_set_clear_func(lesson->steps, (GDestroyNotify)step_clear);
    g_autoptr(CrdMemo) memo = crd_memo_new();
    g_autoptr(JsonNode) root = crd_json_parse(json, strlen(json), CRD_JSON_STRICT, error);
    if (root && read_root(&(Reading){built_in, memo, job}, root, lesson, error))
        return g_steal_pointer(&lesson);
    g_prefix_error(error, "%s: ", name);
    return NULL;
}

CrdLesson *crd_lesson_from_text_file(const CrdTextFile *file, CrdJob *job, GError **error)
{
    return read_lesson(file->name, file->text, false, job, error);
}

CrdLesson *crd_lesson_open(const char *name_or_path, CrdJob *job, GError **error)
{
    if (g_strv_contains(names, name_or_path)) {
        g_autofree char *json = builtin_json(name_or_path);
        return read_lesson(name_or_path, json, true, job, error);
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
