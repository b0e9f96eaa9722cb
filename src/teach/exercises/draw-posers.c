/* Questions about a plain draw, which need no poker. */
#include "notation/card-text.h"
#include "teach/exercises/clauses.h"
#include "teach/exercises/posing.h"

#include <glib/gi18n.h>

/* So few may be missing that at least two of every kind are left. */
enum { N_MISSING = 2, BRIDGE_HAND = 13 };

typedef struct {
    CrdNamedKind first;
    CrdNamedKind second;
} TwoKinds;

static void deal_hand(CrdExercise *exercise, int n_cards)
{
    exercise->scenario.draw = n_cards;
    exercise->text =
        g_strdup_printf(_("You are dealt a hand of %d cards from a deck of %d."), n_cards,
                        crd_count_bits(crd_deck_cards(exercise->scenario.deck)));
}

/* Now and then from a deck that lacks some cards. Returns the size of the hand. */
static int deal_some_hand(CrdExercise *exercise, CrdRandom *random)
{
    const int n_cards = crd_pick_number(random, 3, 7);
    if (crd_random_below(random, 3) > 0) {
        deal_hand(exercise, n_cards);
        return n_cards;
    }
    const CrdCardSet missing = crd_pick_cards(random, crd_deck_cards(CRD_DECK_FULL), N_MISSING);
    g_autofree char *cards = crd_write_card_symbols(missing);
    crd_scenario_set_cards(&exercise->scenario, CRD_ROLE_DEAD, missing);
    exercise->scenario.draw = n_cards;
    exercise->text = g_strdup_printf(
        _("%s are taken out of a deck of 52. You are dealt a hand of %d cards from the rest."),
        cards, n_cards);
    return n_cards;
}

static CrdNamedKind pick_kind(CrdRandom *random, CrdNamedKind first, CrdNamedKind last)
{
    return (CrdNamedKind)crd_pick_number(random, (int)first, (int)last);
}

static CrdNamedKind pick_any_kind(CrdRandom *random)
{
    return pick_kind(random, CRD_CARDS_SPADES, CRD_CARDS_BLACK);
}

/* No card is of both. */
static TwoKinds pick_apart(CrdRandom *random)
{
    TwoKinds kinds;
    do {
        kinds.first = pick_kind(random, CRD_CARDS_SPADES, CRD_CARDS_FACES);
        kinds.second = pick_kind(random, CRD_CARDS_SPADES, CRD_CARDS_FACES);
    } while (crd_named_kind_cards(kinds.first) & crd_named_kind_cards(kinds.second));
    return kinds;
}

/* From one to `most`, and no more than the deck has. */
static int pick_amount(const CrdExercise *exercise, CrdRandom *random, CrdNamedKind kind, int most)
{
    const int left = crd_count_bits(crd_named_kind_cards(kind) & ~exercise->scenario.dead);
    return crd_pick_number(random, 1, MIN(most, left));
}

static void ask(CrdExercise *exercise, CrdAsked asked, CrdClause clause)
{
    exercise->asked = asked;
    exercise->question =
        g_strdup_printf(asked == CRD_ASKED_COUNT ? _("How many different hands have %s?")
                                                 : _("What is the chance that it has %s?"),
                        clause.words.text);
    crd_pose_event(exercise, clause.event.text, NULL);
}

static void add_sentence(CrdExercise *exercise, const char *sentence)
{
    g_autofree char *before = exercise->text;
    exercise->text = g_strconcat(before, " ", sentence, NULL);
}

static CrdClause deal_one_kind(CrdExercise *exercise, CrdRandom *random)
{
    const int n_cards = deal_some_hand(exercise, random);
    const CrdNamedKind kind = pick_any_kind(random);
    return crd_has_exactly(pick_amount(exercise, random, kind, MIN(n_cards, 4)), kind);
}

/* A hand can have both of the amounts at once. */
static void deal_two_kinds(CrdExercise *exercise, CrdRandom *random, CrdClause clauses[static 2])
{
    const int n_cards = deal_some_hand(exercise, random);
    const TwoKinds kinds = pick_apart(random);
    const int first = pick_amount(exercise, random, kinds.first, MIN(n_cards - 1, 3));
    const int second = pick_amount(exercise, random, kinds.second, MIN(n_cards - first, 2));
    clauses[0] = crd_has_exactly(first, kinds.first);
    clauses[1] = crd_has_exactly(second, kinds.second);
}

static void pose_count_of_kind(CrdExercise *exercise, CrdRandom *random)
{
    ask(exercise, CRD_ASKED_COUNT, deal_one_kind(exercise, random));
}

static void pose_chance_of_kind(CrdExercise *exercise, CrdRandom *random)
{
    ask(exercise, CRD_ASKED_CHANCE, deal_one_kind(exercise, random));
}

