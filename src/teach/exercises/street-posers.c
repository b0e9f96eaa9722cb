/* The flop, the turn and the river, whose chances multiply. The text explains each of them. */
#include "teach/exercises/table-cards.h"
#include "words/numbers.h"

#include <glib/gi18n.h>

static const char *const suit_names[CRD_N_SUITS] = {"spades", "hearts", "diamonds", "clubs"};

static void ask(CrdExercise *exercise, CrdStreet street, CrdFigure event, const char *question)
{
    static const char *const still_to_come[] = {
        N_("The flop is three of the other 50 cards."),
        N_("The flop is three of the other 50 cards, and the turn is one more."),
        N_("The turn and then the river are two of the other 47 cards.")};
    exercise->asked = CRD_ASKED_CHANCE;
    exercise->scenario.street = street;
    exercise->text = crd_tell_table(&exercise->scenario, _(still_to_come[street - CRD_FLOP]));
    exercise->question = g_strdup(question);
    crd_pose_event(exercise, event.text, NULL);
}

static CrdSuit deal_suited(CrdScenario *scenario, CrdRandom *random)
{
    const CrdSuit suit = crd_random_below(random, CRD_N_SUITS);
    crd_scenario_set_cards(scenario, CRD_ROLE_HERO,
                           crd_pick_cards(random, crd_cards_of_suit(suit), CRD_HOLE_CARDS));
    return suit;
}

/* Returns the name of your suit. */
static const char *deal_suited_flop(CrdScenario *scenario, CrdRandom *random)
{
    const CrdSuit suit = deal_suited(scenario, random);
    const int n_suited = crd_pick_number(random, 0, CRD_FLOP);
    crd_deal_board(scenario, crd_cards_of_suit(suit), n_suited, random);
    crd_deal_board(scenario, ~crd_cards_of_suit(suit), CRD_FLOP - n_suited, random);
    return suit_names[suit];
}

static CrdFigure your_ranks(const CrdScenario *scenario)
{
    const CrdRankSet ranks = crd_cards_ranks(scenario->players[CRD_YOU].cards);
    const char high = crd_rank_letter(crd_highest_bit(ranks));
    const char low = crd_rank_letter(crd_lowest_bit(ranks));
    return high == low ? crd_figure("{%c}", high) : crd_figure("{%c %c}", high, low);
}

static void pose_both_streets(CrdExercise *exercise, CrdRandom *random)
{
    const char *suit = deal_suited_flop(&exercise->scenario, random);
    ask(exercise, CRD_RIVER, crd_figure("brings {%s} on turn and brings {%s} on river", suit, suit),
        _("What is the chance that both are of your suit?"));
}

static void pose_river_only(CrdExercise *exercise, CrdRandom *random)
{
    const char *suit = deal_suited_flop(&exercise->scenario, random);
    ask(exercise, CRD_RIVER,
        crd_figure("not brings {%s} on turn and brings {%s} on river", suit, suit),
        _("What is the chance that the turn is not of your suit, but the river is?"));
}

static void pose_either_street(CrdExercise *exercise, CrdRandom *random)
{
    crd_deal_playable(&exercise->scenario, CRD_YOU, random);
    crd_deal_board(&exercise->scenario,
                   crd_deck_cards(CRD_DECK_FULL) &
                       ~(crd_cards_ranks(exercise->scenario.players[CRD_YOU].cards) * CRD_ALL_TWOS),
                   CRD_FLOP, random);
    const CrdFigure ranks = your_ranks(&exercise->scenario);
    ask(exercise, CRD_RIVER,
        crd_figure("brings %s on turn or brings %s on river", ranks.text, ranks.text),
        _("What is the chance that at least one of the two has a rank that you hold?"));
}

static void pose_flop_and_turn(CrdExercise *exercise, CrdRandom *random)
{
    const char *suit = suit_names[deal_suited(&exercise->scenario, random)];
    const int n_suited = crd_pick_number(random, 1, CRD_FLOP);
    ask(exercise, CRD_TURN,
        crd_figure("%s = %d on flop and brings {%s} on turn", suit, n_suited, suit),
        crd_figure(ngettext("What is the chance that the flop has exactly %d card of your suit, "
                            "and the turn is another?",
                            "What is the chance that the flop has exactly %d cards of your suit, "
                            "and the turn is another?",
                            n_suited),
                   n_suited)
            .text);
}

static void pose_flop(CrdExercise *exercise, CrdRandom *random)
{
    crd_deal_playable(&exercise->scenario, CRD_YOU, random);
    ask(exercise, CRD_FLOP, crd_figure("count %s >= 1", your_ranks(&exercise->scenario).text),
        _("What is the chance that at least one of the three has a rank that you hold?"));
}

const CrdPoser crd_streets_posers[] = {pose_both_streets, pose_river_only,    pose_either_street,
                                       pose_flop,         pose_flop_and_turn, NULL};
