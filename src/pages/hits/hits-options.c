#include "pages/hits/hits-options.h"

#include "notation/json-reading.h"
#include "notation/scenario-names.h"
#include "notation/text.h"
#include "question/dimension-list.h"

#include <glib/gi18n.h>

static void reset(CrdView *view)
{
    *crd_hits_edit(view) = (CrdHitsOptions){.to = CRD_FLOP, .dimension = CRD_DIM_HIGH};
}

static bool equal(const CrdView *one, const CrdView *other)
{
    const CrdHitsOptions *a = crd_hits_options(one);
    const CrdHitsOptions *b = crd_hits_options(other);
    return a->to == b->to && a->categories == b->categories && a->chosen == b->chosen &&
           (!a->chosen || a->chosen_later == b->chosen_later) && a->beside == b->beside &&
           (a->beside != CRD_BESIDE_SEAT || a->beside_seat == b->beside_seat) &&
           a->dimension == b->dimension;
}

static JsonArray *chosen_bars_to_json(const CrdHitsOptions *hits)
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

static void write_options(const CrdView *view, JsonObject *object)
{
    const CrdHitsOptions *options = crd_hits_options(view);
    JsonObject *hits = crd_json_add_object(object, "hits");
    json_object_set_string_member(hits, "to", crd_street_name(options->to));
    json_object_set_boolean_member(hits, "categories", options->categories);
    json_object_set_array_member(hits, "chosen", chosen_bars_to_json(options));
    if (options->beside != CRD_BESIDE_NOBODY)
        json_object_set_string_member(
            hits, "beside",
            options->beside == CRD_BESIDE_SEAT ? crd_seat_name(options->beside_seat) : "auto");
    json_object_set_string_member(hits, "by", crd_dimension_info(options->dimension)->name);
}

static bool read_chosen_bar(JsonNode *node, CrdHitsOptions *hits, GError **error)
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

bool crd_hits_read_beside(const char *text, CrdHitsOptions *options, GError **error)
{
    if (g_str_equal(text, "none"))
        options->beside = CRD_BESIDE_NOBODY;
    else if (g_str_equal(text, "auto"))
        options->beside = CRD_BESIDE_A_RANGE;
    else if (crd_read_seat(text, &options->beside_seat, error))
        options->beside = CRD_BESIDE_SEAT;
    else
        return false;
    return true;
}

static bool read_hits(JsonObject *object, void *value, GError **error)
{
    CrdHitsOptions *hits = value;
    const char *to = NULL;
    const char *beside = NULL;
    const char *by = NULL;
    JsonArray *chosen = NULL;
    if (!crd_json_get_string(object, "to", &to, error) ||
        !crd_json_get_string(object, "beside", &beside, error) ||
        !crd_json_get_string(object, "by", &by, error) ||
        !crd_json_get_array(object, "chosen", &chosen, error))
        return false;
    for (guint i = 0; chosen && i < json_array_get_length(chosen); i++) {
        if (!read_chosen_bar(json_array_get_element(chosen, i), hits, error))
            return crd_json_fail_in("chosen", NULL, error);
    }
    if (to && !crd_read_street(to, &hits->to, error))
        return crd_json_fail_in("to", NULL, error);
    if (beside && !crd_hits_read_beside(beside, hits, error))
        return crd_json_fail_in("beside", NULL, error);
    if (by && !crd_read_dimension(by, &hits->dimension, error))
        return crd_json_fail_in("by", NULL, error);
    return crd_json_get_bool(object, "categories", &hits->categories, error);
}

static bool read_options(JsonObject *object, CrdView *view, GError **error)
{
    return crd_json_read_part(
        object, "hits", (const char *const[]){"to", "categories", "chosen", "beside", "by", NULL},
        read_hits, crd_hits_edit(view), error);
}

const CrdOptionsInfo crd_hits_options_info = {
    .reset = reset,
    .equal = equal,
    .members = (const char *const[]){"hits", NULL},
    .write = write_options,
    .read = read_options,
};

CrdHitsOptions crd_hits_options_on(const CrdView *view, CrdStreet street)
{
    CrdHitsOptions options = *crd_hits_options(view);
    if (options.to > street)
        return options;
    options.to = CRD_FLOP;
    options.chosen = options.chosen_later ? 0 : options.chosen;
    options.chosen_later = false;
    return options;
}

static CrdSeatSet seats_with_ranges(const CrdScenario *scenario)
{
    CrdSeatSet seats = 0;
    for (int seat = 0; seat < scenario->n_seats; seat++) {
        const CrdPlayer *player = &scenario->players[seat];
        if ((player->range || player->rules) && !crd_player_has_both_cards(player))
            seats |= 1U << seat;
    }
    return seats;
}

bool crd_hits_seat_beside(const CrdView *view, const CrdScenario *scenario, CrdSeat *seat)
{
    const CrdHitsOptions *options = crd_hits_options(view);
    const CrdSeat in_view = view->question.player;
    const CrdSeatSet ranges = seats_with_ranges(scenario);
    const CrdSeatSet others = crd_scenario_live_seats(scenario) & ~(1U << in_view);
    if (options->beside == CRD_BESIDE_NOBODY ||
        (options->beside == CRD_BESIDE_A_RANGE &&
         !(crd_seats_have(ranges, in_view) && (ranges & others))))
        return false;
    const bool stays = options->beside == CRD_BESIDE_SEAT && options->beside_seat != in_view &&
                       (int)options->beside_seat < scenario->n_seats;
    const CrdSeatSet choices = ranges & others ? ranges & others : others;
    *seat = stays ? options->beside_seat : (CrdSeat)crd_lowest_bit(choices);
    return true;
}
