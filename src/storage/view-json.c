#include "storage/view-json.h"

#include "count/estimate/sampler.h"
#include "notation/json-reading.h"
#include "notation/scenario-names.h"
#include "notation/text.h"
#include "pages/counting/choice.h"
#include "question/dimension-list.h"
#include "question/hit-bars.h"
#include "report/report.h"

#include <glib/gi18n.h>

static const CrdBounds choice_bounds = {0, CRD_MOST_THINGS};
static const CrdBounds seed_bounds = {0, UINT32_MAX};
static const CrdBounds sample_bounds = {0, CRD_LARGEST_SAMPLE};

static JsonObject *add_object(JsonObject *object, const char *member)
{
    JsonObject *inner = json_object_new();
    json_object_set_object_member(object, member, inner);
    return inner;
}

static JsonArray *chosen_bars_to_json(const CrdHitsView *hits)
{
    JsonArray *list = json_array_new();
    for (CrdHitBars rest = hits->chosen; rest; rest &= rest - 1) {
        const CrdHitBar *bar = crd_hit_bar(crd_lowest_bit(rest));
        g_autofree char *name = g_strconcat(crd_hits_chart_id(bar->group, hits->chosen_later).text,
                                            "/", bar->name, NULL);
        json_array_add_string_element(list, name);
    }
    return list;
}

JsonNode *crd_view_to_json(const CrdView *view)
{
    g_autoptr(JsonObject) object = json_object_new();
    json_object_set_string_member(object, "page", crd_page_info(view->page)->name);
    json_object_set_string_member(object, "player", crd_seat_name(view->player));
    JsonArray *histograms = json_array_new();
    for (CrdDimensionSet rest = view->histograms; rest; rest &= rest - 1)
        json_array_add_string_element(histograms, crd_dimension_info(crd_lowest_bit(rest))->name);
    json_object_set_array_member(object, "histograms", histograms);
    json_object_set_boolean_member(object, "three_way", view->three_way);
    json_object_set_boolean_member(object, "with_ranges", view->with_ranges);
    json_object_set_boolean_member(object, "working", view->working);

    JsonObject *choice = add_object(object, "choice");
    json_object_set_int_member(choice, "n", view->choice.n);
    json_object_set_int_member(choice, "k", view->choice.k);
    json_object_set_boolean_member(choice, "ordered", view->choice.ordered);

    JsonObject *hits = add_object(object, "hits");
    json_object_set_string_member(hits, "to", crd_street_name(view->hits.to));
    json_object_set_boolean_member(hits, "categories", view->hits.categories);
    json_object_set_array_member(hits, "chosen", chosen_bars_to_json(&view->hits));

    JsonObject *sample = add_object(object, "sample");
    json_object_set_boolean_member(sample, "shown", view->sample.shown);
    json_object_set_int_member(sample, "seed", view->sample.seed);
    json_object_set_int_member(sample, "size", view->sample.size);

    if (*view->selected.chart.text) {
        JsonObject *selected = add_object(object, "selected");
        json_object_set_string_member(selected, "chart", view->selected.chart.text);
        json_object_set_string_member(selected, "mark", view->selected.key);
    }
    json_object_set_string_member(object, "solo", view->solo.text);
    return json_node_init_object(json_node_alloc(), object);
}

