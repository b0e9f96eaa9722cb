#include "core/narrowing.h"
#include "report/pot/pot-rows.h"
#include "words/scenario-words.h"

#include <glib/gi18n.h>

/* The live combos of the seat in view, as the groups of the present round share them out. */
typedef struct {
    int round;
    double all;
    double going_on;
    bool some_stop;
    int n_groups; /* that go on */
    const CrdGroup *groups[CRD_MOST_GROUPS];
    int places[CRD_MOST_GROUPS];
    double combos[CRD_MOST_GROUPS];
    double grouped;
} Parts;

static double live_combos(CrdRange *range, const CrdScenario *scenario, CrdSeat seat)
{
    crd_range_keep_holding(range, scenario->players[seat].cards);
    crd_range_keep_within(range, crd_scenario_open_to(scenario, seat));
    long double sum = 0;
    for (int combo = 0; combo < CRD_N_COMBOS; combo++)
        sum += range->weights[combo];
    return (double)sum;
}

static Parts parts_of(const CrdScenario *scenario, CrdSeat seat)
{
    const CrdPlayer *player = &scenario->players[seat];
    Parts parts = {.round = crd_scenario_round(scenario)};
    if (!player->rules || crd_player_has_both_cards(player))
        return parts;
    g_autofree CrdRoundRange *played = crd_range_in_round(scenario, seat, parts.round);
    parts.all = live_combos(&played->range, scenario, seat);
    parts.going_on = live_combos(&played->going_on, scenario, seat);
    for (int i = 0; i < played->run.length; i++) {
        const CrdGroup *group = &player->rules->groups[played->run.first + i];
        parts.some_stop |= !group->goes_on;
        if (!group->goes_on)
            continue;
        parts.groups[parts.n_groups] = group;
        parts.places[parts.n_groups] = i;
        parts.combos[parts.n_groups] = live_combos(&played->groups[i], scenario, seat);
        parts.grouped += parts.combos[parts.n_groups++];
    }
    return parts;
}

static void give_combos(CrdChart *chart, CrdMark *mark, CrdShare combos, CrdTone tone)
{
    crd_pot_give_share(mark, combos, tone);
    mark->hint = crd_chart_print(chart, _("%s of %s"), crd_format_part(combos).text,
                                 crd_format_count(combos.whole).text);
    crd_mark_add_detail(mark, N_("Combos"), crd_text_datum(mark->hint));
}

static const char *going_on_label(int round)
{
    if (round == CRD_PREFLOP)
        return _("Goes on to the flop");
    if (round == CRD_RIVER)
        return _("Goes on to the showdown");
    return round == CRD_FLOP ? _("Goes on to the turn") : _("Goes on to the river");
}

/* Only the user knows which group is the bluffs, so each stands against that share. Among other
 * charts there is room for one: the second, as in the groups' ratio. */
static void add_groups(CrdChart *chart, const Parts *parts, CrdShare bluffs,
                       const CrdReport *report)
{
    const bool shows_all =
        crd_report_shows_alone(report, CRD_CHART_POT) || report->view.layout.table_only;
    for (int i = shows_all ? 0 : 1; i < (shows_all ? parts->n_groups : 2); i++) {
        CrdMark *mark = crd_pot_add_row(chart, crd_figure("group-%d", parts->places[i] + 1).text,
                                        CRD_POT_COMBOS, parts->groups[i]->name);
        give_combos(chart, mark, crd_share(parts->combos[i], parts->grouped),
                    crd_group_tone(parts->groups[i]->colour));
        crd_pot_set_against(mark, bluffs, report);
    }
    if (shows_all)
        chart->remark = _("A group’s share is of the groups that go on.");
}

void crd_report_add_defence_odds(CrdReport *report, const char *hands, CrdPlace place)
{
    if (!crd_scenario_has_stakes(&report->scenario))
        return;
    const CrdSeat seat = report->view.question.player;
    const CrdStakes stakes = crd_report_stakes(report);
    const Parts parts = parts_of(&report->scenario, seat);
    CrdChart *chart = crd_report_add_pot_chart(report, place);
    const CrdSeatPhrase title = {_("Pot odds, for you"), _("Pot odds, for the opponent"),
                                 _("Pot odds, for %s")};
    chart->title =
        crd_chart_keep(chart, crd_seat_phrase(&report->scenario, seat, title, NULL).text);
    const CrdShare defence = crd_pot_give_demand(
        chart, crd_pot_add_row(chart, "defence", CRD_POT_DEFENCE, _("Share that must defend")),
        stakes.pot, crd_pot_after_bet(stakes));
    if (parts.some_stop && parts.all > 0) {
        CrdMark *mark = crd_pot_add_row(chart, CRD_POT_GOING_ON_KEY, CRD_POT_COMBOS,
                                        going_on_label(parts.round));
        give_combos(chart, mark, crd_share(parts.going_on, parts.all), crd_seat_tone(seat));
        crd_pot_set_against(mark, defence, report);
    }
    if (!parts.some_stop || report->selection) {
        g_autofree char *label = crd_capitalised(hands);
        CrdMark *mark = crd_pot_add_row(chart, "hands", CRD_POT_HEADLINE, label);
        crd_pot_give_share(mark, report->caption.share, crd_seat_tone(seat));
        crd_pot_set_against(mark, defence, report);
    }
    const CrdShare bluffs = crd_pot_give_demand(
        chart, crd_pot_add_row(chart, "bluffs", CRD_POT_BLUFFS, _("Bluffs in a balanced bet")),
        stakes.bet, crd_pot_after_calls(stakes));
    if (parts.n_groups > 1 && parts.grouped > 0)
        add_groups(chart, &parts, bluffs, report);
    if (crd_count_bits(crd_scenario_live_seats(&report->scenario)) > CRD_MIN_SEATS)
        chart->remark =
            crd_chart_print(chart, "%s%s%s", _("For a bet against one player."),
                            chart->remark ? " " : "", chart->remark ? chart->remark : "");

    crd_chart_add_legend(chart, CRD_SWATCH_MARKER, CRD_TONE_SAMPLE, _("what the pot odds ask for"));
    chart->caption = crd_caption_new(report, report->caption.question, CRD_MEASURE_EQUITY, defence);
    chart->caption.headline =
        crd_report_print(report, _("of a range must defend, and a balanced bet has %s bluffs"),
                         crd_format_percent(bluffs).text);
}
