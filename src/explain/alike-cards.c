#include "explain/alike-cards.h"

#include "core/binomial.h"

/* All the flops, which take a few milliseconds to try; and the room to note each one's answer. */
enum { MOST_TRIED = 22100, MOST_NUMBERED = 100000 };

bool crd_stages_pass(const CrdDealsWith *deals, const CrdKinds *kinds,
                     const CrdCardSet dealt[static CRD_MOST_STAGES])
{
    const CrdScenario *scenario = deals->scenario;
    CrdDeal deal = {0};
    for (unsigned rest = deals->scope.seats; rest; rest &= rest - 1)
        deal.hands[crd_lowest_bit(rest)] = scenario->players[crd_lowest_bit(rest)].cards;
    for (int size = 1; size <= CRD_RIVER; size++) {
        deal.boards[size] = deal.boards[size - 1];
        if (crd_board_slot_is_filled(&scenario->board, size - 1))
            deal.boards[size] |= crd_card_bit(scenario->board.order[size - 1]);
        for (int stage = 0; stage < kinds->n_stages; stage++)
            deal.boards[size] |= kinds->stages[stage].street == size ? dealt[stage] : 0;
    }
    for (int stage = 0; stage < kinds->n_stages; stage++)
        deal.hands[kinds->stages[stage].seat] |= kinds->stages[stage].street ? 0 : dealt[stage];
    return crd_test_holds(deals->test, scenario, &deal);
}

static bool cut(CrdKinds *kinds, CrdCardSet cards)
{
    for (int i = kinds->n_kinds - 1; i >= 0; i--) {
        if (!(kinds->kinds[i] & cards) || !(kinds->kinds[i] & ~cards))
            continue;
        if (kinds->n_kinds == CRD_MOST_KINDS)
            return false;
        kinds->kinds[kinds->n_kinds++] = kinds->kinds[i] & cards;
        kinds->kinds[i] &= ~cards;
    }
    return true;
}

static bool cut_by_dimension(CrdKinds *kinds, const CrdTest *test)
{
    const bool of_suits =
        test->dimension == CRD_DIM_SUIT || test->dimension == CRD_DIM_SUIT_PATTERN;
    const bool of_extreme = test->dimension == CRD_DIM_HIGH || test->dimension == CRD_DIM_LOW;
    bool serves = of_suits || of_extreme;
    for (int suit = 0; of_suits && suit < CRD_N_SUITS; suit++)
        serves &= cut(kinds, crd_cards_of_suit(suit));
    for (int rank = 1; of_extreme && rank < CRD_N_RANKS; rank++) {
        if ((test->values >> rank ^ test->values >> (rank - 1)) & 1)
            serves &= cut(kinds, ((1U << rank) - 1) * CRD_ALL_TWOS);
    }
    return serves;
}

static bool hold_alike(const CrdComboSet *combos, CrdCard one, CrdCard other, CrdCardSet deck)
{
    bool alike = true;
    for (deck &= ~crd_card_bit(one) & ~crd_card_bit(other); deck && alike;) {
        const CrdCardSet second = crd_card_bit(crd_cards_pop(&deck));
        alike = combos->has[crd_combo_of(second | crd_card_bit(one))] ==
                combos->has[crd_combo_of(second | crd_card_bit(other))];
    }
    return alike;
}

static bool cut_by_combos(CrdKinds *kinds, const CrdComboSet *combos, CrdCardSet deck)
{
    bool serves = true;
    for (CrdCardSet rest = deck; rest && serves;) {
        CrdCardSet alike = 0;
        for (CrdCardSet others = rest; others;) {
            const CrdCard other = crd_cards_pop(&others);
            alike |=
                hold_alike(combos, crd_lowest_bit(rest), other, deck) ? crd_card_bit(other) : 0;
        }
        serves = cut(kinds, alike);
        rest &= ~alike;
    }
    return serves;
}

/* False too for a test that does more than count the cards of some sets. */
static bool cut_by_test(CrdKinds *kinds, const CrdTest *test, CrdDeck deck)
{
    if (test->parts) {
        const CrdTest *part = test->parts;
        while (part && cut_by_test(kinds, part, deck))
            part = part->next;
        return !part;
    }
    if (test->kind == CRD_TEST_DIMENSION || crd_test_is_of_long_suits(test))
        return cut_by_dimension(kinds, test);
    if (test->kind == CRD_TEST_HOLDS)
        return cut_by_combos(kinds, test->combos, crd_deck_cards(deck));
    const CrdCardSet cards =
        test->kind == CRD_TEST_BRINGS_CARD ? test->cards : crd_test_counted_cards(test);
    return cards && cut(kinds, cards);
}

typedef struct {
    CrdCardSet dealt[CRD_MOST_STAGES];
} Dealt;

typedef struct {
    const CrdDealsWith *deals;
    const CrdKinds *kinds;
    int choices[CRD_N_CARDS + 1][CRD_BOARD_CARDS + 1]; /* C(n,k) */
    bool *passes;                                      /* by a deal's number */
    GArray *sides[2];                                  /* of Dealt, by whether it passes */
} Trial;

