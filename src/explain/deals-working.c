/* The working for all the deals of two seats. */
#include "explain/boards-terms.h"

#include <glib/gi18n.h>

/* The weight of the pairs of holdings that share no card. */
static double weigh_pairs(const CrdRange *yours, const CrdRange *theirs)
{
    long double all = 0;
    long double with_card[CRD_N_CARDS] = {0};
    for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
        const CrdHand hand = crd_combo_hand(combo);
        all += theirs->weights[combo];
        with_card[hand.first] += theirs->weights[combo];
        with_card[hand.second] += theirs->weights[combo];
    }
    long double pairs = 0;
    for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
        const CrdHand hand = crd_combo_hand(combo);
        pairs += yours->weights[combo] *
                 (all - with_card[hand.first] - with_card[hand.second] + theirs->weights[combo]);
    }
    return (double)pairs;
}

static void add_live_combos(CrdTerm *term, const CrdScenario *scenario, CrdSeat seat,
                            const char *words)
{
    CrdRange holdings;
    crd_scenario_holdings(scenario, seat, &holdings);
    long double weight = 0;
    for (int combo = 0; combo < CRD_N_COMBOS; combo++)
        weight += holdings.weights[combo];
    crd_term_add_enumerated(term, (double)weight, words);
}

void crd_add_pairs_of_hands(CrdTerm *term, const CrdScenario *scenario)
{
    CrdRange yours;
    CrdRange theirs;
    crd_scenario_holdings(scenario, CRD_YOU, &yours);
    crd_scenario_holdings(scenario, CRD_OPPONENT, &theirs);
    crd_term_add_enumerated(term, weigh_pairs(&yours, &theirs),
                            _("pairs of hands with no card twice"));
}

/* Whatever the players hold, equally many boards fit around it. */
void crd_add_all_deals(CrdDerivation *route, const CrdBoardsQuestion *question)
{
    const CrdScenario *scenario = &question->scenario;
    const CrdPlayer *you = &scenario->players[CRD_YOU];
    const CrdPlayer *opponent = &scenario->players[CRD_OPPONENT];
    const int you_take = you->range ? CRD_HOLE_CARDS - crd_count_bits(you->cards) : 0;
    const int they_take = CRD_HOLE_CARDS - crd_count_bits(opponent->cards);
    const int left = crd_count_bits(question->unseen) - you_take;

    CrdTerm *term = crd_route_add_term(route, false, NULL);
    if (you_take > 0 && opponent->range) {
        crd_add_pairs_of_hands(term, scenario);
    } else if (opponent->range) {
        add_live_combos(term, scenario, CRD_OPPONENT, _("the opponent’s live combos"));
    } else {
        if (you_take > 0)
            add_live_combos(term, scenario, CRD_YOU, _("your live combos"));
        crd_term_add_choices(term, left, they_take, 1, _("the opponent’s cards"));
    }
    crd_term_add_cards_left(term, left - they_take, question->to_come);
}
