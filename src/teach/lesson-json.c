#include "teach/lesson-json.h"

#include "notation/json-reading.h"
#include "notation/scenario-json.h"
#include "storage/migration.h"
#include "storage/view-json.h"
#include "teach/lesson-marks.h"
#include "teach/placeholders.h"
#include "report/page.h"

#include <glib/gi18n.h>
#include <string.h>

#define FORMAT_NAME "cardinality-lesson"

enum { MOST_STEPS = 200 };

typedef struct {
    CrdLessonLanguage language;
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
    /* A slip in a translation's placeholder costs that text its language, not the class its lesson.
     */
    if (reading->language == CRD_LESSON_TRANSLATED && *text)
        *filled = crd_fill_placeholders(_(text), &setting, NULL);
    if (!*filled)
        *filled = crd_fill_placeholders(text, &setting, error);
    return *filled || crd_json_fail_in(member, text, error);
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
        !crd_lesson_step_check_marks(step, reading->memo, reading->job, error))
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

static bool check_format(JsonNode *root, GError **error)
{
    if (g_strcmp0(crd_json_format(root), FORMAT_NAME) != 0)
        return crd_fail(error, _("it is not a lesson: it lacks %s"),
                        "\"format\": \"" FORMAT_NAME "\"");
    return crd_migrate(root, error);
}

static bool read_heading(const Reading *reading, JsonObject *object, const char *member,
                         char **heading, GError **error)
{
    const char *text = "";
    if (!crd_json_get_string(object, member, &text, error))
        return false;
    *heading = g_strstrip(
        crd_printable_line(reading->language == CRD_LESSON_TRANSLATED && *text ? _(text) : text));
    return g_utf8_strlen(*heading, -1) <= CRD_LONGEST_LESSON_TEXT ||
           crd_fail(error, _("%s: it is over the limit of %d characters"), member,
                    CRD_LONGEST_LESSON_TEXT);
}

bool crd_lesson_read_json(CrdLesson *lesson, const char *json, CrdLessonLanguage language,
                          CrdJob *job, GError **error)
{
    static const char *const members[] = {"format", "version", "title", "summary", "steps", NULL};
    g_autoptr(JsonNode) root = crd_json_parse(json, strlen(json), CRD_JSON_STRICT, error);
    if (!root || !check_format(root, error))
        return false;
    g_autoptr(CrdMemo) memo = crd_memo_new();
    const Reading reading = {language, memo, job};
    JsonObject *object = crd_json_object(root, members, error);
    return object && read_heading(&reading, object, "title", &lesson->title, error) &&
           (*lesson->title || crd_fail(error, _("title: a lesson needs one"))) &&
           read_heading(&reading, object, "summary", &lesson->summary, error) &&
           read_steps(&reading, object, lesson->steps, error);
}
