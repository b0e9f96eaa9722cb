#include "words/filter-words.h"

#include "core/event.h"
#include "notation/card-set-text.h"
#include "notation/event-names.h"
#include "notation/event-writer.h"
#include "words/numbers.h"

#include <glib/gi18n.h>

typedef struct {
    CrdDeck deck;
    CrdStreet street;
    bool says_streets;
} Setting;

/* One scale of values, whether a dimension's or a count of one suit's cards. */
typedef struct {
    const CrdValueInfo *values; /* NULL where they are numbers of cards */
    CrdCountSet all;
    bool ordered;
} Scale;

static CrdFigure value_words(const Scale *scale, int value)
{
    if (!scale->values)
        return crd_figure("%d", value);
    const CrdValueInfo *info = &scale->values[value];
    return crd_figure("%s", info->words ? _(info->words) : info->name);
}

const char *crd_value_label(CrdDimension dimension, int value)
{
    const CrdValueInfo *info = &crd_dimension_info(dimension)->values[value];
    return info->label ? _(info->label) : info->name;
}

static char *join(const char *format, char *left, const char *right)
{
    g_autofree char *old = left;
    return old ? g_strdup_printf(format, old, right) : g_strdup(right);
}

static char *list_values(const Scale *scale, CrdCountSet values)
{
    char *list = NULL;
    for (CrdCountSet rest = values; rest; rest &= rest - 1) {
        const bool last = (rest & (rest - 1)) == 0;
        list = join(last ? _("%s or %s") : "%s, %s", list,
                    value_words(scale, crd_lowest_bit(rest)).text);
    }
    return list;
}

/* `values` is not empty. */
static char *values_in_words(const Scale *scale, CrdCountSet values)
{
    const CrdCountSet others = scale->all & ~values;
    if (scale->ordered && others && crd_count_bits(values) > 1) {
        if (crd_lowest_bit(values) > crd_highest_bit(others))
            /* TRANSLATORS: %s is a number, a rank or a hand such as “a flush”. */
            return g_strdup_printf(_("at least %s"),
                                   value_words(scale, crd_lowest_bit(values)).text);
        if (crd_highest_bit(values) < crd_lowest_bit(others))
            return g_strdup_printf(_("at most %s"),
                                   value_words(scale, crd_highest_bit(values)).text);
    }
    if (others && crd_count_bits(values) > crd_count_bits(others) + 1) {
        g_autofree char *list = list_values(scale, others);
        return g_strdup_printf(_("anything but %s"), list);
    }
    return list_values(scale, values);
}

static char *phrase_in_words(const Scale *scale, CrdCountSet values, const char *phrase)
{
    if (!(values & scale->all))
        return g_strdup(_("something that none can have"));
    g_autofree char *amount = values_in_words(scale, values & scale->all);
    return g_strdup_printf(phrase, amount);
}

static char *dimension_in_words(CrdDimension dimension, CrdCountSet values, CrdCountSet all)
{
    const CrdDimensionInfo *info = crd_dimension_info(dimension);
    const Scale scale = {info->values, values & all ? all : crd_dimension_all_values(dimension),
                         info->ordered};
    return phrase_in_words(&scale, values, info->phrase ? _(info->phrase) : "%s");
}

static char *item_in_words(CrdCardSetItem item)
{
    const CrdNamedCards *named = crd_named_cards_of(item.cards);
    const CrdRankSet ranks = crd_cards_ranks(item.cards);
    if (named)
        return g_strdup(_(named->words));
    if (!item.is_ranks)
        return g_strdup(crd_card_symbol(crd_lowest_bit(item.cards)).text);
    /* TRANSLATORS: two ranks. It follows “of”: “at least 2 of the cards from 2 to 6”. */
    return g_strdup_printf(_("the cards from %c to %c"), crd_rank_letter(crd_lowest_bit(ranks)),
                           crd_rank_letter(crd_highest_bit(ranks)));
}

