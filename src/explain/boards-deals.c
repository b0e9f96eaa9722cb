/* All deals: whatever the players hold, equally many boards fit around it. */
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

static double weigh_range(const CrdRange *range)
{
    long double weight = 0;
    for (int combo = 0; combo < CRD_N_COMBOS; combo++)
        weight += range->weights[combo];
    return (double)weight;
}

void crd_term_add_pairs_of_hands(CrdTerm *term, const CrdScenario *scenario)
{
    CrdRange yours;
    CrdRange theirs;
    crd_scenario_holdings(scenario, CRD_YOU, &yours);
    crd_scenario_holdings(scenario, CRD_OPPONENT, &theirs);
    crd_term_add_enumerated(term, weigh_pairs(&yours, &theirs),
                            _("pairs of hands with no card twice"));
}

void crd_add_all_deals(CrdDerivation *route, const CrdBoardsQuestion *question)
{
    const CrdScenario *scenario = &question->scenario;
    CRD_ASSUME_TWO_SEATS();
    const CrdPlayer *you = &scenario->players[CRD_YOU];
    const CrdPlayer *opponent = &scenario->players[CRD_OPPONENT];
    const int you_take = you->range ? CRD_HOLE_CARDS - crd_count_bits(you->cards) : 0;
    const int they_take = CRD_HOLE_CARDS - crd_count_bits(opponent->cards);
    const int left = crd_count_bits(question->unseen) - you_take;
    CrdRange yours;
    CrdRange theirs;
    crd_scenario_holdings(scenario, CRD_YOU, &yours);
    crd_scenario_holdings(scenario, CRD_OPPONENT, &theirs);

    CrdTerm *term = crd_route_add_term(route, false, NULL);
    if (you_take > 0 && opponent->range) {
        crd_term_add_pairs_of_hands(term, scenario);
    } else if (opponent->range) {
        crd_term_add_enumerated(term, weigh_range(&theirs), _("the opponent’s live combos"));
    } else {
        if (you_take > 0)
            crd_term_add_enumerated(term, weigh_range(&yours), _("your live combos"));
        crd_term_add_choices(term, left, they_take, 1, _("the opponent’s cards"));
    }
    g_autofree char *words = g_strdup_printf(
        ngettext("%d of the %d card left", "%d of the %d cards left", left - they_take),
        question->to_come, left - they_take);
    crd_term_add_factor(term, crd_formula_choose(left - they_take, question->to_come), words);
}
