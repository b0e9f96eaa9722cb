#include "pages/ask/controls/chip-choices.h"

#include "core/event-check.h"
#include "notation/event-names.h"
#include "notation/event-tokens.h"
#include "pages/ask/controls/chip-words.h"
#include "pages/ask/controls/new-test.h"
#include "words/filter-words.h"
#include "words/key-words.h"
#include "words/scenario-words.h"

#include <glib/gi18n.h>

typedef struct {
    GArray *choices;
    const CrdScenario *scenario;
    CrdTest test; /* the chip's, as a count of cards if it is one. It borrows */
} Offer;

static void choice_clear(CrdChipChoice *choice)
{
    g_free(choice->heading);
    g_free(choice->label);
    g_free(choice->name);
    crd_test_free(choice->test);
}

static Offer offer_new(const CrdScenario *scenario)
{
    const Offer offer = {g_array_new(FALSE, FALSE, sizeof(CrdChipChoice)), .scenario = scenario};
    g_array_set_clear_func(offer.choices, (GDestroyNotify)choice_clear);
    return offer;
}

static CrdChipChoice *add(const Offer *offer, const char *heading, const char *label, bool chosen)
{
    const CrdChipChoice choice = {g_strdup(heading), g_strdup(label), g_strdup(label),
                                  .chosen = chosen};
    g_array_append_val(offer->choices, choice);
    return &g_array_index(offer->choices, CrdChipChoice, offer->choices->len - 1);
}

static void add_command(const Offer *offer, const char *label, CrdEditKind edit)
{
    add(offer, NULL, label, false)->edit = edit;
}

/* What is chosen already leaves the test as it is. */
static CrdChipChoice *add_test(const Offer *offer, const char *heading, const char *label,
                               bool chosen, const CrdTest *test)
{
    CrdChipChoice *choice = add(offer, heading, label, chosen);
    choice->test = crd_test_copy(chosen ? &offer->test : test);
    return choice;
}

static bool can_name(const CrdScenario *scenario, int seat, bool asks_result)
{
    return !asks_result || seat < 0 || !scenario->players[seat].folded;
}

static void offer_whom(const Offer *offer)
{
    const CrdScenario *scenario = offer->scenario;
    const CrdTest *old = &offer->test;
    const CrdStreet street =
        old->kind == CRD_TEST_HOLDS ? CRD_FLOP : crd_test_street(old, scenario);
    for (int i = 0; i < scenario->n_seats + 2 && !scenario->draw; i++) {
        const int who = i < scenario->n_seats ? i : CRD_ANYONE - (i - scenario->n_seats);
        const CrdVerb verb = who == CRD_THE_BOARD ? CRD_VERB_IS : CRD_VERB_MAKE;
        g_autoptr(CrdTest) test = who != CRD_THE_BOARD && crd_test_is_of_seat(old)
                                      ? crd_test_copy(old)
                                      : crd_usual_test(verb, street, scenario->deck);
        test->seat = who == CRD_THE_BOARD ? 0 : who;
        if (can_name(scenario, who, test->kind == CRD_TEST_RESULT))
            add_test(offer, "", crd_who_words(who, scenario).text, who == crd_who_of(old), test);
    }
}

static CrdFigure verb_label(CrdVerb verb, const CrdTest *test, const CrdScenario *scenario)
{
    /* TRANSLATORS: %s is the chip's verb, such as “makes”. */
    static const char *const forms[CRD_VERB_DIMENSION] = {
        [CRD_VERB_HOLD] = N_("%s a starting hand…"),
        [CRD_VERB_MAKE] = N_("%s a hand with the hole cards…"),
        [CRD_VERB_SHOW] = N_("%s a hand as the best five cards…"),
        [CRD_VERB_DRAW] = N_("%s a draw…"),
        [CRD_VERB_IS] = N_("%s paired, flushy, rainbow…"),
        [CRD_VERB_COUNT] = N_("%s certain cards…"),
        [CRD_VERB_BRING] = N_("%s a certain turn or river…")};
    if (verb >= CRD_VERB_DIMENSION)
        return crd_key_words(&(CrdKey){CRD_KEY_DIMENSION, .dimension = test->dimension}, scenario);
    return crd_figure(forms[verb] ? _(forms[verb]) : "%s", crd_verb_words(test, scenario).text);
}

