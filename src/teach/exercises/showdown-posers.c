/* Outs and equity. */
#include "core/strength.h"
#include "notation/card-text.h"
#include "report/page.h"
#include "teach/exercises/table-cards.h"

#include <glib/gi18n.h>

enum { FEWEST_OUTS = 4 }; /* of a draw worth asking about */

static CrdStrength strength_of(const CrdScenario *scenario, CrdSeat seat, CrdCardSet more)
{
    return crd_strength(scenario->players[seat].cards | scenario->board.cards | more,
                        scenario->deck);
}

static bool is_ahead(const CrdScenario *scenario, CrdSeat seat, CrdCardSet more)
{
    const CrdSeat other = seat == CRD_YOU ? CRD_OPPONENT : CRD_YOU;
    return strength_of(scenario, seat, more) > strength_of(scenario, other, more);
}

static bool has_straight_or_better(const CrdScenario *scenario, CrdSeat seat, CrdCardSet more)
{
    return crd_strength_category(strength_of(scenario, seat, more), scenario->deck) >=
           CRD_CATEGORY_STRAIGHT;
}

typedef bool (*Goal)(const CrdScenario *scenario, CrdSeat seat, CrdCardSet more);

static CrdCardSet outs_of(const CrdScenario *scenario, CrdSeat seat, Goal goal)
{
    CrdCardSet outs = 0;
    for (CrdCardSet rest = crd_scenario_unseen(scenario); rest;) {
        const CrdCardSet card = crd_card_bit(crd_cards_pop(&rest));
        outs |= goal(scenario, seat, card) ? card : 0;
    }
    return outs;
}

/* Two hands on a board, of which the seat's is behind, but has outs. Returns those. */
static CrdCardSet deal_chase(CrdScenario *scenario, CrdSeat seat, CrdStreet street,
                             CrdRandom *random)
{
    /* Most chases have six outs, so a larger number is asked for now and then. */
    const int fewest = crd_pick_number(random, FEWEST_OUTS, 3 * FEWEST_OUTS);
    for (;;) {
        *scenario = (CrdScenario)CRD_SCENARIO_INIT;
        crd_deal_playable(scenario, CRD_YOU, random);
        crd_deal_playable(scenario, CRD_OPPONENT, random);
        crd_deal_board(scenario, crd_deck_cards(scenario->deck), (int)street, random);
        const bool is_behind = is_ahead(scenario, seat == CRD_YOU ? CRD_OPPONENT : CRD_YOU, 0);
        const CrdCardSet outs = is_behind ? outs_of(scenario, seat, is_ahead) : 0;
        if (crd_count_bits(outs) >= fewest)
            return outs;
    }
}

/* With no more than a pair, so that one card can make nothing better than a straight or a flush. */
static CrdCardSet deal_draw(CrdScenario *scenario, CrdRandom *random)
{
    const int fewest = crd_pick_number(random, 2, 3 * FEWEST_OUTS);
    for (;;) {
        *scenario = (CrdScenario)CRD_SCENARIO_INIT;
        crd_deal_playable(scenario, CRD_YOU, random);
        crd_deal_board(scenario, crd_deck_cards(scenario->deck), CRD_FLOP, random);
        const CrdCategory made =
            crd_strength_category(strength_of(scenario, CRD_YOU, 0), scenario->deck);
        const CrdCardSet outs = outs_of(scenario, CRD_YOU, has_straight_or_better);
        if (made <= CRD_CATEGORY_ONE_PAIR && crd_count_bits(outs) >= fewest)
            return outs;
    }
}

static void ask_for_outs(CrdExercise *exercise, CrdCardSet outs, const char *event,
                         const char *question)
{
    g_autofree char *cards = crd_write_card_symbols(outs);
    exercise->asked = CRD_ASKED_COUNT;
    exercise->payoff = crd_chart_id(CRD_CHART_CARDS);
    exercise->text = crd_tell_table(&exercise->scenario, NULL);
    exercise->question = g_strdup(question);
    exercise->working = g_strdup_printf(_("The outs are %s."), cards);
    crd_pose_event(exercise, event, NULL);
}

