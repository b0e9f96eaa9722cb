#include "pages/hits/hits-flags.h"

#include "notation/scenario-names.h"
#include "notation/text.h"
#include "pages/hits/groups/group-charts.h"
#include "pages/hits/hits-options.h"
#include "report/working-chart.h"

#include <glib/gi18n.h>
#include <string.h>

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

bool crd_hits_read_beside_flag(const char *text, const CrdScenario *scenario, CrdView *view,
                               GError **error)
{
    CrdHitsOptions *options = crd_hits_edit(view);
    if (!crd_hits_read_beside(text, options, error))
        return false;
    if (options->beside != CRD_BESIDE_SEAT)
        return true;
    if ((int)options->beside_seat >= scenario->n_seats)
        return crd_fail(error, _("This table has no seat %d"), (int)options->beside_seat + 1);
    return options->beside_seat != view->question.player ||
           crd_fail(error, _("That seat is the one in view. Name another, or change --player"));
}

/* A name that a made hand and a category share is the made hand's, unless a chart is named. */
static int find_bar(const char *name)
{
    g_auto(GStrv) parts = g_strsplit(name, "/", 2);
    CrdHitGroup named;
    if (g_strv_length(parts) == 2)
        return crd_read_hit_group(parts[0], &named, NULL) ? crd_hit_bar_find(named, parts[1]) : -1;
    int bar = -1;
    for (int group = 0; group < CRD_N_HIT_GROUPS && bar < 0; group++)
        bar = crd_hit_bar_find(group, name);
    return bar;
}

static bool read_hand(const char *text, CrdDeck deck, CrdStreet street, CrdHitBars *bars,
                      GError **error)
{
    const bool or_better = g_str_has_suffix(text, "+");
    g_autofree char *name = g_strndup(text, strlen(text) - or_better);
    g_autofree char *excerpt = crd_text_excerpt_all(name);
    const int bar = find_bar(name);
    if (bar < 0)
        return crd_fail(error,
                        _("There is no hand “%s”. Name rows of hits, as in top-pair+,flush-draw"),
                        excerpt);
    const CrdHitBars more = or_better ? crd_hit_bars_or_better(bar, deck) : (CrdHitBars)1 << bar;
    if (!more)
        return crd_fail(error, _("“%s” is in no order of hands, so it takes no +"), excerpt);
    if (crd_hit_bar(bar)->group == CRD_HITS_DRAW && street == CRD_RIVER)
        return crd_fail(error, _("“%s” is a draw, and nobody draws on the river"), excerpt);
    *bars |= more;
    return true;
}

bool crd_hits_read_hands(const char *text, const CrdScenario *scenario, CrdView *view,
                         GError **error)
{
    CrdHitsOptions *options = crd_hits_edit(view);
    options->chosen = 0;
    options->chosen_later = options->to > scenario->street;
    const CrdStreet street = MAX(options->to, scenario->street);
    if (!*text)
        return read_hand(text, scenario->deck, street, &options->chosen, error);
    g_auto(GStrv) hands = g_strsplit(text, ",", -1);
    for (char **hand = hands; *hand; hand++) {
        if (!read_hand(g_strstrip(*hand), scenario->deck, street, &options->chosen, error))
            return false;
    }
    return true;
}

bool crd_hits_read_draws(const char *text, const CrdScenario *scenario, CrdView *view,
                         GError **error)
{
    unsigned choice = 0;
    if (!crd_text_choose(text, (const char *const[]){"usual", "all", NULL}, &choice, error))
        return false;
    crd_hits_edit(view)->all_draws = choice > 0;
    return true;
}

bool crd_hits_show_by(CrdView *view, const CrdScenario *scenario, const char *by, GError **error)
{
    enum { BY_GROUP = CRD_N_HIT_GROUPS + CRD_N_DIMENSIONS };
    const char *names[BY_GROUP + 2] = {[BY_GROUP] = CRD_BY_GROUP};
    for (int group = 0; group < CRD_N_HIT_GROUPS; group++)
        names[group] = crd_hit_group_name(group);
    for (int dimension = 0; dimension < CRD_N_DIMENSIONS; dimension++)
        names[CRD_N_HIT_GROUPS + dimension] = crd_dimension_info(dimension)->name;
    unsigned choice = 0;
    if (!crd_text_choose(by, names, &choice, error))
        return false;
    if (choice < CRD_N_HIT_GROUPS) {
        view->layout.solo =
            crd_hits_chart_id(choice, crd_hits_options(view)->to > scenario->street);
    } else if (choice == BY_GROUP) {
        view->layout.solo = crd_chart_id(CRD_CHART_GROUPS);
    } else {
        crd_hits_edit(view)->dimension = choice - CRD_N_HIT_GROUPS;
        view->layout.solo = crd_chart_id(CRD_CHART_BY_BOARD);
    }
    return true;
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
    if (!deals_on || (has_bars && later) || !*chart || g_str_equal(chart, CRD_CHART_BY_BOARD))
        return true;
    if (!has_bars)
        return crd_fail(error, "--to: %s", _("This chart does not look at a later street"));
    return crd_fail(error, _("--to: the chart “%s” stays on the %s. That of the %s is “%s”"), chart,
                    crd_street_name(command->scenario->street), crd_street_name(street),
                    crd_hits_chart_id(group, true).text);
}