static void offer_verbs(const Offer *offer)
{
    const CrdScenario *scenario = offer->scenario;
    const CrdTest *old = &offer->test;
    const bool of_seat = crd_test_is_of_seat(old);
    const CrdVerb end = of_seat ? CRD_VERB_IS : CRD_N_VERBS;
    for (CrdVerb verb = of_seat ? CRD_VERB_HOLD : CRD_VERB_IS; verb < end; verb++) {
        if (scenario->draw && !crd_draw_takes(verb, scenario->draw))
            continue;
        g_autoptr(CrdTest) test =
            scenario->draw
                ? crd_usual_test_of_draw(verb, scenario)
                : crd_usual_test(
                      verb, old->kind == CRD_TEST_HOLDS ? CRD_FLOP : crd_test_street(old, scenario),
                      scenario->deck);
        test->seat = old->seat;
        /* TRANSLATORS: the heading of the board's dimensions, such as “Highest card”. */
        const char *heading = verb >= CRD_VERB_DIMENSION ? _("has, by its…") : "";
        if (can_name(scenario, test->seat, test->kind == CRD_TEST_RESULT))
            add_test(offer, heading, verb_label(verb, test, scenario).text,
                     verb == crd_verb_of(old), test);
    }
}

static void add_what(const Offer *offer, const char *heading, const CrdTest *test)
{
    add_test(offer, heading, crd_what_words(test, offer->scenario).text,
             crd_tests_alike(test, &offer->test, offer->scenario->deck), test);
}

static void offer_hands(const Offer *offer)
{
    const CrdDeck deck = offer->scenario->deck;
    int bars[CRD_MOST_HIT_BARS];
    const int length = crd_hit_bars_in_order(crd_hit_bar(offer->test.bar)->group, deck, bars);
    CrdTest test = offer->test;
    test.or_better = true;
    for (int i = 0; i < length; i++) {
        test.bar = bars[i];
        if (crd_count_bits(crd_hit_bars_or_better(test.bar, deck)) > 1 &&
            !g_str_equal(crd_hit_bar(test.bar)->name, "nothing"))
            add_what(offer, _("At least"), &test);
    }
    test.or_better = false;
    for (int details = 0; details < 2; details++) {
        for (int i = 0; i < length; i++) {
            test.bar = bars[i];
            if ((crd_hit_bar(test.bar)->detail != 0) == details)
                add_what(offer, details ? _("In detail") : _("Exactly"), &test);
        }
    }
}

static CrdCountSet possible_values(const CrdTest *test, const CrdScenario *scenario)
{
    const CrdScenario dealt = scenario->draw ? crd_scenario_as_draw(scenario) : *scenario;
    if (test->kind == CRD_TEST_DIMENSION)
        return crd_dimension_values_on(test->dimension, dealt.deck, crd_test_street(test, &dealt));
    if (!scenario->draw)
        return CRD_BOARD_COUNTS;
    const int size =
        test->kind == CRD_TEST_LONGEST_SUIT ? CRD_N_RANKS : crd_count_bits(test->cards);
    return ((CrdCountSet)2 << MIN(size, scenario->draw)) - 1;
}

static void offer_patterns(const Offer *offer)
{
    const CrdSuitPatternList *list = crd_suit_patterns(offer->scenario->draw);
    CrdTest test = offer->test;
    for (int i = 0; i < list->length; i++) {
        test.pattern = list->patterns[i];
        add_test(offer, "", crd_suit_pattern_name(test.pattern).text,
                 test.pattern == offer->test.pattern, &test);
    }
}

/* A column for each comparison, without the sets that are everything, or one value again. */
static void offer_values(const Offer *offer)
{
    static const struct {
        const char *heading;
        CrdOrderingSet outcomes;
    } columns[] = {{N_("Exactly"), CRD_EQUAL},
                   {N_("At least"), CRD_GREATER | CRD_EQUAL},
                   {N_("At most"), CRD_LESS | CRD_EQUAL},
                   {N_("All but"), CRD_LESS | CRD_GREATER}};
    const CrdScenario *scenario = offer->scenario;
    CrdTest test = offer->test;
    const bool counts = test.kind != CRD_TEST_DIMENSION;
    const CrdCountSet all = counts ? CRD_ALL_COUNTS : crd_dimension_all_values(test.dimension);
    const CrdCountSet possible = possible_values(&test, scenario);
    const bool ordered = counts || crd_dimension_info(test.dimension)->ordered;
    for (size_t i = 0; i < G_N_ELEMENTS(columns); i++) {
        const bool has_order = columns[i].outcomes != CRD_EQUAL && columns[i].outcomes & CRD_EQUAL;
        for (CrdCountSet rest = has_order && !ordered ? 0 : possible; rest; rest &= rest - 1) {
            const int value = crd_lowest_bit(rest);
            const bool at_end = value == crd_lowest_bit(possible) || crd_count_bits(rest) == 1;
            if (ordered && i > 0 && at_end)
                continue;
            test.values = crd_values_that_compare(columns[i].outcomes, value, all);
            CrdChipChoice *choice = add_test(offer, _(columns[i].heading),
                                             counts ? crd_figure("%d", value).text
                                                    : crd_value_label(test.dimension, value),
                                             test.values == offer->test.values, &test);
            g_free(choice->name);
            choice->name = g_strdup(crd_what_words(&test, scenario).text);
        }
    }
}

