#include "core/event.h"

CrdKeyList crd_keys_for(CrdKeyList keys, const CrdScenario *scenario)
{
    for (int i = 0; i < keys.length; i++)
        keys.keys[i].draw = crd_draw_is_no_board(scenario->draw) ? scenario->draw : 0;
    return keys;
}

int crd_key_value_of_pattern(const CrdKey *key, CrdSuitPattern pattern)
{
    return key->dimension == CRD_DIM_SUIT ? crd_suit_pattern_length(pattern, 0) - 1
                                          : crd_suit_pattern_index(pattern);
}

int crd_key_n_values(const CrdKey *key)
{
    if (crd_key_is_of_long_suits(key))
        return key->dimension == CRD_DIM_SUIT ? CRD_N_RANKS : crd_suit_patterns(key->draw)->length;
    if (key->kind == CRD_KEY_COUNT && key->draw)
        return MIN(key->draw, crd_count_bits(key->cards)) + 1;
    static const int lengths[] = {[CRD_KEY_COUNT] = CRD_BOARD_CARDS + 1,
                                  [CRD_KEY_MADE] = CRD_N_MADE,
                                  [CRD_KEY_CATEGORY] = CRD_N_CATEGORIES,
                                  [CRD_KEY_TYPE] = CRD_N_TYPES,
                                  [CRD_KEY_RESULT] = CRD_N_RESULTS};
    return key->kind == CRD_KEY_DIMENSION ? crd_dimension_info(key->dimension)->n_values
                                          : lengths[key->kind];
}

bool crd_key_lists_equal(const CrdKeyList *a, const CrdKeyList *b)
{
    bool equal = a->length == b->length;
    for (int i = 0; equal && i < a->length; i++)
        equal = a->keys[i].kind == b->keys[i].kind && a->keys[i].seat == b->keys[i].seat &&
                a->keys[i].cards == b->keys[i].cards;
    return equal;
}

CrdSeatSet crd_test_subjects(const CrdTest *test, const CrdScenario *scenario)
{
    return test->seat == CRD_ANYONE ? crd_scenario_live_seats(scenario) & ~(1U << CRD_YOU)
                                    : 1U << test->seat;
}

static CrdEventScope joined(CrdEventScope a, CrdEventScope b)
{
    return (CrdEventScope){a.seats | b.seats, a.streets | b.streets};
}

CrdEventScope crd_test_scope(const CrdTest *test, const CrdScenario *scenario)
{
    CrdEventScope scope = {0};
    for (const CrdTest *part = test ? test->parts : NULL; part; part = part->next)
        scope = joined(scope, crd_test_scope(part, scenario));
    if (!test || test->parts)
        return scope;

    const CrdStreet street = crd_test_street(test, scenario);
    if (test->kind != CRD_TEST_HOLDS)
        scope.streets = 1U << street | (unsigned)crd_test_brings(test) << (street - 1);
    if (test->kind >= CRD_TEST_HOLDS)
        scope.seats = crd_test_subjects(test, scenario);
    if (test->kind == CRD_TEST_RESULT)
        scope.seats |= crd_scenario_live_seats(scenario);
    return scope;
}

CrdEventScope crd_key_scope(const CrdKey *key, const CrdScenario *scenario)
{
    CrdEventScope scope = {.streets = key->kind == CRD_KEY_TYPE ? 0 : 1U << scenario->street};
    if (key->kind >= CRD_KEY_MADE)
        scope.seats = 1U << key->seat;
    if (key->kind == CRD_KEY_RESULT)
        scope.seats |= crd_scenario_live_seats(scenario);
    return scope;
}

CrdStreetSet crd_scenario_streets(const CrdScenario *scenario)
{
    return 1U << scenario->street |
           crd_test_scope(scenario->filter ? scenario->filter->root : NULL, scenario).streets;
}

CrdStreet crd_scenario_next_street(const CrdScenario *scenario)
{
    const CrdStreetSet known = (2U << crd_count_bits(scenario->board.cards)) - 1;
    const CrdStreetSet open = crd_scenario_streets(scenario) & ~known;
    return open ? (CrdStreet)crd_lowest_bit(open) : scenario->street;
}

CrdEventScope crd_question_scope(const CrdScenario *scenario, const CrdKeyList *keys)
{
    CrdEventScope scope = {.seats = crd_scenario_seats_taking_part(scenario)};
    const CrdFilter *const events[] = {scenario->filter, scenario->event, scenario->given};
    for (size_t i = 0; i < G_N_ELEMENTS(events); i++)
        scope = joined(scope, crd_test_scope(events[i] ? events[i]->root : NULL, scenario));
    for (int i = 0; i < keys->length; i++)
        scope = joined(scope, crd_key_scope(&keys->keys[i], scenario));
    return scope;
}

CrdHitBars crd_test_bars(const CrdTest *test, CrdDeck deck)
{
    const CrdHitBars own = (CrdHitBars)1 << test->bar;
    if (!test->or_better)
        return own;
    /* A main bar is followed by its details, from the best down. */
    const CrdHitBars family = crd_hit_bar_family(test->bar);
    const int head = crd_lowest_bit(family);
    const CrdHitBars better = crd_hit_bars_or_better(head, deck) | (family & (own - 1));
    return own | (better & ~((CrdHitBars)1 << head));
}

