#include "notation/board-tests.h"

#include "notation/card-set-text.h"
#include "notation/card-text.h"
#include "notation/event-hints.h"
#include "notation/event-names.h"

#include <glib/gi18n.h>

static bool read_value(CrdParser *parser, CrdDimension dimension, int *value)
{
    const char *name = g_str_equal(parser->token.word, "10") ? "T" : parser->token.word;
    if (crd_dimension_find_value(dimension, name, value)) {
        crd_parser_advance(parser);
        return true;
    }
    const CrdDimensionInfo *info = crd_dimension_info(dimension);
    const char *names[CRD_MOST_VALUES + 1] = {0};
    for (int i = 0; i < info->n_values; i++)
        names[i] = info->values[i].name;
    g_autofree char *list = g_strjoinv(", ", (char **)names);
    g_autofree char *what = g_strdup_printf(_("a value of %s (%s)"), info->name, list);
    return info->values[0].label ? crd_parser_expected_among(parser, what, names)
                                 : crd_parser_expected(parser, what);
}

static bool expect_comparison(CrdParser *parser)
{
    return parser->token.kind == CRD_TOKEN_COMPARISON ||
           crd_parser_expected(parser, _("a comparison such as = or >="));
}

static bool check_order(CrdParser *parser, CrdDimension dimension, CrdToken sign)
{
    const CrdDimensionInfo *info = crd_dimension_info(dimension);
    return info->ordered || !(sign.outcomes & CRD_LESS) == !(sign.outcomes & CRD_GREATER) ||
           crd_fail_at(parser->error, sign.span, _("%s has no order, so it takes only = and !="),
                       info->name);
}

static bool read_count(CrdParser *parser, CrdTest *test)
{
    if (!expect_comparison(parser))
        return false;
    const CrdOrderingSet outcomes = crd_parser_advance(parser).outcomes;
    const int most = parser->draw ? CRD_N_CARDS : CRD_BOARD_CARDS;
    guint64 count = 0;
    if (!g_ascii_string_to_unsigned(parser->token.word, 10, 0, most, &count, NULL))
        return crd_parser_expected(parser, parser->draw ? _("a number of cards from 0 to 52")
                                                        : _("a number of cards from 0 to 5"));
    crd_parser_advance(parser);
    test->values = crd_values_that_compare(outcomes, (int)count, CRD_ALL_COUNTS);
    return true;
}

/* The suits may come in any order, and an empty one may be written as 0. */
static bool read_pattern(CrdParser *parser, CrdOrderingSet outcomes, CrdTest *test)
{
    g_auto(GStrv) numbers = g_strsplit(parser->token.word, "-", CRD_N_SUITS);
    uint8_t lengths[CRD_N_SUITS] = {0};
    bool read = true;
    for (int suit = 0; numbers[suit] && read; suit++) {
        guint64 length = 0;
        read = g_ascii_string_to_unsigned(numbers[suit], 10, 0, CRD_N_RANKS, &length, NULL);
        lengths[suit] = (uint8_t)length;
    }
    test->pattern = crd_suit_pattern_of_lengths(lengths);
    if (!read || !test->pattern)
        return crd_parser_expected(parser, _("the lengths of the suits, such as 4-4-3-2"));
    crd_parser_advance(parser);
    test->kind = CRD_TEST_SUIT_PATTERN;
    test->values = outcomes == CRD_EQUAL ? CRD_SAME_PATTERN : CRD_OTHER_PATTERN;
    return true;
}

static bool read_dimension(CrdParser *parser, CrdTest *test)
{
    const bool has_long_suits = crd_draw_is_no_board(parser->draw);
    if (has_long_suits && test->dimension == CRD_DIM_SUIT) {
        test->kind = CRD_TEST_LONGEST_SUIT;
        return read_count(parser, test);
    }
    if (!expect_comparison(parser))
        return false;
    const CrdToken sign = crd_parser_advance(parser);
    if (!check_order(parser, test->dimension, sign))
        return false;
    if (has_long_suits && test->dimension == CRD_DIM_SUIT_PATTERN)
        return read_pattern(parser, sign.outcomes, test);
    int value = 0;
    if (!read_value(parser, test->dimension, &value))
        return false;
    test->values =
        crd_values_that_compare(sign.outcomes, value, crd_dimension_all_values(test->dimension));
    return true;
}

static bool read_named_count(CrdParser *parser, CrdCardSet cards, CrdTest *test)
{
    const CrdSuit suit = crd_card_suit(crd_lowest_bit(cards));
    if (cards == crd_cards_of_suit(suit))
        *test = (CrdTest){.kind = CRD_TEST_SUIT_COUNT, .suit = suit};
    else
        *test = (CrdTest){.kind = CRD_TEST_CARD_COUNT, .cards = cards};
    return read_count(parser, test);
}

