#include "pages/ask/controls/chip-words.h"

#include "notation/card-set-text.h"
#include "pages/ask/controls/event-edit.h"
#include "words/event-words.h"
#include "words/filter-words.h"
#include "words/key-words.h"
#include "words/scenario-words.h"

#include <glib/gi18n.h>

/* In characters. A longer set is given by its size. */
enum { LONGEST_SET = 32 };

static CrdFigure plain(const char *words)
{
    return crd_figure("%s", words);
}

static CrdFigure taken(char *words)
{
    g_autofree char *own = words;
    return plain(own);
}

int crd_who_of(const CrdTest *test)
{
    return crd_test_is_of_seat(test) ? test->seat : CRD_THE_BOARD;
}

int crd_who_of_key(const CrdKey *key)
{
    return key->kind >= CRD_KEY_MADE ? (int)key->seat : CRD_THE_BOARD;
}

CrdFigure crd_who_words(int who, const CrdScenario *scenario)
{
    /* TRANSLATORS: chips read as a sentence: [you] [make] [a set] [on the flop]. */
    if (who == CRD_THE_BOARD)
        return plain(scenario->draw ? C_("subject", "the draw") : C_("subject", "the board"));
    if (who == CRD_ANYONE)
        return plain(_("another player"));
    if (who >= scenario->n_seats)
        return plain(C_("subject", "a missing seat"));
    if (who > CRD_OPPONENT || *scenario->players[who].name)
        return crd_seat_title(scenario, who);
    return plain(who == CRD_YOU ? C_("subject", "you") : C_("subject", "the opponent"));
}

CrdFigure crd_verb_words(const CrdTest *test, const CrdScenario *scenario)
{
    enum { HOLD, MAKE, RESULT = MAKE + CRD_N_HIT_GROUPS };
    /* TRANSLATORS: each verb follows “you”, and then any other player. */
    static const char *const verbs[][2] = {
        [HOLD] = {NC_("verb", "hold"), NC_("verb", "holds")},
        [MAKE + CRD_HITS_MADE] = {NC_("verb", "make"), NC_("verb", "makes")},
        [MAKE + CRD_HITS_CATEGORY] = {NC_("verb", "show"), NC_("verb", "shows")},
        [MAKE + CRD_HITS_DRAW] = {NC_("verb", "have"), NC_("verb", "has")},
        [RESULT + CRD_RESULT_WIN] = {NC_("verb", "win"), NC_("verb", "wins")},
        [RESULT + CRD_RESULT_TIE] = {NC_("verb", "tie"), NC_("verb", "ties")},
        [RESULT + CRD_RESULT_LOSE] = {NC_("verb", "lose"), NC_("verb", "loses")},
    };
    /* TRANSLATORS: these follow “the board”. It gets a card on the turn or the river. */
    if (crd_test_brings(test))
        return plain(C_("verb", "gets"));
    if (!crd_test_is_of_seat(test))
        return plain(test->word ? C_("verb", "is") : C_("verb", "has"));
    int verb = HOLD;
    if (test->kind == CRD_TEST_MAKES)
        verb = MAKE + (int)crd_hit_bar(test->bar)->group;
    else if (test->kind == CRD_TEST_RESULT)
        verb = RESULT + crd_lowest_bit(test->values);
    const bool is_third = test->seat != CRD_YOU || *scenario->players[CRD_YOU].name;
    return plain(g_dpgettext2(NULL, "verb", verbs[verb][is_third]));
}

static CrdFigure amount_words(CrdCountSet counts)
{
    const CrdCountSet others = CRD_ALL_COUNTS & ~counts;
    /* TRANSLATORS: a set of cards follows each of these, such as “the aces”. */
    if (!others || !counts)
        return plain(counts ? _("any number of") : _("an impossible number of"));
    if (counts == 1)
        return plain(_("none of"));
    if (crd_count_bits(counts) == 1)
        return crd_figure(_("exactly %d of"), crd_lowest_bit(counts));
    if (crd_lowest_bit(counts) > crd_highest_bit(others))
        return crd_figure(_("at least %d of"), crd_lowest_bit(counts));
    if (crd_highest_bit(counts) < crd_lowest_bit(others))
        return crd_figure(_("at most %d of"), crd_highest_bit(counts));
    return crd_figure(_("any number but %d of"), crd_lowest_bit(others));
}

CrdFigure crd_what_words(const CrdTest *test, const CrdScenario *scenario)
{
    /* TRANSLATORS: each follows “the board is”. */
    static const char *const words[CRD_N_WORDS] = {[CRD_WORD_STRAIGHTY] = NC_("board", "straighty"),
                                                   [CRD_WORD_FLUSHY] = NC_("board", "flushy"),
                                                   [CRD_WORD_PAIRED] = NC_("board", "paired"),
                                                   [CRD_WORD_UNPAIRED] = NC_("board", "unpaired"),
                                                   [CRD_WORD_RAINBOW] = NC_("board", "rainbow"),
                                                   [CRD_WORD_TWO_TONE] = NC_("board", "two-tone"),
                                                   [CRD_WORD_MONOTONE] = NC_("board", "monotone")};
    /* TRANSLATORS: each follows “the board gets”, and a set of cards follows the first. */
    static const char *const brought[] = {NC_("object", "one of"), NC_("object", "a pairing card"),
                                          NC_("object", "an overcard")};
    if (test->word)
        return plain(g_dpgettext2(NULL, "board", words[test->word]));
    if (crd_test_brings(test))
        return plain(g_dpgettext2(NULL, "object", brought[test->kind - CRD_TEST_BRINGS_CARD]));
    if (test->kind == CRD_TEST_CARD_COUNT)
        return amount_words(test->values);
    if (test->kind == CRD_TEST_MAKES)
        return taken(crd_hand_in_words(test->bar, test->or_better));
    CrdTest streetless = *test;
    streetless.street = 0;
    return taken(
        crd_traits_in_words(&streetless, false, scenario->deck, crd_test_street(test, scenario)));
}

CrdFigure crd_cards_words(CrdCardSet cards)
{
    g_autofree char *words = crd_card_set_in_words(cards);
    if (g_utf8_strlen(words, -1) <= LONGEST_SET)
        return plain(words);
    g_autofree char *text = crd_write_card_set(cards);
    const int size = crd_count_bits(cards);
    return strlen(text) <= LONGEST_SET ? plain(text)
                                       : crd_figure(ngettext("%d card", "%d cards", size), size);
}

CrdFigure crd_street_words(CrdStreet street)
{
    static const char *const words[] = {N_("on the flop"), N_("on the turn"), N_("on the river")};
    return plain(_(words[street - CRD_FLOP]));
}

const char *crd_joiner_words(CrdTestKind chain)
{
    return chain == CRD_TEST_ALL_OF ? C_("chip", "and") : C_("chip", "or");
}

CrdFigure crd_key_words(const CrdKey *key, const CrdScenario *scenario)
{
    /* TRANSLATORS: what deals are split by. A set of cards follows the first. */
    static const char *const words[] = {[CRD_KEY_COUNT] = N_("How many of"),
                                        [CRD_KEY_MADE] = N_("Made hand"),
                                        [CRD_KEY_CATEGORY] = N_("Best five cards"),
                                        [CRD_KEY_TYPE] = N_("Starting hand"),
                                        [CRD_KEY_RESULT] = N_("Result")};
    return key->kind == CRD_KEY_DIMENSION ? taken(crd_key_title(key, scenario))
                                          : plain(_(words[key->kind]));
}