static void pose_two_kinds(CrdExercise *exercise, CrdRandom *random)
{
    CrdClause clauses[2];
    deal_two_kinds(exercise, random, clauses);
    ask(exercise, CRD_ASKED_COUNT, crd_has_both(clauses[0], clauses[1]));
}

static void pose_bridge_hand(CrdExercise *exercise, CrdRandom *random)
{
    const CrdNamedKind kind = pick_kind(random, CRD_CARDS_SPADES, CRD_CARDS_FACES);
    deal_hand(exercise, BRIDGE_HAND);
    ask(exercise, CRD_ASKED_CHANCE, crd_has_exactly(pick_amount(exercise, random, kind, 6), kind));
}

const CrdPoser crd_kinds_posers[] = {pose_count_of_kind, pose_chance_of_kind, pose_two_kinds,
                                     pose_bridge_hand, NULL};

static void pose_at_least_one(CrdExercise *exercise, CrdRandom *random)
{
    deal_some_hand(exercise, random);
    ask(exercise, CRD_ASKED_CHANCE, crd_has_at_least(1, pick_any_kind(random)));
}

static void pose_count_of_at_least_one(CrdExercise *exercise, CrdRandom *random)
{
    deal_some_hand(exercise, random);
    ask(exercise, CRD_ASKED_COUNT, crd_has_at_least(1, pick_any_kind(random)));
}

static void pose_at_least_two(CrdExercise *exercise, CrdRandom *random)
{
    deal_some_hand(exercise, random);
    ask(exercise, CRD_ASKED_CHANCE, crd_has_at_least(2, pick_any_kind(random)));
}

static void pose_at_most_one(CrdExercise *exercise, CrdRandom *random)
{
    deal_some_hand(exercise, random);
    ask(exercise, CRD_ASKED_CHANCE, crd_has_at_most(1, pick_any_kind(random)));
}

const CrdPoser crd_at_least_posers[] = {pose_at_least_one, pose_count_of_at_least_one,
                                        pose_at_least_two, pose_at_most_one, NULL};

static void ask_either(CrdExercise *exercise, CrdAsked asked, CrdClause one, CrdClause other)
{
    ask(exercise, asked, crd_has_either(one, other));
    add_sentence(exercise, _("“Or” includes both."));
}

static void pose_one_card(CrdExercise *exercise, CrdRandom *random)
{
    const CrdNamedKind suit = crd_random_below(random, 3) > 0
                                  ? pick_kind(random, CRD_CARDS_SPADES, CRD_CARDS_CLUBS)
                                  : pick_kind(random, CRD_CARDS_RED, CRD_CARDS_BLACK);
    const CrdNamedKind rank = pick_kind(random, CRD_CARDS_ACES, CRD_CARDS_FACES);
    const CrdClause clause = crd_has_either(crd_is_of_kind(suit), crd_is_of_kind(rank));
    const CrdCardSet one = crd_named_kind_cards(suit);
    const CrdCardSet other = crd_named_kind_cards(rank);
    /* The page counts the cards of either kind as one set, which is not the point here. */
    exercise->formula = g_strdup_printf("%d/52 + %d/52 − %d/52", crd_count_bits(one),
                                        crd_count_bits(other), crd_count_bits(one & other));
    exercise->scenario.draw = 1;
    exercise->asked = CRD_ASKED_CHANCE;
    exercise->text = g_strdup(_("You draw one card from a deck of 52."));
    exercise->question =
        g_strdup_printf(_("What is the chance that you draw %s?"), clause.words.text);
    crd_pose_event(exercise, clause.event.text, NULL);
}

static void pose_some_of_either(CrdExercise *exercise, CrdRandom *random)
{
    deal_some_hand(exercise, random);
    const CrdNamedKind suit = pick_kind(random, CRD_CARDS_SPADES, CRD_CARDS_CLUBS);
    const CrdNamedKind rank = pick_kind(random, CRD_CARDS_ACES, CRD_CARDS_FACES);
    ask_either(exercise, CRD_ASKED_CHANCE, crd_has_at_least(1, suit), crd_has_at_least(1, rank));
}

static void pose_count_of_either(CrdExercise *exercise, CrdRandom *random)
{
    CrdClause clauses[2];
    deal_two_kinds(exercise, random, clauses);
    ask_either(exercise, CRD_ASKED_COUNT, clauses[0], clauses[1]);
}

static void pose_chance_of_either(CrdExercise *exercise, CrdRandom *random)
{
    CrdClause clauses[2];
    deal_two_kinds(exercise, random, clauses);
    ask_either(exercise, CRD_ASKED_CHANCE, clauses[0], clauses[1]);
}

const CrdPoser crd_or_posers[] = {pose_one_card, pose_some_of_either, pose_count_of_either,
                                  pose_chance_of_either, NULL};

