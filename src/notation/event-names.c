#include "notation/event-names.h"

#include <glib/gi18n.h>

typedef struct {
    const char *name;
    CrdDimension dimension;
    const char *values[6];
} Word;

static const Word words[CRD_N_WORDS] = {
    [CRD_WORD_STRAIGHTY] = {"straighty", CRD_DIM_STRAIGHT, {"3", "4", "5"}},
    [CRD_WORD_FLUSHY] = {"flushy", CRD_DIM_SUIT, {"3", "4", "5"}},
    [CRD_WORD_PAIRED] = {"paired", CRD_DIM_PAIRING, {"one-pair"}},
    [CRD_WORD_UNPAIRED] = {"unpaired", CRD_DIM_PAIRING, {"no-pair"}},
    [CRD_WORD_RAINBOW] = {"rainbow", CRD_DIM_SUIT, {"1"}},
    [CRD_WORD_TWO_TONE] = {"two-tone", CRD_DIM_SUIT_PATTERN, {"2-1", "2-2", "3-1", "3-2", "4-1"}},
    [CRD_WORD_MONOTONE] = {"monotone", CRD_DIM_SUIT_PATTERN, {"3", "4", "5"}},
};

#define SUIT(suit) ((CrdCardSet)CRD_ALL_RANKS << (suit)*CRD_N_RANKS)
#define RANKS(lowest, highest) (((2U << (highest)) - (1U << (lowest))) * CRD_ALL_TWOS)

static const CrdNamedCards named_cards[CRD_N_NAMED_CARDS] = {
    /* TRANSLATORS: each of these follows “of”: “at least 2 of the red cards”. */
    {"red", "red", N_("the red cards"), SUIT(CRD_HEARTS) | SUIT(CRD_DIAMONDS)},
    {"black", "black", N_("the black cards"), SUIT(CRD_SPADES) | SUIT(CRD_CLUBS)},
    {"broadway", "broadway", N_("the broadway cards"), RANKS(CRD_TEN, CRD_ACE)},
    {"faces", "face", N_("the face cards"), RANKS(CRD_JACK, CRD_KING)},
    {"spades", "spade", N_("the spades"), SUIT(CRD_SPADES)},
    {"hearts", "heart", N_("the hearts"), SUIT(CRD_HEARTS)},
    {"diamonds", "diamond", N_("the diamonds"), SUIT(CRD_DIAMONDS)},
    {"clubs", "club", N_("the clubs"), SUIT(CRD_CLUBS)},
    {"aces", "ace", N_("the aces"), CRD_ALL_TWOS << CRD_ACE},
    {"kings", "king", N_("the kings"), CRD_ALL_TWOS << CRD_KING},
    {"queens", "queen", N_("the queens"), CRD_ALL_TWOS << CRD_QUEEN},
    {"jacks", "jack", N_("the jacks"), CRD_ALL_TWOS << CRD_JACK},
    {"tens", "ten", N_("the tens"), CRD_ALL_TWOS << CRD_TEN},
    {"nines", "nine", N_("the nines"), CRD_ALL_TWOS << CRD_NINE},
    {"eights", "eight", N_("the eights"), CRD_ALL_TWOS << CRD_EIGHT},
    {"sevens", "seven", N_("the sevens"), CRD_ALL_TWOS << CRD_SEVEN},
    {"sixes", "six", N_("the sixes"), CRD_ALL_TWOS << CRD_SIX},
    {"fives", "five", N_("the fives"), CRD_ALL_TWOS << CRD_FIVE},
    {"fours", "four", N_("the fours"), CRD_ALL_TWOS << CRD_FOUR},
    {"threes", "three", N_("the threes"), CRD_ALL_TWOS << CRD_THREE},
    {"twos", "two", N_("the twos"), CRD_ALL_TWOS << CRD_TWO},
};

const char *crd_filter_word_name(CrdFilterWord word)
{
    return words[word].name;
}

CrdTest *crd_filter_word_test(CrdFilterWord word, CrdSpan span)
{
    CrdTest *test = crd_test_new(CRD_TEST_DIMENSION, span);
    test->word = word;
    test->dimension = words[word].dimension;
    for (const char *const *name = words[word].values; *name; name++) {
        int value = 0;
        crd_dimension_find_value(test->dimension, *name, &value);
        test->values |= 1U << value;
    }
    return test;
}

const CrdNamedCards *crd_named_cards(int index)
{
    return &named_cards[index];
}

const CrdNamedCards *crd_named_cards_find(const char *name)
{
    for (int i = 0; i < CRD_N_NAMED_CARDS; i++) {
        if (g_str_equal(name, named_cards[i].name) || g_str_equal(name, named_cards[i].singular))
            return &named_cards[i];
    }
    return NULL;
}

const CrdNamedCards *crd_named_cards_of(CrdCardSet cards)
{
    for (int i = 0; i < CRD_N_NAMED_CARDS; i++) {
        if (cards == named_cards[i].cards)
            return &named_cards[i];
    }
    return NULL;
}

const char *crd_result_name(CrdResult result)
{
    static const char *const names[CRD_N_RESULTS] = {"win", "tie", "lose"};
    return names[result];
}
