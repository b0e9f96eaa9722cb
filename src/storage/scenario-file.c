#include "storage/scenario-file.h"

#include "notation/json-reading.h"
#include "notation/json-screen.h"
#include "notation/scenario-json.h"
#include "notation/text.h"
#include "pages/boards/boards-options.h"
#include "platform/files.h"
#include "report/report.h"
#include "storage/migration.h"
#include "storage/view-json.h"

#include <glib/gi18n.h>
#include <string.h>

CrdScenarioFile crd_scenario_file_blank(CrdPage page)
{
    return (CrdScenarioFile){
        .scenario = CRD_SCENARIO_INIT, .view = crd_view_default(page), .street_by_page = true};
}

CrdScenarioFile crd_scenario_file_copy(const CrdScenarioFile *file)
{
    CrdScenarioFile copy = *file;
    copy.title = g_strdup(file->title);
    copy.scenario = crd_scenario_copy(&file->scenario);
    copy.pinned = crd_scenario_dup(file->pinned);
    return copy;
}

void crd_scenario_file_clear(CrdScenarioFile *file)
{
    g_clear_pointer(&file->title, g_free);
    g_clear_pointer(&file->pinned, crd_scenario_free);
    crd_scenario_clear(&file->scenario);
}

bool crd_scenario_file_equal(const CrdScenarioFile *a, const CrdScenarioFile *b)
{
    return g_strcmp0(a->title, b->title) == 0 && crd_scenario_equal(&a->scenario, &b->scenario) &&
           crd_scenario_equal_or_absent(a->pinned, b->pinned) &&
           crd_view_same_in_json(&a->view, &b->view);
}

bool crd_scenario_file_set_title(CrdScenarioFile *file, const char *text, GError **error)
{
    if (!crd_text_check_encoding(text, error))
        return false;
    g_autofree char *title = crd_printable_line(text);
    if (g_utf8_strlen(g_strstrip(title), -1) > CRD_LONGEST_TITLE)
        return crd_fail(error, _("it is over the limit of %d characters"), CRD_LONGEST_TITLE);
    g_free(file->title);
    file->title = *title ? g_steal_pointer(&title) : NULL;
    return true;
}

JsonNode *crd_scenario_file_to_json(const CrdScenarioFile *file)
{
    g_autoptr(JsonObject) object = json_object_new();
    json_object_set_string_member(object, "format", CRD_SCENARIO_FORMAT);
    json_object_set_int_member(object, "version", CRD_FILE_VERSION);
    json_object_set_string_member(object, "title", file->title ? file->title : "");
    JsonNode *scenario = crd_scenario_to_stored_json(&file->scenario);
    if (file->street_by_page)
        json_object_remove_member(json_node_get_object(scenario), "street");
    json_object_set_member(object, "scenario", scenario);
    if (file->pinned)
        json_object_set_member(object, "pinned", crd_scenario_to_stored_json(file->pinned));
    json_object_set_member(object, "view", crd_view_to_json(&file->view));
    return json_node_init_object(json_node_alloc(), object);
}

static void settle_street(CrdScenarioFile *file)
{
    if (!file->street_by_page)
        return;
    CrdScenario *scenario = &file->scenario;
    scenario->street = crd_page_usual_street(file->view.question.page, scenario->board.cards);
    const CrdStreet usual = scenario->street;
    while (scenario->street < CRD_RIVER &&
           !crd_filter_check(scenario->filter, scenario->street, NULL))
        scenario->street++;
    file->street_by_page = scenario->street == usual;
}

static bool follow_street(CrdScenario *pinned, const CrdScenario *present, GError **error)
{
    pinned->street = MAX((int)present->street, crd_count_bits(pinned->board.cards));
    return crd_scenario_check(pinned, error);
}

static bool read_pinned(JsonNode *node, CrdScenarioFile *file, GError **error)
{
    file->pinned = crd_scenario_dup(&(CrdScenario)CRD_SCENARIO_INIT);
    return crd_scenario_from_stored_json(node, file->pinned, error) &&
           (json_object_has_member(json_node_get_object(node), "street") ||
            follow_street(file->pinned, &file->scenario, error));
}

static bool read_members(JsonObject *object, CrdScenarioFile *file, GError **error)
{
    const char *title = "";
    if (!crd_json_get_string(object, "title", &title, error) ||
        !crd_json_require(object, "scenario", error))
        return false;
    if (!crd_scenario_file_set_title(file, title, error))
        return crd_json_fail_in("title", NULL, error);
    JsonNode *view = json_object_get_member(object, "view");
    if (view && !crd_view_from_json(view, &file->view, error))
        return crd_json_fail_in("view", NULL, error);
    JsonNode *scenario = json_object_get_member(object, "scenario");
    if (!crd_scenario_from_stored_json(scenario, &file->scenario, error))
        return crd_json_fail_in("scenario", NULL, error);
    if (!crd_view_settle_player(view, &file->view, &file->scenario, error))
        return crd_json_fail_in("view", NULL, error);
    file->street_by_page = !json_object_has_member(json_node_get_object(scenario), "street");
    settle_street(file);
    JsonNode *pinned = json_object_get_member(object, "pinned");
    return !pinned || read_pinned(pinned, file, error) || crd_json_fail_in("pinned", NULL, error);
}

