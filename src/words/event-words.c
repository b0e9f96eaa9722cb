#include "words/event-words.h"

#include "notation/event-writer.h"
#include "words/filter-words.h"
#include "words/scenario-words.h"

#include <glib/gi18n.h>

/* In characters. A longer range is given by its size. */
enum { LONGEST_QUOTED_RANGE = 40 };

typedef struct {
    const CrdScenario *scenario;
    bool says_streets; /* of the seats' tests */
} Setting;

/* Each is by whether it is negated. The other's first %s is the subject. */
typedef struct {
    const char *yours[2];
    const char *others[2];
} Verb;

/* TRANSLATORS: clauses. A first %s is a name, “the opponent”, “another player” or “no other
 * player”, and a last %s is a hand. */
static const Verb holds = {{N_("you hold %s"), N_("you do not hold %s")},
                           {N_("%s holds %s"), N_("%s does not hold %s")}};
static const Verb makes = {{N_("you make %s"), N_("you do not make %s")},
                           {N_("%s makes %s"), N_("%s does not make %s")}};
static const Verb draws = {{N_("you have %s"), N_("you do not have %s")},
                           {N_("%s has %s"), N_("%s does not have %s")}};
static const Verb shows = {{N_("you show %s"), N_("you do not show %s")},
                           {N_("%s shows %s"), N_("%s does not show %s")}};
static const Verb results[CRD_N_RESULTS] = {
    {{N_("you win"), N_("you do not win")}, {N_("%s wins"), N_("%s does not win")}},
    {{N_("you tie"), N_("you do not tie")}, {N_("%s ties"), N_("%s does not tie")}},
    {{N_("you lose"), N_("you do not lose")}, {N_("%s loses"), N_("%s does not lose")}},
};
static const Verb standings[CRD_N_RESULTS] = {
    {{N_("you are ahead"), N_("you are not ahead")}, {N_("%s is ahead"), N_("%s is not ahead")}},
    {{N_("you are tied"), N_("you are not tied")}, {N_("%s is tied"), N_("%s is not tied")}},
    {{N_("you are behind"), N_("you are not behind")},
     {N_("%s is behind"), N_("%s is not behind")}},
};

static const struct {
    const char *name;
    const char *words;
} hands[] = {
    /* TRANSLATORS: each is the object of “you make”, “you have” or “you show”. */
    {"straight-flush", NC_("object", "a straight flush")},
    {"quads", NC_("object", "quads")},
    {"full-house", NC_("object", "a full house")},
    {"flush", NC_("object", "a flush")},
    {"flush:best", NC_("object", "the best possible flush")},
    {"flush:lower", NC_("object", "a lower flush")},
    {"straight", NC_("object", "a straight")},
    {"straight:best", NC_("object", "the best possible straight")},
    {"straight:lower", NC_("object", "a lower straight")},
    {"set", NC_("object", "a set")},
    {"trips", NC_("object", "trips")},
    {"two-pair", NC_("object", "two pair")},
    {"overpair", NC_("object", "an overpair")},
    {"top-pair", NC_("object", "top pair")},
    {"top-pair:top-kicker", NC_("object", "top pair with the top kicker")},
    {"top-pair:good-kicker", NC_("object", "top pair with a good kicker")},
    {"top-pair:weak-kicker", NC_("object", "top pair with a weak kicker")},
    {"pocket-pair-below-top", NC_("object", "a pocket pair below the top card")},
    {"second-pair", NC_("object", "second pair")},
    {"weak-pair", NC_("object", "a weak pair")},
    {"ace-high", NC_("object", "ace high")},
    {"nothing", NC_("object", "nothing")},
    {"plays-board", NC_("object", "only what is on the board")},
    {"one-pair", NC_("object", "one pair")},
    {"high-card", NC_("object", "a high card")},
    {"flush-draw", NC_("object", "a flush draw")},
    {"flush-draw:two-cards", NC_("object", "a flush draw with both hole cards")},
    {"flush-draw:one-card", NC_("object", "a flush draw with one hole card")},
    {"nut-flush-draw", NC_("object", "the nut flush draw")},
    {"backdoor-flush-draw", NC_("object", "a backdoor flush draw")},
    {"backdoor-flush-draw:two-cards", NC_("object", "a backdoor flush draw with both hole cards")},
    {"backdoor-flush-draw:one-card", NC_("object", "a backdoor flush draw with one hole card")},
    {"open-ended", NC_("object", "an open-ended straight draw")},
    {"gutshot", NC_("object", "a gutshot")},
    {"combo-draw", NC_("object", "a combo draw")},
    {"overcards", NC_("object", "two overcards")},
    {"backdoor-straight-draw", NC_("object", "a backdoor straight draw")},
};

