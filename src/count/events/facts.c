#include "count/events/facts.h"

/* What a fact may look at. */
typedef struct {
    CrdCombo combo;
    CrdOutcome outcome;
    CrdSeatSet winners;
} Evidence;

static int street_of(const CrdTest *test, const CrdScenario *scenario)
{
    return test->kind == CRD_TEST_HOLDS ? 0 : (int)crd_test_street(test, scenario);
}

/* `anyone` is true if one hand makes it so. That is not so of `not anyone`, or of two of them
 * joined. */
static int subject_of(const CrdTest *test, const CrdScenario *scenario)
{
    if (test->kind < CRD_TEST_HOLDS)
        return 0;
    const int who = test->kind == CRD_TEST_RESULT ? CRD_MAX_SEATS : test->seat;
    return who == CRD_ANYONE ? CRD_STANDS_ALONE
                             : 1 + who * (CRD_RIVER + 1) + street_of(test, scenario);
}

static bool passes(const CrdTest *test, const CrdScenario *scenario, Evidence evidence)
{
    if (test->parts) {
        const CrdTest *part = test->parts;
        while (part && passes(part, scenario, evidence) != (test->kind == CRD_TEST_ANY_OF))
            part = part->next;
        return (part != NULL) == (test->kind != CRD_TEST_ALL_OF);
    }
    if (test->kind == CRD_TEST_HOLDS)
        return test->combos->has[evidence.combo];
    if (test->kind == CRD_TEST_MAKES)
        return crd_hit_bars_pass(crd_test_bars(test, scenario->deck), evidence.outcome);
    return crd_test_passes_winners(test, scenario, evidence.winners);
}

static CrdFactSet facts_of(const CrdFacts *facts, CrdFactSet among, Evidence evidence)
{
    CrdFactSet set = 0;
    for (; among; among &= among - 1) {
        const CrdFact *fact = &facts->facts[crd_lowest_bit(among)];
        int value = fact->key == CRD_KEY_MADE ? evidence.outcome.made : evidence.outcome.category;
        if (fact->key == CRD_KEY_TYPE)
            value = crd_combo_type(evidence.combo);
        if (fact->test ? passes(fact->test, &facts->scenario, evidence) : value >> fact->digit & 1)
            set |= among & -among;
    }
    return set;
}

CrdFactSet crd_facts_of_combo(const CrdFacts *facts, CrdCombo combo)
{
    return facts_of(facts, facts->of_hands[0], (Evidence){.combo = combo});
}

CrdFactSet crd_facts_of_outcome(const CrdFacts *facts, CrdStreet street, CrdOutcome outcome)
{
    return facts_of(facts, facts->of_hands[street], (Evidence){.outcome = outcome});
}

static void add_fact(CrdFacts *facts, CrdFact fact, CrdSeatSet seats)
{
    const CrdFactSet bit = (CrdFactSet)1 << facts->n_facts;
    facts->facts[facts->n_facts++] = fact;
    if (fact.kind == CRD_FACT_OF_BOARD)
        facts->of_board |= bit;
    if (fact.kind == CRD_FACT_OF_HAND)
        facts->of_hands[fact.street] |= bit;
    for (; fact.kind == CRD_FACT_OF_HAND && seats; seats &= seats - 1)
        facts->of_seat[crd_lowest_bit(seats)] |= bit;
    if (fact.kind != CRD_FACT_OF_WINNERS)
        return;
    facts->showdowns |= 1U << fact.street;
    const CrdSeatSet live = crd_scenario_live_seats(&facts->scenario);
    for (unsigned winners = live; winners; winners = (winners - 1) & live)
        facts->by_winners[fact.street][winners] |=
            facts_of(facts, bit, (Evidence){.winners = winners});
}

static void add_test(CrdFacts *facts, const CrdTest *test)
{
    const CrdTest *leaf = crd_test_first_leaf(test);
    CrdFact fact = {CRD_FACT_OF_BOARD, test, .street = street_of(leaf, &facts->scenario)};
    if (leaf->kind >= CRD_TEST_HOLDS)
        fact.kind = leaf->kind == CRD_TEST_RESULT ? CRD_FACT_OF_WINNERS : CRD_FACT_OF_HAND;
    const CrdSeatSet seats = crd_test_scope(test, &facts->scenario).seats;
    add_fact(facts, fact, seats);
    if (leaf->kind != CRD_TEST_HOLDS || leaf->seat != CRD_ANYONE)
        facts->singled_out |= seats;
}

/* A key of the board or of the winners has a test for each digit: that its value is one with that
 * digit. */