static void pose_outs_to_a_draw(CrdExercise *exercise, CrdRandom *random)
{
    const CrdCardSet outs = deal_draw(&exercise->scenario, random);
    exercise->scenario.street = CRD_TURN;
    ask_for_outs(exercise, outs, "you show straight+",
                 _("How many of the 47 turn cards give you a straight or a flush?"));
}

static void pose_outs_to_win(CrdExercise *exercise, CrdRandom *random)
{
    const CrdCardSet outs = deal_chase(&exercise->scenario, CRD_YOU, CRD_TURN, random);
    ask_for_outs(exercise, outs, "you win",
                 _("How many of the 44 river cards win you the whole pot?"));
}

static void pose_chance_of_an_out(CrdExercise *exercise, CrdRandom *random)
{
    CrdCard outs[CRD_N_CARDS];
    const int n_outs = crd_cards_list(deal_draw(&exercise->scenario, random), outs);
    g_autoptr(GString) event = g_string_new("count {");
    for (int i = 0; i < n_outs; i++)
        g_string_append_printf(event, "%s%s", i > 0 ? " " : "", crd_card_name(outs[i]).text);
    g_autofree char *more = g_strdup_printf(
        ngettext("Of the other 47 cards, %d is an out to a straight or a flush.",
                 "Of the other 47 cards, %d are outs to a straight or a flush.", n_outs),
        n_outs);
    exercise->asked = CRD_ASKED_CHANCE;
    exercise->text = crd_tell_table(&exercise->scenario, more);
    exercise->question =
        g_strdup(_("What is the chance that at least one of them comes on the turn or the river?"));
    crd_pose_event(exercise, g_string_append(event, "} >= 1")->str, NULL);
}

const CrdPoser crd_outs_posers[] = {pose_outs_to_a_draw, pose_outs_to_win, pose_chance_of_an_out,
                                    NULL};

static void ask_for_equity(CrdExercise *exercise, const char *more)
{
    exercise->asked = CRD_ASKED_EQUITY;
    exercise->view = crd_view_default(CRD_PAGE_EQUITY);
    exercise->text = crd_tell_table(&exercise->scenario, more);
    exercise->question = g_strdup(_("Guess your equity: your share of the pot, on average."));
}

static void ask_against_a_range(CrdExercise *exercise, CrdRandom *random)
{
    static const char *const ranges[] = {"QQ+,AK", "TT+,AQ+", "77+,ATs+,KQs,AJo+",
                                         "22+,A2s+,KTs+,QTs+,JTs,ATo+,KJo+"};
    const char *range = ranges[crd_random_below(random, G_N_ELEMENTS(ranges))];
    g_autofree char *more = g_strdup_printf(_("Your opponent has one of %s."), range);
    crd_give_opponent(&exercise->scenario, range);
    ask_for_equity(exercise, more);
}

static void pose_before_the_flop(CrdExercise *exercise, CrdRandom *random)
{
    crd_deal_playable(&exercise->scenario, CRD_YOU, random);
    crd_deal_playable(&exercise->scenario, CRD_OPPONENT, random);
    ask_for_equity(exercise, NULL);
}

static void pose_on_the_flop(CrdExercise *exercise, CrdRandom *random)
{
    deal_chase(&exercise->scenario, crd_random_below(random, CRD_MIN_SEATS), CRD_FLOP, random);
    ask_for_equity(exercise, NULL);
}

static void pose_against_a_range(CrdExercise *exercise, CrdRandom *random)
{
    crd_deal_playable(&exercise->scenario, CRD_YOU, random);
    ask_against_a_range(exercise, random);
}

static void pose_draw_against_a_range(CrdExercise *exercise, CrdRandom *random)
{
    deal_draw(&exercise->scenario, random);
    ask_against_a_range(exercise, random);
}

const CrdPoser crd_equity_posers[] = {pose_before_the_flop, pose_on_the_flop, pose_against_a_range,
                                      pose_draw_against_a_range, NULL};