static CrdView without_passing_state(CrdView view)
{
    view.working_column = false;
    view.hits.chosen_later &= view.hits.chosen != 0;
    view.concealment = (CrdConcealment){0};
    view.pointed = (CrdMarkId){0};
    view.first_listed = 0;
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

static bool read_page_and_player(JsonObject *object, CrdView *view, GError **error)
{
    const char *page = NULL;
    const char *player = NULL;
    if (!crd_json_get_string(object, "page", &page, error) ||
        !crd_json_get_string(object, "player", &player, error))
        return false;
    if (page && !crd_read_page(page, &view->page, error))
        return crd_json_fail_in("page", NULL, error);
    return !player || crd_read_seat(player, &view->player, error) ||
           crd_json_fail_in("player", NULL, error);
}

static bool read_histograms(JsonObject *object, CrdView *view, GError **error)
{
    JsonArray *list = NULL;
    if (!crd_json_get_array(object, "histograms", &list, error))
        return false;
    if (!list)
        return true;

    view->histograms = 0;
    for (guint i = 0; i < json_array_get_length(list); i++) {
        const char *name = crd_json_string(json_array_get_element(list, i), error);
        CrdDimension dimension;
        if (!name || !crd_read_dimension(name, &dimension, error))
            return crd_json_fail_in("histograms", NULL, error);
        view->histograms |= 1U << dimension;
    }
    return true;
}

static bool read_choice(JsonNode *node, CrdView *view, GError **error)
{
    JsonObject *object =
        crd_json_object(node, (const char *const[]){"n", "k", "ordered", NULL}, error);
    int64_t n = view->choice.n;
    int64_t k = view->choice.k;
    if (!object || !crd_json_get_int(object, "n", choice_bounds, &n, error) ||
        !crd_json_get_int(object, "k", choice_bounds, &k, error))
        return false;
    if (k > n)
        return crd_fail(error, _("k: %d is more than n, which is %d"), (int)k, (int)n);
    view->choice.n = (int)n;
    view->choice.k = (int)k;
    return crd_json_get_bool(object, "ordered", &view->choice.ordered, error);
}

static bool read_chosen_bar(JsonNode *node, CrdHitsView *hits, GError **error)
{
    const char *name = crd_json_string(node, error);
    if (!name)
        return false;
    g_auto(GStrv) parts = g_strsplit(name, "/", 2);
    CrdHitGroup group = CRD_HITS_MADE;
    bool later = false;
    const int bar = g_strv_length(parts) == 2 && crd_read_hits_chart(parts[0], &group, &later)
                        ? crd_hit_bar_find(group, parts[1])
                        : -1;
    g_autofree char *excerpt = crd_text_excerpt_all(name);
    if (bar < 0)
        return crd_fail(
            error, _("there is no bar “%s”. Name a chart and a row, as in made/top-pair"), excerpt);
    if (hits->chosen && hits->chosen_later != later)
        return crd_fail(error, _("“%s” is of another street than the bars before it"), excerpt);
    hits->chosen |= (CrdHitBars)1 << bar;
    hits->chosen_later = later;
    return true;
}

static bool read_hits(JsonNode *node, CrdView *view, GError **error)
{
    JsonObject *object =
        crd_json_object(node, (const char *const[]){"to", "categories", "chosen", NULL}, error);
    const char *to = NULL;
    JsonArray *chosen = NULL;
    if (!object || !crd_json_get_string(object, "to", &to, error) ||
        !crd_json_get_array(object, "chosen", &chosen, error))
        return false;
    for (guint i = 0; chosen && i < json_array_get_length(chosen); i++) {
        if (!read_chosen_bar(json_array_get_element(chosen, i), &view->hits, error))
            return crd_json_fail_in("chosen", NULL, error);
    }
    if (to && !crd_read_street(to, &view->hits.to, error))
        return crd_json_fail_in("to", NULL, error);
    return crd_json_get_bool(object, "categories", &view->hits.categories, error);
}

static bool read_sample(JsonNode *node, CrdView *view, GError **error)
{
    JsonObject *object =
        crd_json_object(node, (const char *const[]){"shown", "seed", "size", NULL}, error);
    int64_t seed = view->sample.seed;
    if (!object || !crd_json_get_int(object, "seed", seed_bounds, &seed, error))
        return false;
    view->sample.seed = (uint32_t)seed;
    return crd_json_get_bool(object, "shown", &view->sample.shown, error) &&
           crd_json_get_int(object, "size", sample_bounds, &view->sample.size, error);
}

static bool read_selected(JsonNode *node, CrdView *view, GError **error)
{
    JsonObject *object = crd_json_object(node, (const char *const[]){"chart", "mark", NULL}, error);
    CrdMarkId *id = &view->selected;
    return object && crd_json_require(object, "chart", error) &&
           crd_json_require(object, "mark", error) &&
           read_name(object, "chart", id->chart.text, sizeof id->chart.text, error) &&
           read_name(object, "mark", id->key, sizeof id->key, error);
}

static bool read_part(JsonObject *object, const char *member,
                      bool (*read)(JsonNode *, CrdView *, GError **), CrdView *view, GError **error)
{
    JsonNode *node = json_object_get_member(object, member);
    return !node || read(node, view, error) || crd_json_fail_in(member, NULL, error);
}

bool crd_view_from_json(JsonNode *node, CrdView *view, GError **error)
{
    static const char *const members[] = {"page",        "player",   "histograms", "three_way",
                                          "with_ranges", "working",  "choice",     "sample",
                                          "hits",        "selected", "solo",       NULL};
    JsonObject *object = crd_json_object(node, members, error);
    CrdView read = crd_view_default(CRD_PAGE_BOARDS);
    const bool valid = object && read_page_and_player(object, &read, error) &&
                       read_histograms(object, &read, error) &&
                       crd_json_get_bool(object, "three_way", &read.three_way, error) &&
                       crd_json_get_bool(object, "with_ranges", &read.with_ranges, error) &&
                       crd_json_get_bool(object, "working", &read.working, error) &&
                       read_part(object, "choice", read_choice, &read, error) &&
                       read_part(object, "hits", read_hits, &read, error) &&
                       read_part(object, "sample", read_sample, &read, error) &&
                       read_part(object, "selected", read_selected, &read, error) &&
                       read_name(object, "solo", read.solo.text, sizeof read.solo.text, error);
    if (valid)
        *view = read;
    return valid;
}