static void add_digit(CrdFacts *facts, const CrdKey *key, int digit)
{
    if (key->kind >= CRD_KEY_MADE && key->kind != CRD_KEY_RESULT) {
        const int street = key->kind == CRD_KEY_TYPE ? 0 : (int)facts->scenario.street;
        add_fact(facts, (CrdFact){CRD_FACT_OF_HAND, NULL, key->kind, digit, street},
                 1U << key->seat);
        facts->singled_out |= 1U << key->seat;
        return;
    }
    static const CrdTestKind kinds[] = {[CRD_KEY_DIMENSION] = CRD_TEST_DIMENSION,
                                        [CRD_KEY_COUNT] = CRD_TEST_CARD_COUNT,
                                        [CRD_KEY_RESULT] = CRD_TEST_RESULT};
    CrdTest *test = crd_test_new(kinds[key->kind], (CrdSpan){0});
    test->dimension = key->kind == CRD_KEY_DIMENSION ? key->dimension : 0;
    test->seat = key->kind == CRD_KEY_RESULT ? (int)key->seat : 0;
    test->cards = key->cards;
    for (int value = 0; value < crd_key_n_values(key); value++)
        test->values |= (CrdValueSet)(value >> digit & 1) << value;
    g_ptr_array_add(facts->tests, test);
    add_test(facts, test);
}

static const CrdTest *root_of(const CrdFilter *event)
{
    return event ? event->root : NULL;
}

static void cut_into_facts(CrdFacts *facts)
{
    facts->tests = g_ptr_array_new_with_free_func((GDestroyNotify)crd_test_free);
    facts->event = crd_skeleton_new(root_of(facts->scenario.event), subject_of, &facts->scenario,
                                    facts->tests);
    facts->given = crd_skeleton_new(root_of(facts->scenario.given), subject_of, &facts->scenario,
                                    facts->tests);
    int *first = facts->first_digits;
    first[0] = (int)facts->tests->len;
    for (int i = 0; i < CRD_MOST_KEYS; i++)
        first[i + 1] = first[i] + crd_highest_bit(2 * facts->n_values[i] - 1);
    facts->are_too_many = first[CRD_MOST_KEYS] > CRD_MOST_FACTS;
    if (facts->are_too_many) {
        facts->singled_out = facts->scope.seats;
        return;
    }
    for (int i = 0; i < first[0]; i++)
        add_test(facts, facts->tests->pdata[i]);
    for (int i = 0; i < facts->keys.length; i++) {
        for (int digit = 0; digit < first[i + 1] - first[i]; digit++)
            add_digit(facts, &facts->keys.keys[i], digit);
    }
}

CrdFacts *crd_facts_new(const CrdScenario *scenario, const CrdKeyList *keys)
{
    g_assert(crd_scenario_can_be_counted(scenario));
    CrdFacts *facts = g_new0(CrdFacts, 1);
    facts->keys = *keys;
    facts->scope = crd_question_scope(scenario, keys);
    g_assert(facts->scope.seats < 1U << scenario->n_seats &&
             !(facts->scope.streets >> (CRD_FLOP - 1) & 1));
    facts->last = crd_highest_bit(facts->scope.streets | 1);

    /* No test follows the scenario's street if that is later, or it would be the last. */
    facts->scenario = *scenario;
    facts->scenario.street = CLAMP(facts->last, CRD_FLOP, (int)scenario->street);
    facts->scenario.dead |= crd_scenario_set_aside(&facts->scenario);
    facts->scenario = crd_scenario_in_play(&facts->scenario);

    facts->n_cells = CRD_CELLS_IN_ROW;
    for (int i = 0; i < CRD_MOST_KEYS; i++) {
        facts->n_values[i] = i < keys->length ? crd_key_n_values(&keys->keys[i]) : 1;
        facts->n_cells *= facts->n_values[i];
    }
    cut_into_facts(facts);
    return facts;
}

void crd_facts_free(CrdFacts *facts)
{
    crd_skeleton_free(facts->event);
    crd_skeleton_free(facts->given);
    g_ptr_array_unref(facts->tests);
    g_free(facts);
}

int crd_cell_of_deal(const CrdFacts *facts, const CrdDeal *deal)
{
    const CrdScenario *scenario = &facts->scenario;
    int row = 0;
    for (int i = 0; i < facts->keys.length; i++)
        row = row * facts->n_values[i] + crd_key_value(&facts->keys.keys[i], scenario, deal);
    return row * CRD_CELLS_IN_ROW +
           crd_test_holds(root_of(scenario->given), scenario, deal) * CRD_CELL_GIVEN +
           crd_test_holds(root_of(scenario->event), scenario, deal) * CRD_CELL_EVENT;
}
