#include "words/group-names.h"

#include "core/narrowing.h"

#include <glib/gi18n.h>

CrdFigure crd_group_title(const CrdRules *rules, int round, int place)
{
    const CrdGroup *groups = &rules->groups[crd_rules_groups_in(rules, round).first];
    if (!*groups[place].name)
        return crd_figure(_("Group %d"), place + 1);
    for (int i = 0; i < place; i++) {
        if (g_str_equal(groups[i].name, groups[place].name))
            return crd_figure("%s (%d)", groups[place].name, place + 1);
    }
    return crd_figure("%s", groups[place].name);
}

static bool stands_alone(const CrdGroup *group)
{
    return group->alone;
}

static bool stops(const CrdGroup *group)
{
    return !group->goes_on;
}

/* NULL if none fits. */
static char *list_groups(const CrdRules *rules, int round, bool (*fits)(const CrdGroup *group))
{
    const CrdGroupRun run = crd_rules_groups_in(rules, round);
    GString *words = g_string_new(NULL);
    for (int place = 0; place < run.length; place++) {
        if (fits(&rules->groups[run.first + place]))
            g_string_append_printf(words, "%s%s", words->len > 0 ? ", " : "",
                                   crd_group_title(rules, round, place).text);
    }
    return g_string_free(words, words->len == 0);
}

char *crd_groups_alone_in_words(const CrdScenario *scenario, CrdSeat seat)
{
    return list_groups(scenario->players[seat].rules, crd_scenario_round(scenario), stands_alone);
}

char *crd_stopped_groups_in_words(const CrdRules *rules, int round)
{
    /* TRANSLATORS: %s lists groups whose combos do not go on to the next street. */
    static const char *const stopped[] = {N_("Stopped before the flop: %s"),
                                          N_("Stopped on the flop: %s"),
                                          N_("Stopped on the turn: %s")};
    static const int rounds[] = {CRD_PREFLOP, CRD_FLOP, CRD_TURN};
    GString *words = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(rounds) && rounds[i] < round; i++) {
        g_autofree char *list = list_groups(rules, rounds[i], stops);
        if (list)
            g_string_append_printf(g_string_append(words, words->len > 0 ? "\n" : ""),
                                   _(stopped[i]), list);
    }
    return g_string_free(words, FALSE);
}