char *crd_card_set_in_words(CrdCardSet cards)
{
    CrdCardSetItem items[CRD_N_CARDS];
    const int length = crd_card_set_items(cards, items);
    char *list = NULL;
    for (int i = 0; i < length; i++) {
        g_autofree char *item = item_in_words(items[i]);
        list = join(i + 1 == length ? _("%s or %s") : "%s, %s", list, item);
    }
    return list;
}

static char *count_in_words(CrdCardSet cards, CrdCountSet counts)
{
    /* TRANSLATORS: a number of cards, such as “at least 2”. */
    static const char *const phrases[CRD_N_SUITS] = {N_("%s in spades"), N_("%s in hearts"),
                                                     N_("%s in diamonds"), N_("%s in clubs")};
    const Scale scale = {NULL, CRD_ALL_COUNTS, true};
    const CrdSuit suit = crd_card_suit(crd_lowest_bit(cards));
    if (cards == crd_cards_of_suit(suit) || !(counts & scale.all))
        return phrase_in_words(&scale, counts, _(phrases[suit]));
    g_autofree char *set = crd_card_set_in_words(cards);
    if ((counts & scale.all) == 1)
        /* TRANSLATORS: %s is cards, such as “the aces”. */
        return g_strdup_printf(_("none of %s"), set);
    g_autofree char *amount = values_in_words(&scale, counts & scale.all);
    /* TRANSLATORS: “[at least 2] of [the aces]”. */
    return g_strdup_printf(C_("cards", "%s of %s"), amount, set);
}

static char *brought_in_words(const CrdTest *test, bool negated, CrdStreet street)
{
    static const char *const phrases[][2][2] = {
        /* TRANSLATORS: %s is cards, such as “the hearts”. */
        {{N_("one of %s as the turn card"), N_("none of %s as the turn card")},
         {N_("one of %s as the river card"), N_("none of %s as the river card")}},
        {{N_("a turn card that pairs the board"), N_("a turn card of a new rank")},
         {N_("a river card that pairs the board"), N_("a river card of a new rank")}},
        {{N_("an overcard on the turn"), N_("no overcard on the turn")},
         {N_("an overcard on the river"), N_("no overcard on the river")}},
    };
    g_autofree char *set = test->cards ? crd_card_set_in_words(test->cards) : NULL;
    return g_strdup_printf(
        _(phrases[test->kind - CRD_TEST_BRINGS_CARD][street == CRD_RIVER][negated]), set);
}

static const char *word_in_words(CrdFilterWord word, bool negated)
{
    switch (word) {
    case CRD_WORD_PAIRED:
        return negated ? NULL : _("exactly one pair");
    case CRD_WORD_RAINBOW:
        return negated ? _("some suit twice") : _("no suit twice");
    case CRD_WORD_TWO_TONE:
        return negated ? _("other than exactly two suits") : _("exactly two suits");
    case CRD_WORD_MONOTONE:
        return negated ? _("more than one suit") : _("one suit only");
    default:
        return NULL;
    }
}

static char *long_suits_in_words(const CrdTest *test, CrdCountSet values)
{
    const char *phrase = _(crd_dimension_info(test->dimension)->phrase);
    if (test->kind == CRD_TEST_LONGEST_SUIT)
        return phrase_in_words(&(Scale){NULL, CRD_ALL_COUNTS, true}, values, phrase);
    const CrdSuitPatternName name = crd_suit_pattern_name(test->pattern);
    return g_strdup_printf(phrase, values & CRD_SAME_PATTERN
                                       ? name.text
                                       : crd_figure(_("anything but %s"), name.text).text);
}