static void offer_what(const Offer *offer)
{
    CrdTest test = offer->test;
    if (test.word) {
        for (CrdFilterWord word = CRD_WORD_NONE + 1; word < CRD_N_WORDS; word++) {
            g_autoptr(CrdTest) named = crd_filter_word_test(word, (CrdSpan){0});
            named->street = test.street;
            add_what(offer, "", named);
        }
    } else if (crd_test_brings(&test)) {
        for (test.kind = CRD_TEST_BRINGS_CARD; crd_test_brings(&test); test.kind++) {
            test.cards = test.kind == CRD_TEST_BRINGS_CARD ? crd_cards_of_suit(CRD_HEARTS) : 0;
            add_test(offer, "", crd_what_words(&test, offer->scenario).text,
                     test.kind == offer->test.kind, &test);
        }
    } else if (test.kind == CRD_TEST_SUIT_PATTERN) {
        offer_patterns(offer);
    } else {
        (test.kind == CRD_TEST_MAKES ? offer_hands : offer_values)(offer);
    }
}

static void offer_streets(const Offer *offer, const CrdTest *old)
{
    CrdTest test = *old;
    const int last = crd_verb_of(old) == CRD_VERB_DRAW ? CRD_TURN : CRD_RIVER;
    for (test.street = crd_test_brings(old) ? CRD_TURN : CRD_FLOP; test.street <= last;
         test.street++)
        add(offer, "", crd_street_words(test.street).text,
            test.street == (int)crd_test_street(old, offer->scenario))
            ->test = crd_test_copy(&test);
}

static void offer_joiners(const Offer *offer, const CrdTest *chain)
{
    for (CrdTestKind kind = CRD_TEST_ALL_OF; kind <= CRD_TEST_ANY_OF; kind++)
        add(offer, "", crd_joiner_words(kind), kind == chain->kind)->edit =
            kind == chain->kind ? CRD_EDIT_NOTHING : CRD_EDIT_REJOIN;
    if (chain->parts->next->next)
        add_command(offer, _("Put These Two in Brackets"), CRD_EDIT_GROUP);
}

GArray *crd_event_choices(const CrdChip *chip, const CrdFilter *event, const CrdScenario *scenario)
{
    Offer offer = offer_new(scenario);
    offer.test = crd_test_as_card_count(chip->test);
    const CrdTest *parent = crd_test_parent(event->root, chip->test);
    if (chip->kind == CRD_CHIP_JOINER) {
        offer_joiners(&offer, parent);
        return offer.choices;
    }
    if (chip->kind == CRD_CHIP_NOT) {
        add_command(&offer, _("Take the “not” Away"), CRD_EDIT_NEGATE);
        return offer.choices;
    }
    if (chip->kind == CRD_CHIP_WHO)
        offer_whom(&offer);
    else if (chip->kind == CRD_CHIP_VERB)
        offer_verbs(&offer);
    else if (chip->kind == CRD_CHIP_WHAT)
        offer_what(&offer);
    else if (chip->kind == CRD_CHIP_STREET)
        offer_streets(&offer, chip->test);
    for (guint i = 0; i < offer.choices->len && chip->kind != CRD_CHIP_STREET; i++) {
        CrdChipChoice *choice = &g_array_index(offer.choices, CrdChipChoice, i);
        choice->edit = choice->chosen ? CRD_EDIT_NOTHING : CRD_EDIT_REPLACE;
    }

    add_command(&offer, _("Negate"), CRD_EDIT_NEGATE);
    add_command(&offer, _("And…"), CRD_EDIT_AND);
    add_command(&offer, _("Or…"), CRD_EDIT_OR);
    if (parent && parent->kind == chip->test->kind)
        add_command(&offer, _("Take the Brackets Away"), CRD_EDIT_UNGROUP);
    add_command(&offer, _("Remove"), CRD_EDIT_REMOVE);
    return offer.choices;
}

