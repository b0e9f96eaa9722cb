#include "teach/lesson-writer.h"

#include "notation/json-reading.h"
#include "notation/scenario-json.h"
#include "storage/file-kind.h"
#include "storage/migration.h"
#include "storage/view-json.h"

static void add_text(JsonObject *object, const char *member, const char *text)
{
    if (*text)
        json_object_set_string_member(object, member, text);
}

static JsonObject *step_to_json(const CrdLessonStep *step)
{
    JsonObject *object = json_object_new();
    add_text(object, "text", step->text);
    add_text(object, "question", step->question);
    add_text(object, "answer", step->answer);
    add_text(object, "result", step->result);
    if (step->reveals_page)
        json_object_set_boolean_member(object, "reveals_page", TRUE);
    json_object_set_member(object, "scenario", crd_scenario_to_stored_json(&step->scenario));
    json_object_set_member(object, "view", crd_view_to_json(&step->view));
    return object;
}

char *crd_lesson_to_text(const CrdLesson *lesson)
{
    g_autoptr(JsonObject) object = json_object_new();
    json_object_set_string_member(object, "format", CRD_LESSON_FORMAT);
    json_object_set_int_member(object, "version", CRD_FILE_VERSION);
    add_text(object, "title", lesson->title);
    add_text(object, "summary", lesson->summary);
    JsonArray *steps = json_array_new();
    for (guint i = 0; i < lesson->steps->len; i++)
        json_array_add_object_element(steps, step_to_json(crd_lesson_step(lesson, i)));
    json_object_set_array_member(object, "steps", steps);
    g_autoptr(JsonNode) root = json_node_init_object(json_node_alloc(), object);
    g_autoptr(GBytes) bytes = crd_json_print(root);
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}