static CrdResult result_among(CrdSeatSet winners, CrdSeat seat)
{
    if (!crd_seats_have(winners, seat))
        return CRD_RESULT_LOSE;
    return winners == 1U << seat ? CRD_RESULT_WIN : CRD_RESULT_TIE;
}

CrdSeatSet crd_deal_winners(const CrdDeal *deal, CrdStreet street, const CrdScenario *scenario)
{
    const CrdCardSet board = deal->boards[street];
    CrdStrength best = 0;
    CrdSeatSet winners = 0;
    for (unsigned rest = crd_scenario_live_seats(scenario); rest; rest &= rest - 1) {
        const CrdStrength strength =
            crd_strength(board | deal->hands[crd_lowest_bit(rest)], scenario->deck);
        winners = (strength > best ? 0 : winners) | (strength >= best ? rest & -rest : 0);
        best = MAX(best, strength);
    }
    return winners;
}

bool crd_test_passes_winners(const CrdTest *test, const CrdScenario *scenario, CrdSeatSet winners)
{
    bool passes = false;
    for (unsigned rest = crd_test_subjects(test, scenario); rest; rest &= rest - 1)
        passes |= test->values >> result_among(winners, crd_lowest_bit(rest)) & 1;
    return passes;
}

static bool holds_for_a_hand(const CrdTest *test, const CrdScenario *scenario, const CrdDeal *deal)
{
    const CrdCardSet board = deal->boards[crd_test_street(test, scenario)];
    const CrdHitBars bars = test->kind == CRD_TEST_MAKES ? crd_test_bars(test, scenario->deck) : 0;
    bool holds = false;
    for (unsigned rest = crd_test_subjects(test, scenario); rest && !holds; rest &= rest - 1) {
        const CrdCardSet hand = deal->hands[crd_lowest_bit(rest)];
        holds = test->kind == CRD_TEST_HOLDS
                    ? test->combos->has[crd_combo_of(hand)]
                    : crd_hit_bars_pass(bars, crd_outcome_of(hand, board, scenario->deck));
    }
    return holds;
}

static int value_in(CrdDimension dimension, CrdCardSet cards, CrdDeck deck)
{
    const CrdBoard board = crd_board_of(cards, deck);
    return crd_dimension_info(dimension)->measure(&board);
}

bool crd_test_holds(const CrdTest *test, const CrdScenario *scenario, const CrdDeal *deal)
{
    if (!test)
        return true;
    const CrdStreet street = crd_test_street(test, scenario);
    const CrdCardSet board = deal->boards[street];
    const CrdCardSet before = deal->boards[street - 1];
    switch (test->kind) {
    case CRD_TEST_ALL_OF:
    case CRD_TEST_ANY_OF:
        for (const CrdTest *part = test->parts; part; part = part->next) {
            if (crd_test_holds(part, scenario, deal) == (test->kind == CRD_TEST_ANY_OF))
                return test->kind == CRD_TEST_ANY_OF;
        }
        return test->kind == CRD_TEST_ALL_OF;
    case CRD_TEST_NOT:
        return !crd_test_holds(test->parts, scenario, deal);
    case CRD_TEST_DIMENSION:
        return test->values >> value_in(test->dimension, board, scenario->deck) & 1;
    case CRD_TEST_SUIT_COUNT:
    case CRD_TEST_HAS_RANK:
    case CRD_TEST_HAS_CARD:
    case CRD_TEST_CARD_COUNT:
        return crd_test_passing_counts(test) >>
                   crd_count_bits(board & crd_test_counted_cards(test)) &
               1;
    case CRD_TEST_LONGEST_SUIT:
    case CRD_TEST_SUIT_PATTERN:
        return crd_test_passes_pattern(test, crd_suit_pattern_of(board));
    case CRD_TEST_BRINGS_CARD:
        return (board ^ before) & test->cards;
    case CRD_TEST_BRINGS_PAIR:
        return crd_cards_ranks(board) == crd_cards_ranks(before);
    case CRD_TEST_BRINGS_OVERCARD:
        return crd_cards_ranks(board ^ before) > crd_cards_ranks(before);
    case CRD_TEST_RESULT:
        return crd_test_passes_winners(test, scenario, crd_deal_winners(deal, street, scenario));
    case CRD_TEST_HOLDS:
    case CRD_TEST_MAKES:
        break;
    }
    return holds_for_a_hand(test, scenario, deal);
}

int crd_key_value(const CrdKey *key, const CrdScenario *scenario, const CrdDeal *deal)
{
    const CrdCardSet board = deal->boards[scenario->street];
    if (crd_key_is_of_long_suits(key))
        return crd_key_value_of_pattern(key, crd_suit_pattern_of(board));
    if (key->kind == CRD_KEY_DIMENSION)
        return value_in(key->dimension, board, scenario->deck);
    if (key->kind == CRD_KEY_COUNT)
        return crd_count_bits(board & key->cards);
    if (key->kind == CRD_KEY_TYPE)
        return crd_combo_type(crd_combo_of(deal->hands[key->seat]));
    if (key->kind == CRD_KEY_RESULT)
        return result_among(crd_deal_winners(deal, scenario->street, scenario), key->seat);
    const CrdOutcome outcome = crd_outcome_of(deal->hands[key->seat], board, scenario->deck);
    return key->kind == CRD_KEY_MADE ? outcome.made : outcome.category;
}