char *crd_hand_in_words(int bar, bool or_better)
{
    size_t i = 0;
    while (!g_str_equal(hands[i].name, crd_hit_bar(bar)->name))
        i++;
    /* TRANSLATORS: %s is a hand, such as “a set”. */
    return g_strdup_printf(or_better ? _("%s or better") : "%s",
                           g_dpgettext2(NULL, "object", hands[i].words));
}

static char *clause(const Verb *verb, int seat, bool negated, const char *object,
                    const CrdScenario *scenario)
{
    if (seat == CRD_ANYONE)
        return g_strdup_printf(_(verb->others[false]),
                               negated ? _("no other player") : _("another player"), object);
    const bool is_named = *scenario->players[seat].name;
    if (seat == CRD_YOU && !is_named)
        return g_strdup_printf(_(verb->yours[negated]), object);
    const CrdFigure title = crd_seat_title(scenario, seat);
    return g_strdup_printf(
        _(verb->others[negated]),
        seat == CRD_OPPONENT && !is_named ? C_("subject", "the opponent") : title.text, object);
}

char *crd_combos_in_words(const CrdComboSet *combos, CrdDeck deck)
{
    g_autofree char *range = crd_write_combos(combos, deck);
    int size = 0;
    for (int combo = 0; combo < CRD_N_COMBOS; combo++)
        size += combos->has[combo];
    if (size > 0 && strlen(range) <= LONGEST_QUOTED_RANGE)
        return g_steal_pointer(&range);
    /* TRANSLATORS: the object of “you hold”. */
    return g_strdup_printf(ngettext("one of %s combo", "one of %s combos", size),
                           crd_format_number(size).text);
}

static char *made_in_words(const CrdTest *test, bool negated, const CrdScenario *scenario)
{
    static const Verb *const verbs[CRD_N_HIT_GROUPS] = {&makes, &shows, &draws};
    g_autofree char *hand = crd_hand_in_words(test->bar, test->or_better);
    return clause(verbs[crd_hit_bar(test->bar)->group], test->seat, negated, hand, scenario);
}

static char *seat_test_in_words(const CrdTest *test, bool negated, Setting setting)
{
    const CrdScenario *scenario = setting.scenario;
    if (test->kind == CRD_TEST_HOLDS) {
        g_autofree char *range = crd_combos_in_words(test->combos, scenario->deck);
        return clause(&holds, test->seat, negated, range, scenario);
    }
    const CrdStreet street = crd_test_street(test, scenario);
    const Verb *verbs = street == CRD_RIVER ? results : standings;
    g_autofree char *words =
        test->kind == CRD_TEST_MAKES
            ? made_in_words(test, negated, scenario)
            : clause(&verbs[crd_lowest_bit(test->values)], test->seat, negated, NULL, scenario);
    return setting.says_streets ? crd_words_on_street(words, street) : g_steal_pointer(&words);
}

static char *brings_in_words(const CrdTest *test, bool negated, CrdStreet street)
{
    static const char *const clauses[][2][2] = {
        /* TRANSLATORS: %s is cards, such as “the hearts”. */
        {{N_("the turn is one of %s"), N_("the turn is not one of %s")},
         {N_("the river is one of %s"), N_("the river is not one of %s")}},
        {{N_("the turn pairs the board"), N_("the turn does not pair the board")},
         {N_("the river pairs the board"), N_("the river does not pair the board")}},
        {{N_("the turn is an overcard"), N_("the turn is no overcard")},
         {N_("the river is an overcard"), N_("the river is no overcard")}},
    };
    static const char *const of_one_card[2][2] = {
        /* TRANSLATORS: %s is a card, such as K♠. */
        {N_("the turn is the %s"), N_("the turn is not the %s")},
        {N_("the river is the %s"), N_("the river is not the %s")}};
    const bool river = street == CRD_RIVER;
    g_autofree char *set = test->cards ? crd_card_set_in_words(test->cards) : NULL;
    return g_strdup_printf(_(crd_count_bits(test->cards) == 1
                                 ? of_one_card[river][negated]
                                 : clauses[test->kind - CRD_TEST_BRINGS_CARD][river][negated]),
                           set);
}

