#include "storage/view-json.h"

#include "notation/json-reading.h"
#include "notation/scenario-names.h"
#include "report/page.h"

#include <glib/gi18n.h>

JsonNode *crd_view_to_json(const CrdView *view)
{
    g_autoptr(JsonObject) object = json_object_new();
    json_object_set_string_member(object, "page", crd_page_info(view->question.page)->name);
    json_object_set_string_member(object, "player", crd_seat_name(view->question.player));
    json_object_set_boolean_member(object, "all_ranges", view->question.all_ranges);
    json_object_set_boolean_member(object, "working", view->layout.working);
    for (int page = 0; page < CRD_N_PAGES; page++) {
        if (crd_page_info(page)->options)
            crd_page_info(page)->options->write(view, object);
    }
    if (*view->layout.selected.chart.text) {
        JsonObject *selected = crd_json_add_object(object, "selected");
        json_object_set_string_member(selected, "chart", view->layout.selected.chart.text);
        json_object_set_string_member(selected, "mark", view->layout.selected.key);
    }
    json_object_set_string_member(object, "solo", view->layout.solo.text);
    return json_node_init_object(json_node_alloc(), object);
}

static CrdView without_passing_state(CrdView view)
{
    view.question.precision = CRD_DEFAULT_PRECISION;
    view.layout.working_column = false;
    view.concealment = (CrdConcealment){0};
    view.pointed = (CrdMarkId){0};
    view.layout.first_listed = 0;
    return view;
}

bool crd_view_same_in_json(const CrdView *a, const CrdView *b)
{
    const CrdView kept[] = {without_passing_state(*a), without_passing_state(*b)};
    return crd_view_equal(&kept[0], &kept[1]);
}

static bool read_name(JsonObject *object, const char *member, char *name, size_t size,
                      GError **error)
{
    const char *text = "";
    return crd_json_get_string(object, member, &text, error) &&
           (g_strlcpy(name, text, size) < size ||
            crd_fail(error, _("%s: nothing has so long a name"), member));
}

/* People write a seat's number with quotes and without. */
static bool read_player(JsonObject *object, CrdSeat *seat, GError **error)
{
    JsonNode *node = json_object_get_member(object, "player");
    if (node && JSON_NODE_HOLDS_VALUE(node) && json_node_get_value_type(node) == G_TYPE_INT64) {
        int64_t number = 1 + *seat;
        const bool known =
            crd_json_get_int(object, "player", (CrdBounds){1, CRD_MAX_SEATS}, &number, error);
        *seat = (CrdSeat)(number - 1);
        return known;
    }
    const char *text = NULL;
    return crd_json_get_string(object, "player", &text, error) &&
           (!text || crd_read_seat(text, seat, error) || crd_json_fail_in("player", NULL, error));
}

static bool read_page_and_player(JsonObject *object, CrdView *view, GError **error)
{
    const char *page = NULL;
    if (!crd_json_get_string(object, "page", &page, error))
        return false;
    if (page && !crd_read_page(page, &view->question.page, error))
        return crd_json_fail_in("page", NULL, error);
    return read_player(object, &view->question.player, error);
}

static bool read_selected(JsonObject *object, void *mark, GError **error)
{
    CrdMarkId *id = mark;
    return crd_json_require(object, "chart", error) && crd_json_require(object, "mark", error) &&
           read_name(object, "chart", id->chart.text, sizeof id->chart.text, error) &&
           read_name(object, "mark", id->key, sizeof id->key, error);
}

static GStrv list_members(void)
{
    g_autoptr(GStrvBuilder) members = g_strv_builder_new();
    g_strv_builder_add_many(members, "page", "player", "all_ranges", "working", "selected", "solo",
                            NULL);
    for (int page = 0; page < CRD_N_PAGES; page++) {
        if (crd_page_info(page)->options)
            g_strv_builder_addv(members, (const char **)crd_page_info(page)->options->members);
    }
    return g_strv_builder_end(members);
}

bool crd_view_from_json(JsonNode *node, CrdView *view, GError **error)
{
    g_auto(GStrv) members = list_members();
    JsonObject *object = crd_json_object(node, (const char *const *)members, error);
    CrdView read = crd_view_default(CRD_DEFAULT_PAGE);
    bool valid =
        object && read_page_and_player(object, &read, error) &&
        crd_json_get_bool(object, "all_ranges", &read.question.all_ranges, error) &&
        crd_json_get_bool(object, "working", &read.layout.working, error) &&
        crd_json_read_part(object, "selected", (const char *const[]){"chart", "mark", NULL},
                           read_selected, &read.layout.selected, error) &&
        read_name(object, "solo", read.layout.solo.text, sizeof read.layout.solo.text, error);
    for (int page = 0; valid && page < CRD_N_PAGES; page++) {
        const CrdOptionsInfo *options = crd_page_info(page)->options;
        valid = !options || options->read(object, &read, error);
    }
    if (valid)
        *view = read;
    return valid;
}

bool crd_view_settle_player(JsonNode *node, CrdView *view, const CrdScenario *scenario,
                            GError **error)
{
    const bool is_named = node && json_object_has_member(json_node_get_object(node), "player");
    if (!is_named && scenario->n_seats > CRD_MIN_SEATS &&
        crd_page_info(view->question.page)->is_showdown)
        view->question.player = CRD_YOU;
    return crd_check_seat(scenario, view->question.player, error) ||
           crd_json_fail_in("player", NULL, error);
}
