#include "notation/event-tokens.h"

#include "notation/card-text.h"
#include "notation/text.h"

#include <glib/gi18n.h>

typedef struct {
    const char *text;
    CrdTokenKind kind;
    CrdOrderingSet outcomes;
} Sign;

/* A longer sign comes before its own beginning. */
static const Sign signs[] = {
    {"&&", CRD_TOKEN_AND, 0},
    {"||", CRD_TOKEN_OR, 0},
    {"==", CRD_TOKEN_COMPARISON, CRD_EQUAL},
    {"!=", CRD_TOKEN_COMPARISON, CRD_LESS | CRD_GREATER},
    {"<>", CRD_TOKEN_COMPARISON, CRD_LESS | CRD_GREATER},
    {"≠", CRD_TOKEN_COMPARISON, CRD_LESS | CRD_GREATER},
    {"<=", CRD_TOKEN_COMPARISON, CRD_LESS | CRD_EQUAL},
    {"≤", CRD_TOKEN_COMPARISON, CRD_LESS | CRD_EQUAL},
    {">=", CRD_TOKEN_COMPARISON, CRD_GREATER | CRD_EQUAL},
    {"≥", CRD_TOKEN_COMPARISON, CRD_GREATER | CRD_EQUAL},
    {"=", CRD_TOKEN_COMPARISON, CRD_EQUAL},
    {"<", CRD_TOKEN_COMPARISON, CRD_LESS},
    {">", CRD_TOKEN_COMPARISON, CRD_GREATER},
    {"!", CRD_TOKEN_NOT, 0},
    {"(", CRD_TOKEN_OPEN, 0},
    {"[", CRD_TOKEN_OPEN, 0},
    {")", CRD_TOKEN_CLOSE, 0},
    {"]", CRD_TOKEN_CLOSE, 0},
};

static const Sign keywords[] = {
    {"and", CRD_TOKEN_AND, 0}, {"or", CRD_TOKEN_OR, 0}, {"not", CRD_TOKEN_NOT, 0}};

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

static void take_word(const char **cursor, CrdToken *token)
{
    size_t length = 0;
    for (char character; (character = take_word_character(cursor));) {
        token->kind = CRD_TOKEN_WORD;
        if (length < sizeof token->word - 1)
            token->word[length++] = character;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(keywords); i++) {
        if (g_str_equal(token->word, keywords[i].text))
            token->kind = keywords[i].kind;
    }
}

/* The first token at or after `offset` in valid UTF-8. */
static CrdToken token_at(const char *text, size_t offset)
{
    const char *cursor = crd_text_skip_space(text + offset);
    CrdToken token = {.kind = CRD_TOKEN_END, .span.start = cursor - text};

    take_word(&cursor, &token);
    for (size_t i = 0; i < G_N_ELEMENTS(signs) && token.kind == CRD_TOKEN_END; i++) {
        if (crd_text_take(&cursor, signs[i].text)) {
            token.kind = signs[i].kind;
            token.outcomes = signs[i].outcomes;
        }
    }
    if (token.kind == CRD_TOKEN_END && *cursor) {
        token.kind = CRD_TOKEN_SIGN;
        g_utf8_strncpy(token.word, cursor, 1);
        cursor = g_utf8_next_char(cursor);
    }
    token.span.end = cursor - text;
    return token;
}

CrdCountSet crd_values_that_compare(CrdOrderingSet outcomes, int value, CrdCountSet all)
{
    const CrdCountSet equal = (CrdCountSet)1 << value;
    const CrdCountSet less = equal - 1;
    return all & ((outcomes & CRD_LESS ? less : 0) | (outcomes & CRD_EQUAL ? equal : 0) |
                  (outcomes & CRD_GREATER ? ~(less | equal) : 0));
}

bool crd_parser_start(CrdParser *parser)
{
    if (!crd_text_check_encoding(parser->text, parser->error))
        return false;
    if (g_utf8_strlen(parser->text, -1) > CRD_LONGEST_EXPRESSION)
        return crd_fail(parser->error, "%s",
                        parser->kind == CRD_READING_FILTER
                            ? _("The filter is longer than the limit of 4,096 characters")
                            : _("The text is longer than the limit of 4,096 characters"));
    crd_parser_skip_to(parser, 0);
    return true;
}

void crd_parser_skip_to(CrdParser *parser, size_t offset)
{
    parser->last_end = offset;
    parser->token = token_at(parser->text, offset);
}

CrdToken crd_parser_advance(CrdParser *parser)
{
    const CrdToken taken = parser->token;
    crd_parser_skip_to(parser, taken.span.end);
    return taken;
}

CrdToken crd_parser_peek(const CrdParser *parser)
{
    return token_at(parser->text, parser->token.span.end);
}

bool crd_parser_take(CrdParser *parser, const char *word)
{
    if (!g_str_equal(parser->token.word, word))
        return false;
    crd_parser_advance(parser);
    return true;
}

bool crd_parser_expected(CrdParser *parser, const char *what)
{
    const CrdSpan span = parser->token.span;
    if (parser->token.kind == CRD_TOKEN_END)
        return crd_fail_at(parser->error, span,
                           parser->kind == CRD_READING_FILTER
                               ? _("The filter ends too soon: expected %s")
                               : _("The text ends too soon: expected %s"),
                           what);
    g_autofree char *found = crd_text_excerpt(parser->text, span);
    return crd_fail_at(parser->error, span, _("Expected %s, not “%s”"), what, found);
}

bool crd_parser_expected_among(CrdParser *parser, const char *what, const char *const *known)
{
    const char *nearest = crd_text_nearest(parser->token.word, known);
    if (!nearest || parser->token.kind != CRD_TOKEN_WORD)
        return crd_parser_expected(parser, what);
    g_autofree char *found = crd_text_excerpt(parser->text, parser->token.span);
    return crd_fail_at(parser->error, parser->token.span,
                       _("Expected %s, not “%s”. Did you mean “%s”?"), what, found, nearest);
}