bool crd_scenario_file_from_json(JsonNode *node, CrdScenarioFile *file, GError **error)
{
    static const char *const members[] = {"format", "version", "title", "scenario",
                                          "pinned", "view",    NULL};
    if (g_strcmp0(crd_json_format(node), CRD_SCENARIO_FORMAT) != 0)
        return crd_fail(error, _("it is not a scenario file: it lacks %s"),
                        "\"format\": \"" CRD_SCENARIO_FORMAT "\"");
    if (!crd_migrate(node, error))
        return false;
    JsonObject *object = crd_json_object(node, members, error);
    g_auto(CrdScenarioFile) read = crd_scenario_file_blank(CRD_DEFAULT_PAGE);
    if (!object || !read_members(object, &read, error))
        return false;
    crd_scenario_file_clear(file);
    *file = crd_scenario_file_copy(&read);
    return true;
}

bool crd_scenario_file_parse(const char *json, CrdScenarioFile *file, GError **error)
{
    g_autoptr(JsonNode) root = crd_json_parse(json, strlen(json), CRD_JSON_STRICT, error);
    return root && crd_scenario_file_from_json(root, file, error);
}

bool crd_scenario_file_from_text(const CrdTextFile *source, CrdScenarioFile *file, GError **error)
{
    return crd_scenario_file_parse(source->text, file, error) ||
           crd_json_fail_in(source->name, NULL, error);
}

bool crd_scenario_file_read(const char *path, CrdScenarioFile *file, GError **error)
{
    g_autoptr(CrdTextFile) source = crd_text_file_read(path, error);
    return source && crd_scenario_file_from_text(source, file, error);
}

bool crd_scenario_file_has_comments(const char *json)
{
    g_autofree char *bare = crd_json_screen(json, strlen(json), G_MAXSIZE, G_MAXINT, NULL);
    for (size_t i = 0; bare && bare[i]; i++) {
        if (json[i] == '/' && bare[i] != '/')
            return true;
    }
    return false;
}

CrdScenario *crd_scenario_file_read_pinned(const char *path, const CrdScenario *present,
                                           GError **error)
{
    g_auto(CrdScenarioFile) file = crd_scenario_file_blank(CRD_DEFAULT_PAGE);
    if (!crd_scenario_file_read(path, &file, error) ||
        (file.street_by_page && !follow_street(&file.scenario, present, error)))
        return NULL;
    return crd_scenario_dup(&file.scenario);
}

GBytes *crd_scenario_file_format(const CrdScenarioFile *file, GError **error)
{
    g_autoptr(JsonNode) root = crd_scenario_file_to_json(file);
    g_autoptr(GBytes) bytes = crd_json_print(root);
    if (g_bytes_get_size(bytes) <= CRD_LONGEST_FILE)
        return g_steal_pointer(&bytes);
    crd_fail(error, _("The ranges are too long to save: a scenario file holds at most 4 MiB"));
    return NULL;
}

char *crd_scenario_file_stamp(const CrdScenarioFile *file)
{
    g_autoptr(JsonNode) root = crd_scenario_file_to_json(file);
    g_autofree char *json = json_to_string(root, FALSE);
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, json, -1);
}

bool crd_scenario_file_write(const char *path, const CrdScenarioFile *file, GError **error)
{
    g_autoptr(GBytes) bytes = crd_scenario_file_format(file, error);
    return bytes && crd_file_replace(path, bytes, error);
}

static bool apply_to_scenario(CrdScenarioFile *file, CrdScenarioFlags *flags, GError **error)
{
    file->street_by_page &= !flags->street && !flags->history.file;
    settle_street(file);
    if (!file->street_by_page)
        return crd_scenario_flags_apply(flags, &file->scenario, error);
    return crd_page_read_scenario(file->view.question.page, flags, &file->scenario, error);
}

bool crd_scenario_file_apply_flags(CrdScenarioFile *file, CrdScenarioFlags *flags,
                                   const CrdPage *page, GError **error)
{
    const char *path = NULL;
    if (!crd_flag_value("scenario", flags->file, &path, error))
        return false;
    if (path && !crd_scenario_file_read(path, file, error))
        return crd_flag_fail("scenario", NULL, error);
    static const CrdPage ask = CRD_PAGE_ASK;
    if (!page && (flags->event || flags->given))
        page = &ask;
    if (page && *page != file->view.question.page) {
        file->view.question.page = *page;
        file->view.layout.selected = (CrdMarkId){0};
        file->view.layout.solo = crd_chart_id("");
    }
    const bool was_heads_up = file->scenario.n_seats == CRD_MIN_SEATS;
    if (!apply_to_scenario(file, flags, error))
        return false;
    CrdQuestion *question = &file->view.question;
    if (was_heads_up && file->scenario.n_seats > CRD_MIN_SEATS &&
        crd_page_info(question->page)->is_showdown)
        question->player = CRD_YOU;
    question->all_ranges |= flags->question.all_ranges;
    crd_boards_edit(&file->view)->with_ranges |= flags->question.all_ranges;
    return crd_question_flags_read_player(&flags->question, &file->scenario, &question->player,
                                          error) &&
           crd_question_flags_read_precision(&flags->question, &question->precision, error);
}