static char *board_in_words(const CrdTest *test, bool negated, CrdStreet street,
                            const CrdScenario *scenario)
{
    /* TRANSLATORS: %s lists traits, such as “one pair and 3 of one suit”. They also stand alone, so
     * write “on the flop: %s” if “has” would change their form. */
    static const char *const clauses[] = {N_("the flop has %s"), N_("the turn board has %s"),
                                          N_("the river board has %s")};
    g_autofree char *traits = crd_traits_in_words(test, negated, scenario->deck, street);
    return g_strdup_printf(scenario->draw ? _("the draw has %s") : _(clauses[street - CRD_FLOP]),
                           traits);
}

/* How many of its tests are of the kinds from `first` to `last`. */
static int count_tests(const CrdTest *test, CrdTestKind first, CrdTestKind last)
{
    int count = test->kind >= first && test->kind <= last;
    for (const CrdTest *part = test->parts; part; part = part->next)
        count += count_tests(part, first, last);
    return count;
}

static char *test_in_words(const CrdTest *test, bool negated, bool nested, Setting setting)
{
    const CrdScenario *scenario = setting.scenario;
    const CrdEventScope scope = crd_test_scope(test, scenario);
    if (test->kind == CRD_TEST_NOT)
        return test_in_words(test->parts, !negated, nested, setting);
    if (test->kind >= CRD_TEST_HOLDS)
        return seat_test_in_words(test, negated, setting);
    if (crd_test_brings(test))
        return brings_in_words(test, negated, crd_test_street(test, scenario));

    const bool any_of = (test->kind == CRD_TEST_ANY_OF) != negated;
    const bool is_one_board = crd_count_bits(scope.streets) == 1 &&
                              count_tests(test, CRD_TEST_HOLDS, CRD_TEST_RESULT) == 0;
    g_autofree char *list =
        is_one_board ? board_in_words(test, negated, crd_lowest_bit(scope.streets), scenario)
                     : NULL;
    for (const CrdTest *part = is_one_board ? NULL : test->parts; part; part = part->next) {
        g_autofree char *words = test_in_words(part, negated, true, setting);
        g_autofree char *before = list;
        const char *last = any_of ? _("%s, or %s") : _("%s and %s");
        list = before ? g_strdup_printf(part->next && !any_of ? "%s, %s" : last, before, words)
                      : g_steal_pointer(&words);
    }
    return g_strdup_printf(nested && test->parts && !test->is_ranks ? "(%s)" : "%s", list);
}

char *crd_test_in_words(const CrdTest *test, bool negated, const CrdScenario *scenario)
{
    /* TRANSLATORS: %s is several clauses, such as “you make a set and the opponent is behind”.
     * Write “on the flop: %s” if their order of words would change. */
    static const char *const openings[] = {N_("on the flop, %s"), N_("on the turn, %s"),
                                           N_("on the river, %s")};
    const CrdStreetSet streets = crd_test_scope(test, scenario).streets;
    const bool says_it_once = crd_count_bits(streets) == 1 &&
                              count_tests(test, CRD_TEST_MAKES, CRD_TEST_RESULT) > 1 &&
                              count_tests(test, CRD_TEST_DIMENSION, CRD_TEST_HOLDS) == 0;
    g_autofree char *words =
        test_in_words(test, negated, false, (Setting){scenario, !says_it_once});
    return says_it_once ? g_strdup_printf(_(openings[crd_lowest_bit(streets) - CRD_FLOP]), words)
                        : g_steal_pointer(&words);
}

char *crd_event_in_words(const CrdFilter *event, const CrdScenario *scenario)
{
    return crd_test_in_words(event->root, false, scenario);
}