static char *leaf_in_words(const CrdTest *test, bool negated, Setting setting)
{
    const CrdCountSet values = negated ? ~test->values : test->values;
    if (word_in_words(test->word, negated))
        return g_strdup(word_in_words(test->word, negated));
    if (test->kind == CRD_TEST_DIMENSION)
        return dimension_in_words(
            test->dimension, values,
            crd_dimension_values_on(test->dimension, setting.deck, setting.street));
    if (test->kind == CRD_TEST_SUIT_COUNT)
        return count_in_words(crd_cards_of_suit(test->suit), values);
    if (test->kind == CRD_TEST_CARD_COUNT)
        return count_in_words(test->cards, values);
    if (crd_test_is_of_long_suits(test))
        return long_suits_in_words(test, values);
    if (test->is_ranks)
        /* TRANSLATORS: %s is a board’s ranks, such as K83. */
        return g_strdup_printf(negated ? _("not all of the ranks %s") : _("the ranks %s"),
                               crd_write_ranks(test).text);
    if (test->kind == CRD_TEST_HAS_CARD)
        /* TRANSLATORS: %s is a card such as K♠, or a rank such as K. */
        return g_strdup_printf(negated ? _("no %s") : _("the %s"),
                               crd_card_symbol(crd_card(test->rank, test->suit)).text);
    const char rank[] = {crd_rank_letter(test->rank), '\0'};
    return g_strdup_printf(negated ? _("no %s") : _("at least one %s"), rank);
}

char *crd_words_on_street(const char *words, CrdStreet street)
{
    /* TRANSLATORS: %s is a trait such as “one pair”, or a clause such as “you make a set”. */
    static const char *const phrases[] = {N_("%s on the flop"), N_("%s on the turn"),
                                          N_("%s on the river")};
    return g_strdup_printf(_(phrases[street - CRD_FLOP]), words);
}

static char *leaf_with_street(const CrdTest *test, bool negated, Setting setting)
{
    const int named = crd_test_latest_street(test);
    const CrdStreet street = named ? (CrdStreet)named : setting.street;
    if (crd_test_brings(test))
        return brought_in_words(test, negated, street);
    g_autofree char *words = leaf_in_words(test, negated, (Setting){setting.deck, street, false});
    return setting.says_streets ? crd_words_on_street(words, street) : g_steal_pointer(&words);
}

static char *test_in_words(const CrdTest *test, bool negated, bool nested, Setting setting)
{
    if (test->kind == CRD_TEST_NOT)
        return test_in_words(test->parts, !negated, nested, setting);
    if (!test->parts || test->is_ranks)
        return leaf_with_street(test, negated, setting);

    const CrdDimensionSet reads = crd_test_reads(test);
    if (crd_count_bits(reads) == 1 && reads != CRD_READS_CARDS) {
        const CrdDimension dimension = crd_lowest_bit(reads);
        const CrdTest merged = {.kind = CRD_TEST_DIMENSION,
                                .dimension = dimension,
                                .values = crd_test_passing_values(test, dimension)};
        return leaf_with_street(&merged, negated, setting);
    }

    const bool any_of = (test->kind == CRD_TEST_ANY_OF) != negated;
    g_autofree char *list = NULL;
    for (const CrdTest *part = test->parts; part; part = part->next) {
        g_autofree char *words = test_in_words(part, negated, true, setting);
        const char *last = any_of ? _("%s, or %s") : _("%s and %s");
        list = join(part->next && !any_of ? "%s, %s" : last, list, words);
    }
    return g_strdup_printf(nested ? "(%s)" : "%s", list);
}

char *crd_filter_in_words(const CrdFilter *filter, CrdDeck deck, CrdStreet street)
{
    const CrdStreetSet named =
        crd_test_scope(filter->root, &(CrdScenario)CRD_SCENARIO_OF(deck, street)).streets;
    return test_in_words(filter->root, false, false,
                         (Setting){deck, street, named != 1U << street});
}

char *crd_traits_in_words(const CrdTest *test, bool negated, CrdDeck deck, CrdStreet street)
{
    return test_in_words(test, negated, false, (Setting){deck, street, false});
}

char *crd_cell_in_words(const CrdCell *cell)
{
    char *list = NULL;
    for (int i = 0; i < CRD_N_DIMENSIONS; i++) {
        if (cell->values[i]) {
            g_autofree char *words =
                dimension_in_words(i, cell->values[i], crd_dimension_all_values(i));
            list = join("%s, %s", list, words);
        }
    }
    return list ? list : g_strdup("");
}
