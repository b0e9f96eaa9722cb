#include "notation/filter-text.h"

#include "notation/card-text.h"
#include "notation/text.h"

#include <glib/gi18n.h>
#include <string.h>

typedef enum {
    TOKEN_END,
    TOKEN_WORD,
    TOKEN_AND,
    TOKEN_OR,
    TOKEN_NOT,
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_COMPARISON,
    TOKEN_STRAY,
} TokenKind;

/* A comparison is the outcomes that it accepts. */
typedef enum { LESS = 1, EQUAL = 2, GREATER = 4 } Ordering;
typedef unsigned OrderingSet;

typedef struct {
    TokenKind kind;
    CrdSpan span;
    OrderingSet outcomes;
    char word[64]; /* in lower case, with plain hyphens; cut short if longer */
} Token;

typedef struct {
    const char *text;
    TokenKind kind;
    OrderingSet outcomes;
} Sign;

/* A longer sign comes before its own beginning. */
static const Sign signs[] = {
    {"&&", TOKEN_AND, 0},
    {"||", TOKEN_OR, 0},
    {"==", TOKEN_COMPARISON, EQUAL},
    {"!=", TOKEN_COMPARISON, LESS | GREATER},
    {"<>", TOKEN_COMPARISON, LESS | GREATER},
    {"≠", TOKEN_COMPARISON, LESS | GREATER},
    {"<=", TOKEN_COMPARISON, LESS | EQUAL},
    {"≤", TOKEN_COMPARISON, LESS | EQUAL},
    {">=", TOKEN_COMPARISON, GREATER | EQUAL},
    {"≥", TOKEN_COMPARISON, GREATER | EQUAL},
    {"=", TOKEN_COMPARISON, EQUAL},
    {"<", TOKEN_COMPARISON, LESS},
    {">", TOKEN_COMPARISON, GREATER},
    {"!", TOKEN_NOT, 0},
    {"(", TOKEN_OPEN, 0},
    {"[", TOKEN_OPEN, 0},
    {")", TOKEN_CLOSE, 0},
    {"]", TOKEN_CLOSE, 0},
};

static const Sign keywords[] = {{"and", TOKEN_AND, 0}, {"or", TOKEN_OR, 0}, {"not", TOKEN_NOT, 0}};

/* Returns the character as a word spells it, or 0 at the end of the word. */
static char take_word_character(const char **cursor)
{
    const gunichar character = g_utf8_get_char(*cursor);
    CrdSuit suit;
    if (crd_take_suit(cursor, &suit))
        return crd_suit_letter(suit);

    const bool dash = character == '_' || g_unichar_type(character) == G_UNICODE_DASH_PUNCTUATION;
    if (!dash && !g_unichar_isalnum(character))
        return 0;
    *cursor = g_utf8_next_char(*cursor);
    if (dash)
        return '-';
    if (character >= 0x80)
        return '?';
    return g_ascii_tolower((char)character);
}

static void take_word(const char **cursor, Token *token)
{
    size_t length = 0;
    for (char character; (character = take_word_character(cursor));) {
        token->kind = TOKEN_WORD;
        if (length < sizeof token->word - 1)
            token->word[length++] = character;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(keywords); i++) {
        if (g_str_equal(token->word, keywords[i].text))
            token->kind = keywords[i].kind;
    }
}

/* The first token at or after `offset` in valid UTF-8. */
static Token token_at(const char *text, size_t offset)
{
    const char *cursor = crd_text_skip_space(text + offset);
    Token token = {.kind = TOKEN_END, .span.start = cursor - text};

    take_word(&cursor, &token);
    for (size_t i = 0; i < G_N_ELEMENTS(signs) && token.kind == TOKEN_END; i++) {
        if (crd_text_take(&cursor, signs[i].text)) {
            token.kind = signs[i].kind;
            token.outcomes = signs[i].outcomes;
        }
    }
    if (token.kind == TOKEN_END && *cursor) {
        token.kind = TOKEN_STRAY;
        cursor = g_utf8_next_char(cursor);
    }
    token.span.end = cursor - text;
    return token;
}

typedef struct {
    const char *text;
    Token token; /* the next one to read */
    size_t last_end;
    int depth;
    GError **error;
} Parser;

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

static const char *const suit_names[CRD_N_SUITS] = {"spades", "hearts", "diamonds", "clubs"};

static CrdTest *parse_any_of(Parser *parser);

static Token advance(Parser *parser)
{
    const Token taken = parser->token;
    parser->last_end = taken.span.end;
    parser->token = token_at(parser->text, taken.span.end);
    return taken;
}

static CrdTest *expected(Parser *parser, const char *what)
{
    const CrdSpan span = parser->token.span;
    g_autofree char *found = crd_text_excerpt(parser->text, span);
    if (parser->token.kind == TOKEN_END)
        crd_fail_at(parser->error, span, _("The filter ends too soon: expected %s"), what);
    else
        crd_fail_at(parser->error, span, _("Expected %s, not “%s”"), what, found);
    return NULL;
}

