#include "pages/ask/controls/new-test.h"

#include "core/event-check.h"
#include "core/narrowing.h"
#include "count/events.h"
#include "notation/event-text.h"

CrdVerb crd_verb_of(const CrdTest *test)
{
    G_STATIC_ASSERT(CRD_VERB_MAKE + CRD_HITS_DRAW == CRD_VERB_DRAW);
    if (test->kind == CRD_TEST_HOLDS)
        return CRD_VERB_HOLD;
    if (test->kind == CRD_TEST_MAKES)
        return CRD_VERB_MAKE + crd_hit_bar(test->bar)->group;
    if (test->kind == CRD_TEST_RESULT)
        return CRD_VERB_RESULT + crd_lowest_bit(test->values);
    if (test->kind == CRD_TEST_DIMENSION || crd_test_is_of_long_suits(test))
        return test->word ? CRD_VERB_IS : CRD_VERB_DIMENSION + test->dimension;
    return crd_test_brings(test) ? CRD_VERB_BRING : CRD_VERB_COUNT;
}

static CrdTest *test_from(const char *text, CrdDeck deck)
{
    g_autoptr(CrdFilter) event = NULL;
    const bool reads =
        crd_read_event(text, &(CrdScenario)CRD_SCENARIO_OF(deck, CRD_RIVER), &event, NULL);
    g_assert(reads);
    return crd_test_copy(event->root);
}

/* The value of an ordinary board, which both decks have. */
static CrdTest *dimension_test(CrdDimension dimension, CrdStreet street, CrdDeck deck)
{
    const CrdCard cards[] = {crd_card(CRD_KING, CRD_SPADES), crd_card(CRD_NINE, CRD_SPADES),
                             crd_card(CRD_SIX, CRD_HEARTS), crd_card(CRD_JACK, CRD_DIAMONDS),
                             crd_card(CRD_NINE, CRD_HEARTS)};
    CrdCardSet board = 0;
    for (int i = 0; i < (int)street; i++)
        board |= crd_card_bit(cards[i]);
    CrdTest *test = crd_test_new(CRD_TEST_DIMENSION, (CrdSpan){0});
    test->dimension = dimension;
    test->values = 1U << crd_texture_of(board, deck).values[dimension];
    return test;
}

CrdTest *crd_usual_test(CrdVerb verb, CrdStreet street, CrdDeck deck)
{
    static const char *const texts[CRD_VERB_DIMENSION] = {"you hold {QQ+,AK}",
                                                          "you make top-pair+",
                                                          "you show two-pair+",
                                                          "you make flush-draw",
                                                          "you win",
                                                          "you tie",
                                                          "you lose",
                                                          "paired",
                                                          "has A",
                                                          "brings pair"};
    CrdTest *test = verb < CRD_VERB_DIMENSION
                        ? test_from(texts[verb], deck)
                        : dimension_test(verb - CRD_VERB_DIMENSION, street, deck);
    if (verb != CRD_VERB_HOLD)
        test->street = CLAMP(street, verb == CRD_VERB_BRING ? CRD_TURN : CRD_FLOP,
                             verb == CRD_VERB_DRAW ? CRD_TURN : CRD_RIVER);
    return test;
}

bool crd_draw_takes(CrdVerb verb, int draw)
{
    if (verb < CRD_VERB_IS || verb == CRD_VERB_BRING)
        return false;
    return !crd_draw_is_no_board(draw) || verb == CRD_VERB_COUNT ||
           verb == CRD_VERB_DIMENSION + CRD_DIM_SUIT ||
           verb == CRD_VERB_DIMENSION + CRD_DIM_SUIT_PATTERN;
}

CrdTest *crd_usual_test_of_draw(CrdVerb verb, const CrdScenario *scenario)
{
    CrdTest *test = crd_usual_test(verb, crd_scenario_as_draw(scenario).street, scenario->deck);
    test->street = 0;
    if (verb >= CRD_VERB_DIMENSION && crd_draw_is_no_board(scenario->draw)) {
        const bool is_longest = test->dimension == CRD_DIM_SUIT;
        test->kind = is_longest ? CRD_TEST_LONGEST_SUIT : CRD_TEST_SUIT_PATTERN;
        test->pattern = crd_suit_patterns(scenario->draw)->patterns[0];
        test->values =
            is_longest ? 1U << crd_suit_pattern_length(test->pattern, 0) : CRD_SAME_PATTERN;
    }
    return test;
}