static bool has_key(const CrdKeyList *keys, CrdKey key)
{
    bool found = false;
    for (int i = 0; i < keys->length; i++)
        found |= crd_key_lists_equal(&(CrdKeyList){1, {key}}, &(CrdKeyList){1, {keys->keys[i]}});
    return found;
}

/* The keys about the board or a seat that the list lacks. `own` is the chip's, or NULL. */
static void offer_keys(const Offer *offer, const char *heading, int who, const CrdKeyList *keys,
                       const CrdKey *own)
{
    const bool of_board = who == CRD_THE_BOARD;
    const int length = of_board ? CRD_N_DIMENSIONS + 1 : CRD_KEY_RESULT - CRD_KEY_MADE + 1;
    for (int i = 0; i < length; i++) {
        CrdKey key = {CRD_KEY_MADE + i, .seat = of_board ? 0 : who};
        if (of_board && i < CRD_N_DIMENSIONS)
            key = (CrdKey){CRD_KEY_DIMENSION, .dimension = i};
        else if (of_board)
            key = (CrdKey){CRD_KEY_COUNT, .cards = crd_cards_of_suit(CRD_HEARTS)};
        if (key.kind == CRD_KEY_COUNT && has_key(keys, key))
            key.cards = crd_cards_of_rank(CRD_ACE);
        const bool chosen = own && own->kind == key.kind && own->seat == key.seat;
        if ((has_key(keys, key) && !chosen) ||
            !crd_keys_check(&(CrdKeyList){1, {key}}, offer->scenario, NULL))
            continue;
        CrdChipChoice *choice =
            add(offer, heading,
                key.kind == CRD_KEY_COUNT ? _("Certain cards…")
                                          : crd_key_words(&key, offer->scenario).text,
                chosen);
        choice->key = chosen ? *own : key;
        g_free(choice->name);
        choice->name = crd_key_title(&choice->key, offer->scenario);
    }
}

static void offer_whose_key(const Offer *offer, const CrdKeyList *keys, const CrdKey *own)
{
    for (int seat = 0; seat <= offer->scenario->n_seats && !offer->scenario->draw; seat++) {
        const int who = seat < offer->scenario->n_seats ? seat : CRD_THE_BOARD;
        const bool chosen = who == crd_who_of_key(own);
        CrdKey key = {MAX(own->kind, CRD_KEY_MADE), .seat = seat};
        if (who == CRD_THE_BOARD)
            key = (CrdKey){CRD_KEY_DIMENSION, .dimension = CRD_DIM_PAIRING};
        if (who == CRD_THE_BOARD && has_key(keys, key))
            key.dimension = CRD_DIM_SUIT;
        else if (has_key(keys, key) || !can_name(offer->scenario, who, key.kind == CRD_KEY_RESULT))
            key.kind = key.kind == CRD_KEY_MADE ? CRD_KEY_CATEGORY : CRD_KEY_MADE;
        add(offer, "", crd_who_words(who, offer->scenario).text, chosen)->key = chosen ? *own : key;
    }
}

GArray *crd_key_choices(const CrdChip *chip, const CrdKeyList *keys, const CrdScenario *scenario)
{
    const Offer offer = offer_new(scenario);
    if (chip->kind == CRD_CHIP_STREET) {
        for (CrdStreet street = CRD_FLOP; street <= CRD_RIVER; street++)
            add(&offer, "", crd_street_words(street).text, street == scenario->street)->street =
                street;
        return offer.choices;
    }
    const CrdKey *own = &keys->keys[chip->place];
    if (chip->kind == CRD_CHIP_WHO)
        offer_whose_key(&offer, keys, own);
    else if (chip->kind == CRD_CHIP_WHAT)
        offer_keys(&offer, "", crd_who_of_key(own), keys, own);
    add_command(&offer, _("Remove"), CRD_EDIT_REMOVE);
    return offer.choices;
}

GArray *crd_new_key_choices(const CrdKeyList *keys, const CrdScenario *scenario)
{
    const Offer offer = offer_new(scenario);
    offer_keys(&offer, scenario->draw ? C_("cards", "Drawn") : _("Board"), CRD_THE_BOARD, keys,
               NULL);
    for (CrdSeat seat = CRD_YOU; seat <= CRD_OPPONENT; seat++)
        offer_keys(&offer, crd_seat_title(scenario, seat).text, (int)seat, keys, NULL);
    return offer.choices;
}
