#include "pages/hits/hits-options.h"

#include "notation/json-reading.h"
#include "notation/scenario-names.h"
#include "notation/text.h"
#include "report/working-chart.h"

#include <glib/gi18n.h>

static void reset(CrdView *view)
{
    *crd_hits_edit(view) = (CrdHitsOptions){.to = CRD_FLOP};
}

static bool equal(const CrdView *one, const CrdView *other)
{
    const CrdHitsOptions *a = crd_hits_options(one);
    const CrdHitsOptions *b = crd_hits_options(other);
    return a->to == b->to && a->categories == b->categories && a->chosen == b->chosen &&
           (!a->chosen || a->chosen_later == b->chosen_later);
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

static bool read_hits(JsonObject *object, void *value, GError **error)
{
    CrdHitsOptions *hits = value;
    const char *to = NULL;
    JsonArray *chosen = NULL;
    if (!crd_json_get_string(object, "to", &to, error) ||
        !crd_json_get_array(object, "chosen", &chosen, error))
        return false;
    for (guint i = 0; chosen && i < json_array_get_length(chosen); i++) {
        if (!read_chosen_bar(json_array_get_element(chosen, i), hits, error))
            return crd_json_fail_in("chosen", NULL, error);
    }
    if (to && !crd_read_street(to, &hits->to, error))
        return crd_json_fail_in("to", NULL, error);
    return crd_json_get_bool(object, "categories", &hits->categories, error);
}

static bool read_options(JsonObject *object, CrdView *view, GError **error)
{
    return crd_json_read_part(object, "hits",
                              (const char *const[]){"to", "categories", "chosen", NULL}, read_hits,
                              crd_hits_edit(view), error);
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
    const CrdHitsOptions *options = crd_hits_options(view);
    if (options->to > street)
        return *options;
    return (CrdHitsOptions){CRD_FLOP, options->categories,
                            options->chosen_later ? 0 : options->chosen, false};
}

bool crd_hits_read_to(const char *text, const CrdScenario *scenario, CrdView *view, GError **error)
{
    CrdStreet to = CRD_RIVER;
    if (!crd_read_street(text, &to, error))
        return false;
    CrdScenario dealt = *scenario;
    dealt.street = to;
    if (to < scenario->street)
        return crd_fail(error, _("The %s comes before the street that is counted, the %s"),
                        crd_street_name(to), crd_street_name(scenario->street));
    if (to == scenario->street)
        return crd_fail(error,
                        _("The %s is the street that is counted, so no card is left to deal"),
                        crd_street_name(to));
    crd_hits_edit(view)->to = to;
    return crd_scenario_check(&dealt, error);
}

bool crd_hits_check_command(const CrdCommand *command, GError **error)
{
    const CrdView *view = command->view;
    const bool deals_on = command->own_values[0] != NULL;
    CrdHitGroup group = CRD_HITS_MADE;
    bool later = false;
    const char *chart =
        crd_solo_explains(view) ? view->layout.selected.chart.text : view->layout.solo.text;
    const bool has_bars = crd_read_hits_chart(chart, &group, &later);
    const CrdStreet street =
        later || deals_on ? crd_hits_options(view)->to : command->scenario->street;
    const bool is_asked = deals_on || command->names_chart;
    if (is_asked && has_bars && group == CRD_HITS_DRAW && street == CRD_RIVER)
        return crd_fail(error, _("There are no draws on the river, since no card is to come. Count "
                                 "them on the flop or the turn, or use --by made for what they "
                                 "become"));
    if (!deals_on || (has_bars && later) || !*chart)
        return true;
    if (!has_bars)
        return crd_fail(error, "--to: %s", _("This chart does not look at a later street"));
    return crd_fail(error, _("--to: the chart “%s” stays on the %s. That of the %s is “%s”"), chart,
                    crd_street_name(command->scenario->street), crd_street_name(street),
                    crd_hits_chart_id(group, true).text);
}
