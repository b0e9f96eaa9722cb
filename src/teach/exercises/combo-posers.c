/* The combos that the known cards leave to the opponent. */
#include "core/strength.h"
#include "report/page.h"
#include "teach/exercises/table-cards.h"

#include <glib/gi18n.h>

/* Some starting hands, and their count as a formula of the cards that are left. */
typedef struct {
    CrdFigure range;
    CrdFigure formula;
} Hands;

static int n_left(const CrdScenario *scenario, CrdRank rank)
{
    return crd_count_bits(crd_scenario_unseen(scenario) & crd_cards_of_rank(rank));
}

static Hands pair_of(const CrdScenario *scenario, CrdRank rank)
{
    return (Hands){crd_figure("%c%c", crd_rank_letter(rank), crd_rank_letter(rank)),
                   crd_figure("C(%d,2)", n_left(scenario, rank))};
}

static Hands unpaired(const CrdScenario *scenario, CrdRankSet ranks)
{
    const CrdRank high = crd_highest_bit(ranks);
    const CrdRank low = crd_lowest_bit(ranks);
    return (Hands){crd_figure("%c%c", crd_rank_letter(high), crd_rank_letter(low)),
                   crd_figure("%d × %d", n_left(scenario, high), n_left(scenario, low))};
}

static Hands joined(Hands one, Hands other)
{
    return (Hands){crd_figure("%s,%s", one.range.text, other.range.text),
                   crd_figure("%s + %s", one.formula.text, other.formula.text)};
}

/* Your cards and a flop, with at least two cards of every rank left. */
static void deal(CrdScenario *scenario, CrdRandom *random)
{
    crd_deal_playable(scenario, CRD_YOU, random);
    for (int i = 0; i < CRD_FLOP; i++) {
        const CrdCardSet known = crd_deck_cards(scenario->deck) & ~crd_scenario_unseen(scenario);
        crd_deal_board(scenario, ~(crd_rank_counts_of(known).twice * CRD_ALL_TWOS), 1, random);
    }
}

/* One rank that is in sight, so that the known cards matter, and one of the high ones. */
static CrdRankSet pick_two_ranks(const CrdScenario *scenario, CrdRandom *random)
{
    const CrdRankSet known =
        crd_cards_ranks(scenario->board.cards | scenario->players[CRD_YOU].cards);
    const CrdRankSet broadway = CRD_ALL_RANKS & CRD_ALL_RANKS << CRD_TEN;
    const CrdRankSet first = (CrdRankSet)crd_pick_cards(random, known, 1);
    return first | (CrdRankSet)crd_pick_cards(random, (known | broadway) & ~first, 1);
}

static void ask(CrdExercise *exercise, Hands hands, const char *question)
{
    exercise->asked = CRD_ASKED_COUNT;
    exercise->view = crd_view_default(CRD_PAGE_HANDS);
    exercise->view.layout.working = false;
    exercise->text = crd_tell_table(&exercise->scenario, NULL);
    exercise->question = g_strdup(question);
    exercise->formula = g_strdup(hands.formula.text);
    crd_give_opponent(&exercise->scenario, hands.range.text);
}

static void ask_by_name(CrdExercise *exercise, Hands hands)
{
    ask(exercise, hands,
        crd_figure(_("How many combos of %s can your opponent have?"), hands.range.text).text);
}

static void pose_pair(CrdExercise *exercise, CrdRandom *random)
{
    CrdScenario *scenario = &exercise->scenario;
    deal(scenario, random);
    ask_by_name(exercise, pair_of(scenario, crd_highest_bit(pick_two_ranks(scenario, random))));
}

static void pose_unpaired(CrdExercise *exercise, CrdRandom *random)
{
    CrdScenario *scenario = &exercise->scenario;
    deal(scenario, random);
    ask_by_name(exercise, unpaired(scenario, pick_two_ranks(scenario, random)));
}

/* All the ways to take one card of each rank, less those in one suit. */
static void pose_offsuit(CrdExercise *exercise, CrdRandom *random)
{
    CrdScenario *scenario = &exercise->scenario;
    deal(scenario, random);
    const CrdRankSet ranks = pick_two_ranks(scenario, random);
    int n_suited = 0;
    for (int suit = 0; suit < CRD_N_SUITS; suit++)
        n_suited += (crd_cards_in_suit(crd_scenario_unseen(scenario), suit) & ranks) == ranks;
    const Hands all = unpaired(scenario, ranks);
    ask_by_name(exercise, (Hands){crd_figure("%so", all.range.text),
                                  crd_figure("%s − %d", all.formula.text, n_suited)});
}

static void pose_sets(CrdExercise *exercise, CrdRandom *random)
{
    CrdScenario *scenario = &exercise->scenario;
    /* How many of the flop's ranks you hold, each of which takes combos away. */
    const int n_held = crd_pick_number(random, 0, CRD_HOLE_CARDS);
    CrdRankSet flop = 0;
    do {
        *scenario = (CrdScenario)CRD_SCENARIO_INIT;
        deal(scenario, random);
        flop = crd_cards_ranks(scenario->board.cards);
    } while (crd_count_bits(flop) < CRD_FLOP ||
             crd_count_bits(flop & crd_cards_ranks(scenario->players[CRD_YOU].cards)) != n_held);
    Hands hands = pair_of(scenario, crd_card_rank(scenario->board.order[0]));
    for (int slot = 1; slot < CRD_FLOP; slot++)
        hands = joined(hands, pair_of(scenario, crd_card_rank(scenario->board.order[slot])));
    ask(exercise, hands,
        _("How many combos give your opponent a set: a pair in the hand, and a third on the "
          "flop?"));
}

static void pose_range(CrdExercise *exercise, CrdRandom *random)
{
    CrdScenario *scenario = &exercise->scenario;
    deal(scenario, random);
    const int lowest_pair = crd_pick_number(random, CRD_JACK, CRD_KING);
    const int lowest_kicker = crd_pick_number(random, CRD_QUEEN, CRD_KING);
    Hands hands = pair_of(scenario, CRD_ACE);
    for (int rank = CRD_KING; rank >= lowest_pair; rank--)
        hands = joined(hands, pair_of(scenario, rank));
    for (int rank = CRD_KING; rank >= lowest_kicker; rank--)
        hands = joined(hands, unpaired(scenario, 1U << CRD_ACE | 1U << rank));
    ask_by_name(exercise, hands);
}

const CrdPoser crd_combos_posers[] = {pose_pair, pose_unpaired, pose_offsuit,
                                      pose_sets, pose_range,    NULL};
