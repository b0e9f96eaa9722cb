#include "report/grid-rules.h"

#include "core/narrowing.h"
#include "words/group-names.h"

#include <glib/gi18n.h>

static const double least_weight = 1e-9;

/* `range` is NULL for any two cards. */
static double live_weight(const CrdReport *report, CrdType type, const CrdRange *range)
{
    const CrdTypeCombos combos = crd_type_combos(type);
    double weight = 0;
    for (int i = 0; i < combos.length; i++)
        weight += report->hands->by_combo[combos.combos[i]].live *
                  (range ? range->weights[combos.combos[i]] : 1);
    return weight;
}

static bool some_stand_alone(const CrdRules *rules, CrdGroupRun run)
{
    bool found = false;
    for (int i = 0; i < run.length; i++)
        found |= rules->groups[run.first + i].alone;
    return found;
}

static void show_groups(CrdChart *grid, CrdMark *cell, const CrdReport *report,
                        const CrdRoundRange *played)
{
    const CrdRules *rules = report->scenario.players[report->view.question.player].rules;
    const CrdType type = (CrdType)cell->subject.holding.index;
    const bool only_alone = some_stand_alone(rules, played->run);
    g_autoptr(GString) words = g_string_new(NULL);
    for (int place = 0; place < played->run.length; place++) {
        const CrdGroup *group = &rules->groups[played->run.first + place];
        const double weight = live_weight(report, type, &played->groups[place]);
        if (weight <= 0 || (only_alone && !group->alone))
            continue;
        cell->range.groups[cell->range.n_groups].tone = crd_group_tone(group->colour);
        cell->range.groups[cell->range.n_groups++].fill =
            weight / report->hands->by_type[type].live;
        g_string_append_printf(words, "%s%s %s", words->len > 0 ? " · " : "",
                               crd_group_title(rules, group->round, place).text,
                               crd_format_number(weight).text);
    }
    if (cell->range.gone > 0)
        g_string_append_printf(
            words, "%s%s %s", words->len > 0 ? " · " : "", _("Taken away"),
            crd_format_number(cell->range.gone * report->hands->by_type[type].live).text);
    /* A cell has few details, and its page may want the last. */
    if (words->len > 0)
        cell->name = crd_chart_print(grid, report->view.concealment.on ? "%s" : "%s: %s",
                                     cell->label, words->str);
}

void crd_add_rules_legend(CrdChart *chart, const CrdReport *report)
{
    const CrdSeat seat = report->view.question.player;
    const CrdRules *rules = crd_rules_in_force(&report->scenario, seat);
    const int round = crd_scenario_round(&report->scenario);
    const CrdGroupRun run = crd_rules_groups_in(rules, round);
    const bool only_alone = some_stand_alone(rules, run);
    for (int place = 0; place < run.length; place++) {
        const CrdGroup *group = &rules->groups[run.first + place];
        if (group->alone || !only_alone)
            crd_chart_add_legend(chart, CRD_SWATCH_GROUP, crd_group_tone(group->colour),
                                 crd_group_title(rules, round, place).text);
    }
    const CrdWrittenRange *range = report->scenario.players[seat].range;
    if (range && range->is_narrowed)
        crd_chart_add_legend(chart, CRD_SWATCH_GONE, CRD_TONE_NEUTRAL, _("Taken away"));
}

void crd_grid_show_rules(CrdChart *grid, const CrdReport *report)
{
    const CrdScenario *scenario = &report->scenario;
    const CrdSeat seat = report->view.question.player;
    if (!crd_rules_in_force(scenario, seat))
        return;
    g_autofree CrdRoundRange *played =
        crd_range_in_round(scenario, seat, crd_scenario_round(scenario));
    const CrdWrittenRange *written = crd_range_as_written(scenario->players[seat].range);
    CRD_FOR_EACH_MARK (cell, grid) {
        const CrdType type = (CrdType)cell->subject.holding.index;
        const CrdHandTally *tally = &report->hands->by_type[type];
        if (tally->live <= 0)
            continue;
        const double gone =
            live_weight(report, type, written ? &written->range : NULL) - tally->in_range;
        cell->range.gone = gone > least_weight ? gone / tally->live : 0;
        /* Any two cards leave the grid blank, unless groups share them out. */
        if (played->run.length > 0)
            cell->range.fill = tally->in_range / tally->live;
        show_groups(grid, cell, report, played);
    }
    crd_add_rules_legend(grid, report);
}