static bool read_has(CrdParser *parser, CrdTest *test)
{
    const char *cursor = parser->token.word;
    const bool has_rank = crd_take_rank(&cursor, &test->rank);
    test->kind = crd_take_suit(&cursor, &test->suit) ? CRD_TEST_HAS_CARD : CRD_TEST_HAS_RANK;
    if (!has_rank || *cursor)
        return crd_parser_expected(parser, _("a rank such as A, or a card such as Ks"));
    crd_parser_advance(parser);
    return true;
}

static bool read_brings(CrdParser *parser, CrdTest *test)
{
    static const char *const known[] = {"pair", "overcard", NULL};
    if (g_str_equal(parser->token.word, "{")) {
        test->kind = CRD_TEST_BRINGS_CARD;
        return crd_parse_card_set(parser, &test->cards);
    }
    test->kind = CRD_TEST_BRINGS_PAIR;
    if (crd_parser_take(parser, "pair"))
        return true;
    test->kind = CRD_TEST_BRINGS_OVERCARD;
    return crd_parser_take(parser, "overcard") ||
           crd_parser_expected_among(
               parser, _("“pair”, “overcard”, or cards in braces such as {hearts}"), known);
}

/* Q-high, 10-high, queen-high */
static bool is_high_card(const char *word, CrdRank *rank)
{
    if (!g_str_has_suffix(word, "-high"))
        return false;
    g_autofree char *name = g_strndup(word, strlen(word) - strlen("-high"));
    const CrdNamedCards *named = crd_named_cards_find(name);
    const char *cursor = name;
    if (!named)
        return crd_take_rank(&cursor, rank) && !*cursor;
    *rank = crd_card_rank(crd_lowest_bit(named->cards));
    return named->cards == crd_cards_of_rank(*rank);
}

/* K83, KK3, 10-9-2. Returns how many ranks the word lists, or 0 if it is no such list. */
static int count_listed_ranks(const char *word, int copies[static CRD_N_RANKS])
{
    int length = 0;
    for (CrdRank rank; crd_take_rank(&word, &rank); length++) {
        copies[rank]++;
        word += word[0] == '-' && word[1];
    }
    return *word ? 0 : length;
}

static bool read_ranks(CrdParser *parser, const int copies[static CRD_N_RANKS], CrdTest *test)
{
    const CrdSpan span = crd_parser_advance(parser).span;
    *test = (CrdTest){.kind = CRD_TEST_ALL_OF, .is_ranks = true};
    int length = 0;
    for (CrdRank rank = CRD_TWO; rank <= CRD_ACE; rank++) {
        length += copies[rank];
        if (length > CRD_BOARD_CARDS || copies[rank] > CRD_N_SUITS)
            return crd_fail_at(parser->error, span,
                               _("A board has at most five cards, and four of one rank"));
        if (copies[rank] == 0)
            continue;
        CrdTest *part = crd_test_new(CRD_TEST_CARD_COUNT, span);
        part->cards = crd_cards_of_rank(rank);
        part->values =
            crd_values_that_compare(CRD_GREATER | CRD_EQUAL, copies[rank], CRD_ALL_COUNTS);
        part->next = test->parts;
        test->parts = part;
    }
    return true;
}

static bool read_players_word(CrdParser *parser, CrdTest *test)
{
    CrdRank high = CRD_ACE;
    if (is_high_card(parser->token.word, &high)) {
        crd_parser_advance(parser);
        test->dimension = CRD_DIM_HIGH;
        test->values = 1U << high;
        return true;
    }
    int copies[CRD_N_RANKS] = {0};
    if (count_listed_ranks(parser->token.word, copies) >= CRD_FLOP)
        return read_ranks(parser, copies, test);
    return crd_fail_at_unknown_test(parser);
}

static bool read_test(CrdParser *parser, CrdTest *test)
{
    if (crd_parser_take(parser, "has"))
        return read_has(parser, test);
    if (crd_parser_take(parser, "brings") || crd_parser_take(parser, "bring"))
        return read_brings(parser, test);
    if (crd_parser_take(parser, "count")) {
        test->kind = CRD_TEST_CARD_COUNT;
        return crd_parse_card_set(parser, &test->cards) && read_count(parser, test);
    }
    const CrdNamedCards *named = crd_named_cards_find(parser->token.word);
    if (!named && !crd_dimension_find(parser->token.word, &test->dimension))
        return read_players_word(parser, test);
    if (crd_parser_peek(parser).kind != CRD_TOKEN_COMPARISON && crd_word_is_tried(parser))
        return crd_fail_at_unknown_test(parser);
    crd_parser_advance(parser);
    return named ? read_named_count(parser, named->cards, test) : read_dimension(parser, test);
}

CrdTest *crd_parse_board_test(CrdParser *parser)
{
    const CrdSpan first = parser->token.span;
    for (int word = CRD_WORD_NONE + 1; word < CRD_N_WORDS; word++) {
        if (crd_parser_take(parser, crd_filter_word_name(word)))
            return crd_filter_word_test(word, first);
    }
    g_autoptr(CrdTest) test = crd_test_new(CRD_TEST_DIMENSION, first);
    if (!read_test(parser, test))
        return NULL;
    test->span = (CrdSpan){first.start, parser->last_end};
    return g_steal_pointer(&test);
}