/* Of the same verb about the same seat. `test` may be NULL. */
static bool has_the_like(const CrdTest *test, const CrdTest *wanted)
{
    bool found = test && !test->parts && crd_verb_of(test) == crd_verb_of(wanted) &&
                 test->seat == wanted->seat;
    for (const CrdTest *part = test ? test->parts : NULL; part && !found; part = part->next)
        found = has_the_like(part, wanted);
    return found;
}

static const CrdTest *root_of(const CrdFilter *event)
{
    return event ? event->root : NULL;
}

/* The last street that the question names, since a further one makes the count far longer. */
static CrdStreet street_to_ask_about(const CrdScenario *scenario)
{
    const CrdStreetSet named = crd_question_scope(scenario, &(CrdKeyList){0}).streets;
    if (named)
        return crd_highest_bit(named);
    const int known = crd_count_bits(scenario->board.cards);
    return known < CRD_FLOP ? CRD_FLOP : CRD_RIVER;
}

static bool leaves_a_deal(const CrdScenario *scenario, bool to_given, CrdEventEdit edit)
{
    CrdScenario trial = *scenario;
    CrdFilter **changed = to_given ? &trial.given : &trial.event;
    edit.at = root_of(*changed);
    g_autofree char *text = crd_event_text_edited(*changed, edit, trial.deck);
    g_autoptr(CrdFilter) event = NULL;
    if (!crd_read_event(text, &trial, &event, NULL))
        return false;
    *changed = event;
    const CrdEventCell both = {{CRD_EITHER, CRD_EITHER}, true, true};
    CrdDeal deal;
    return crd_event_check(trial.event, &trial, NULL) &&
           crd_event_check(trial.given, &trial, NULL) &&
           crd_event_check(trial.filter, &trial, NULL) &&
           crd_example_deal(&(CrdEventQuestion){.scenario = &trial}, both, &deal);
}

static bool counts_set(const CrdTest *test, CrdCardSet cards)
{
    bool found = test && crd_test_counted_cards(test) == cards;
    for (const CrdTest *part = test ? test->parts : NULL; part && !found; part = part->next)
        found = counts_set(part, cards);
    return found;
}

/* At least one of a set that the question does not count yet. */
static CrdTest *test_to_add_to_draw(const CrdScenario *scenario)
{
    const CrdCardSet sets[] = {crd_cards_of_rank(CRD_ACE), crd_cards_of_suit(CRD_HEARTS),
                               crd_cards_of_rank(CRD_KING), crd_cards_of_suit(CRD_SPADES)};
    CrdTest *test = crd_test_new(CRD_TEST_CARD_COUNT, (CrdSpan){0});
    test->values = CRD_ALL_COUNTS - 1;
    for (size_t i = 0; i < G_N_ELEMENTS(sets); i++) {
        test->cards = sets[i];
        if (!counts_set(root_of(scenario->event), sets[i]) &&
            !counts_set(root_of(scenario->given), sets[i]))
            break;
    }
    return test;
}

CrdTest *crd_test_to_add(const CrdScenario *scenario, bool to_given, CrdEditKind joiner)
{
    if (scenario->draw)
        return test_to_add_to_draw(scenario);
    /* The event is first of all about you, and the condition about the opponent. */
    static const CrdVerb common[] = {CRD_VERB_MAKE,   CRD_VERB_MAKE,
                                     CRD_VERB_COUNT,  CRD_VERB_IS,
                                     CRD_VERB_RESULT, CRD_VERB_RESULT + CRD_RESULT_LOSE};
    g_auto(CrdScenario) in_play = crd_scenario_narrowed(scenario);
    const CrdStreet street = street_to_ask_about(&in_play);
    for (size_t i = 0; i < G_N_ELEMENTS(common); i++) {
        g_autoptr(CrdTest) test = crd_usual_test(common[i], street, in_play.deck);
        if (test->kind == CRD_TEST_MAKES)
            test->seat = (i > 0) != to_given ? CRD_OPPONENT : CRD_YOU;
        if (has_the_like(root_of(in_play.event), test) ||
            has_the_like(root_of(in_play.given), test))
            continue;
        if (leaves_a_deal(&in_play, to_given, (CrdEventEdit){joiner, .with = test}))
            return g_steal_pointer(&test);
    }
    /* Next to no board fails this one. */
    CrdTest *any = test_from("aces <= 3", in_play.deck);
    any->street = (int)street;
    return any;
}