static CrdTest *unknown_word(Parser *parser)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (int i = CRD_WORD_NONE + 1; i < CRD_N_WORDS; i++)
        g_strv_builder_add(builder, words[i].name);
    for (int i = 0; i < CRD_N_DIMENSIONS; i++)
        g_strv_builder_add(builder, crd_dimension_info(i)->name);
    for (int i = 0; i < CRD_N_SUITS; i++)
        g_strv_builder_add(builder, suit_names[i]);
    g_strv_builder_add_many(builder, "has", "not", NULL);
    g_auto(GStrv) known = g_strv_builder_end(builder);

    const Token *token = &parser->token;
    g_autofree char *found = crd_text_excerpt(parser->text, token->span);
    g_autofree char *suggestion = NULL;
    for (int i = 0, value = 0; i < CRD_N_DIMENSIONS && !suggestion; i++) {
        if (strlen(token->word) > 1 && crd_dimension_find_value(i, token->word, &value))
            suggestion = g_strdup_printf("%s = %s", crd_dimension_info(i)->name, token->word);
    }
    if (!suggestion)
        suggestion = g_strdup(crd_text_nearest(token->word, (const char *const *)known));

    if (suggestion)
        crd_fail_at(parser->error, token->span, _("Unknown word “%s”. Did you mean “%s”?"), found,
                    suggestion);
    else
        crd_fail_at(parser->error, token->span,
                    _("Unknown word “%s”. A test reads like “flushy”, “suit >= 3” or “has A”"),
                    found);
    return NULL;
}

static CrdValueSet values_that_compare(OrderingSet outcomes, int value, CrdValueSet all)
{
    const CrdValueSet equal = 1U << value;
    const CrdValueSet less = equal - 1;
    return all & ((outcomes & LESS ? less : 0) | (outcomes & EQUAL ? equal : 0) |
                  (outcomes & GREATER ? ~(less | equal) : 0));
}

static CrdTest *unknown_value(Parser *parser, const CrdDimensionInfo *info)
{
    g_autoptr(GString) list = g_string_new(NULL);
    for (int i = 0; i < info->n_values; i++)
        g_string_append_printf(list, "%s%s", i > 0 ? ", " : "", info->values[i].name);
    g_autofree char *what = g_strdup_printf(_("a value of %s (%s)"), info->name, list->str);
    return expected(parser, what);
}

static CrdTest *parse_dimension(Parser *parser, CrdDimension dimension)
{
    const CrdDimensionInfo *info = crd_dimension_info(dimension);
    const size_t start = advance(parser).span.start;
    if (parser->token.kind != TOKEN_COMPARISON)
        return expected(parser, _("a comparison such as = or >="));
    const OrderingSet outcomes = parser->token.outcomes;
    if (!info->ordered && !(outcomes & LESS) != !(outcomes & GREATER)) {
        crd_fail_at(parser->error, parser->token.span,
                    _("%s has no order, so it takes only = and !="), info->name);
        return NULL;
    }
    advance(parser);

    int value = 0;
    const char *name = g_str_equal(parser->token.word, "10") ? "T" : parser->token.word;
    if (!crd_dimension_find_value(dimension, name, &value))
        return unknown_value(parser, info);

    CrdTest *test = crd_test_new(CRD_TEST_DIMENSION, (CrdSpan){start, advance(parser).span.end});
    test->dimension = dimension;
    test->values = values_that_compare(outcomes, value, crd_dimension_all_values(dimension));
    return test;
}

static CrdTest *parse_suit_count(Parser *parser, CrdSuit suit)
{
    const size_t start = advance(parser).span.start;
    if (parser->token.kind != TOKEN_COMPARISON)
        return expected(parser, _("a comparison such as = or >="));
    const OrderingSet outcomes = advance(parser).outcomes;

    guint64 count = 0;
    if (!g_ascii_string_to_unsigned(parser->token.word, 10, 0, CRD_BOARD_CARDS, &count, NULL))
        return expected(parser, _("a number of cards from 0 to 5"));

    CrdTest *test = crd_test_new(CRD_TEST_SUIT_COUNT, (CrdSpan){start, advance(parser).span.end});
    test->suit = suit;
    test->values = values_that_compare(outcomes, (int)count, (2U << CRD_BOARD_CARDS) - 1);
    return test;
}

static CrdTest *parse_has(Parser *parser)
{
    const size_t start = advance(parser).span.start;
    const char *cursor = parser->token.word;
    CrdRank rank = CRD_ACE;
    CrdSuit suit = CRD_SPADES;
    const bool has_rank = crd_take_rank(&cursor, &rank);
    const bool has_suit = crd_take_suit(&cursor, &suit);
    if (!has_rank || *cursor)
        return expected(parser, _("a rank such as A, or a card such as Ks"));

    CrdTest *test = crd_test_new(has_suit ? CRD_TEST_HAS_CARD : CRD_TEST_HAS_RANK,
                                 (CrdSpan){start, advance(parser).span.end});
    test->rank = rank;
    test->suit = suit;
    return test;
}