static void ask_given(CrdExercise *exercise, CrdClause clause, CrdClause given)
{
    exercise->asked = CRD_ASKED_CHANCE;
    exercise->question =
        g_strdup_printf(_("Given that it has %s, what is the chance that it has %s?"),
                        given.words.text, clause.words.text);
    crd_pose_event(exercise, clause.event.text, given.event.text);
}

static void pose_given_a_card(CrdExercise *exercise, CrdRandom *random)
{
    deal_some_hand(exercise, random);
    const CrdNamedKind kind = pick_any_kind(random);
    const CrdCard card = (CrdCard)crd_lowest_bit(
        crd_pick_cards(random, crd_named_kind_cards(kind) & ~exercise->scenario.dead, 1));
    const CrdClause given = {crd_figure("has %s", crd_card_name(card).text),
                             crd_figure(_("the card %s"), crd_card_symbol(card).text)};
    ask_given(exercise, crd_has_at_least(2, kind), given);
}

static void pose_given_at_least_one(CrdExercise *exercise, CrdRandom *random)
{
    deal_some_hand(exercise, random);
    const CrdNamedKind kind = pick_any_kind(random);
    ask_given(exercise, crd_has_at_least(2, kind), crd_has_at_least(1, kind));
}

static void pose_given_another_kind(CrdExercise *exercise, CrdRandom *random)
{
    CrdClause clauses[2];
    deal_two_kinds(exercise, random, clauses);
    ask_given(exercise, clauses[1], clauses[0]);
}

const CrdPoser crd_given_posers[] = {pose_given_a_card, pose_given_another_kind,
                                     pose_given_at_least_one, NULL};

static CrdClause deal_poker_hand(CrdExercise *exercise, CrdRandom *random)
{
    static const struct {
        const char *event;
        const char *words;
    } hands[] = {
        /* TRANSLATORS: this and the next are objects: “How many different hands have …?” */
        {"hand = one-pair", N_("one pair (two cards of one rank, and three other ranks)")},
        {"hand = two-pair", N_("two pair (two cards each of two ranks, and a third rank)")},
        {"hand = trips", N_("three of a kind (three cards of one rank, and two other ranks)")},
        {"hand = full-house", N_("a full house (three cards of one rank, and two of another)")},
        {"hand = quads", N_("four of a kind (four cards of one rank)")},
        {"hand = flush", N_("a flush (five cards of one suit, but not five ranks in a row)")},
        {"hand = straight", N_("a straight (five ranks in a row, but not all of one suit)")},
        {"hand >= straight-flush", N_("a straight flush (five ranks in a row, all of one suit)")},
    };
    enum { FIRST_WITH_A_ROW = 5 };
    const uint32_t which = crd_random_below(random, G_N_ELEMENTS(hands));
    exercise->scenario.deck = crd_random_below(random, 3) > 0 ? CRD_DECK_FULL : CRD_DECK_SHORT;
    deal_hand(exercise, CRD_BOARD_CARDS);
    if (exercise->scenario.deck == CRD_DECK_SHORT)
        add_sentence(exercise, _("Its nine ranks go from 6 to the ace."));
    if (which >= FIRST_WITH_A_ROW)
        add_sentence(exercise, _("In a row, the ace is the highest rank or the lowest."));
    return (CrdClause){crd_figure("%s", hands[which].event),
                       crd_figure("%s", _(hands[which].words))};
}

static void pose_named_ranks(CrdExercise *exercise, CrdRandom *random)
{
    const int first = crd_pick_number(random, 2, 3);
    const int second = crd_pick_number(random, 1, 2);
    const int rank = crd_pick_number(random, CRD_TWO, CRD_ACE);
    const char one = crd_rank_letter(rank);
    const char other = crd_rank_letter((rank + crd_pick_number(random, 1, CRD_ACE)) % CRD_N_RANKS);
    deal_hand(exercise, CRD_BOARD_CARDS);
    ask(exercise, CRD_ASKED_COUNT,
        (CrdClause){crd_figure("count {%c} = %d and count {%c} = %d", one, first, other, second),
                    crd_figure(_("exactly %d cards of rank %c and exactly %d of rank %c"), first,
                               one, second, other)});
}

static void pose_count_of_hand(CrdExercise *exercise, CrdRandom *random)
{
    ask(exercise, CRD_ASKED_COUNT, deal_poker_hand(exercise, random));
}

static void pose_chance_of_hand(CrdExercise *exercise, CrdRandom *random)
{
    ask(exercise, CRD_ASKED_CHANCE, deal_poker_hand(exercise, random));
}

const CrdPoser crd_five_cards_posers[] = {pose_count_of_hand, pose_named_ranks, pose_chance_of_hand,
                                          NULL};