static int number_of(const Trial *trial, const Dealt *deal)
{
    int number = 0;
    for (int stage = 0; stage < trial->kinds->n_stages; stage++) {
        number *= trial->choices[CRD_N_CARDS][trial->kinds->stages[stage].n_cards];
        CrdCardSet rest = deal->dealt[stage];
        for (int place = 1; rest; place++)
            number += trial->choices[crd_cards_pop(&rest)][place];
    }
    return number;
}

/* The stage's next card is one of `higher`, and later stages take theirs from `left`. */
static void try_deals(Trial *trial, Dealt deal, int stage, CrdCardSet left, CrdCardSet higher)
{
    if (stage >= MIN(trial->kinds->n_stages, CRD_MOST_STAGES)) {
        const bool passes = crd_stages_pass(trial->deals, trial->kinds, deal.dealt);
        trial->passes[number_of(trial, &deal)] = passes;
        g_array_append_val(trial->sides[passes], deal);
    } else if (crd_count_bits(deal.dealt[stage]) == trial->kinds->stages[stage].n_cards) {
        try_deals(trial, deal, stage + 1, left, left);
    } else {
        for (const CrdCardSet before = deal.dealt[stage]; higher;) {
            const CrdCardSet card = crd_card_bit(crd_cards_pop(&higher));
            deal.dealt[stage] = before | card;
            try_deals(trial, deal, stage, left & ~card, higher);
        }
    }
}

/* Whether no deal's answer changes when the two cards change places. */
static bool are_alike(const Trial *trial, CrdCardSet two)
{
    const bool side = trial->sides[true]->len < trial->sides[false]->len;
    for (guint i = 0; i < trial->sides[side]->len; i++) {
        Dealt deal = g_array_index(trial->sides[side], Dealt, i);
        if (!((deal.dealt[0] | deal.dealt[1] | deal.dealt[2]) & two))
            continue;
        for (int stage = 0; stage < CRD_MOST_STAGES; stage++)
            deal.dealt[stage] ^= crd_count_bits(deal.dealt[stage] & two) == 1 ? two : 0;
        if (trial->passes[number_of(trial, &deal)] != side)
            return false;
    }
    return true;
}

static bool sort_cards(const Trial *trial, CrdCardSet cards, CrdKinds *kinds)
{
    for (kinds->n_kinds = 0; cards;) {
        const CrdCardSet card = crd_card_bit(crd_cards_pop(&cards));
        int kind = 0;
        while (kind < kinds->n_kinds &&
               !are_alike(trial, card | crd_card_bit(crd_lowest_bit(kinds->kinds[kind]))))
            kind++;
        if (kind == CRD_MOST_KINDS)
            return false;
        if (kind == kinds->n_kinds)
            kinds->kinds[kinds->n_kinds++] = 0;
        kinds->kinds[kind] |= card;
    }
    return true;
}

static bool find_by_trial(const CrdDealsWith *deals, CrdKinds *kinds)
{
    const CrdCardSet unseen = crd_scenario_unseen(deals->scenario);
    double n_deals = 1;
    double n_numbers = 1;
    for (int stage = 0, left = crd_count_bits(unseen); stage < kinds->n_stages; stage++) {
        n_deals *= (double)crd_binomial(left, kinds->stages[stage].n_cards);
        n_numbers *= (double)crd_binomial(CRD_N_CARDS, kinds->stages[stage].n_cards);
        left -= kinds->stages[stage].n_cards;
    }
    if (n_deals > MOST_TRIED || n_numbers > MOST_NUMBERED ||
        deals->scenario->draw > CRD_BOARD_CARDS)
        return false;
    g_autofree bool *passes = g_new0(bool, (size_t)n_numbers);
    g_autoptr(GArray) failing = g_array_new(FALSE, FALSE, sizeof(Dealt));
    g_autoptr(GArray) passing = g_array_new(FALSE, FALSE, sizeof(Dealt));
    Trial trial = {deals, kinds, .passes = passes, .sides = {failing, passing}};
    for (int n = 0; n <= CRD_N_CARDS; n++) {
        for (int k = 0; k <= CRD_BOARD_CARDS; k++)
            trial.choices[n][k] = (int)crd_binomial(n, k);
    }
    try_deals(&trial, (Dealt){0}, 0, unseen, unseen);
    return sort_cards(&trial, unseen, kinds);
}

bool crd_find_alike_cards(const CrdDealsWith *deals, CrdKinds *kinds)
{
    kinds->n_kinds = 1;
    kinds->kinds[0] = crd_scenario_unseen(deals->scenario);
    if (!deals->test || cut_by_test(kinds, deals->test, deals->scenario->deck))
        return true;
    /* The other dimensions of one board have formulas of their own. */
    const bool is_of_one_board = !crd_test_scope(deals->test, deals->scenario).seats &&
                                 crd_count_bits(deals->scope.streets) == 1;
    return !is_of_one_board && find_by_trial(deals, kinds);
}