static CrdTest *parse_word(Parser *parser, CrdFilterWord word)
{
    CrdTest *test = crd_test_new(CRD_TEST_DIMENSION, advance(parser).span);
    test->word = word;
    test->dimension = words[word].dimension;
    for (const char *const *name = words[word].values; *name; name++) {
        int value = 0;
        crd_dimension_find_value(test->dimension, *name, &value);
        test->values |= 1U << value;
    }
    return test;
}

static CrdTest *parse_test(Parser *parser)
{
    if (parser->token.kind != TOKEN_WORD)
        return expected(parser, _("a test such as “flushy” or “has A”"));

    const char *name = parser->token.word;
    CrdDimension dimension;
    if (crd_dimension_find(name, &dimension))
        return parse_dimension(parser, dimension);
    for (int suit = 0; suit < CRD_N_SUITS; suit++) {
        if (g_str_equal(name, suit_names[suit]))
            return parse_suit_count(parser, suit);
    }
    for (int word = CRD_WORD_NONE + 1; word < CRD_N_WORDS; word++) {
        if (g_str_equal(name, words[word].name))
            return parse_word(parser, word);
    }
    return g_str_equal(name, "has") ? parse_has(parser) : unknown_word(parser);
}

static CrdTest *parse_brackets(Parser *parser, CrdSpan opening)
{
    g_autoptr(CrdTest) test = parse_any_of(parser);
    if (!test)
        return NULL;
    if (parser->token.kind == TOKEN_END) {
        crd_fail_at(parser->error, opening, _("This bracket is never closed"));
        return NULL;
    }
    if (parser->token.kind != TOKEN_CLOSE)
        return expected(parser, _("“and”, “or” or a closing bracket"));
    test->span = (CrdSpan){opening.start, advance(parser).span.end};
    return g_steal_pointer(&test);
}

static CrdTest *parse_operand(Parser *parser)
{
    if (parser->token.kind != TOKEN_NOT && parser->token.kind != TOKEN_OPEN)
        return parse_test(parser);
    if (parser->depth == CRD_DEEPEST_NESTING) {
        crd_fail_at(parser->error, parser->token.span,
                    _("The filter is nested more than %d levels deep"), CRD_DEEPEST_NESTING);
        return NULL;
    }

    const Token opener = advance(parser);
    parser->depth++;
    CrdTest *inner =
        opener.kind == TOKEN_OPEN ? parse_brackets(parser, opener.span) : parse_operand(parser);
    parser->depth--;
    if (!inner || opener.kind == TOKEN_OPEN)
        return inner;

    CrdTest *negation = crd_test_new(CRD_TEST_NOT, (CrdSpan){opener.span.start, parser->last_end});
    negation->parts = inner;
    return negation;
}

static CrdTest *parse_chain(Parser *parser, TokenKind joiner, CrdTest *(*parse_part)(Parser *))
{
    CrdTest *last = parse_part(parser);
    if (!last || parser->token.kind != joiner)
        return last;

    g_autoptr(CrdTest) chain =
        crd_test_new(joiner == TOKEN_AND ? CRD_TEST_ALL_OF : CRD_TEST_ANY_OF, last->span);
    chain->parts = last;
    while (parser->token.kind == joiner) {
        advance(parser);
        last->next = parse_part(parser);
        last = last->next;
        if (!last)
            return NULL;
    }
    chain->span.end = parser->last_end;
    return g_steal_pointer(&chain);
}

static CrdTest *parse_all_of(Parser *parser)
{
    return parse_chain(parser, TOKEN_AND, parse_operand);
}

static CrdTest *parse_any_of(Parser *parser)
{
    return parse_chain(parser, TOKEN_OR, parse_all_of);
}

bool crd_read_filter(const char *text, CrdScenario *scenario, GError **error)
{
    if (!crd_text_check_encoding(text, error))
        return false;
    if (g_utf8_strlen(text, -1) > CRD_LONGEST_EXPRESSION)
        return crd_fail(error, _("The filter is longer than the limit of 4,096 characters"));

    Parser parser = {.text = text, .token = token_at(text, 0), .error = error};
    if (parser.token.kind == TOKEN_END) {
        crd_scenario_take_filter(scenario, NULL);
        return true;
    }
    g_autoptr(CrdTest) root = parse_any_of(&parser);
    if (!root)
        return false;
    if (parser.token.kind == TOKEN_CLOSE)
        return crd_fail_at(error, parser.token.span, _("This bracket was never opened"));
    if (parser.token.kind != TOKEN_END)
        return expected(&parser, _("“and” or “or”")) != NULL;

    crd_scenario_take_filter(scenario, crd_filter_new(text, g_steal_pointer(&root)));
    return true;
}
