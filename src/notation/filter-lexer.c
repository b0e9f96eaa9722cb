#include "notation/filter-lexer.h"

#include "notation/card-text.h"
#include "notation/text.h"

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

CrdToken crd_filter_token_at(const char *text, size_t offset)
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
        token.kind = CRD_TOKEN_STRAY;
        cursor = g_utf8_next_char(cursor);
    }
    token.span.end = cursor - text;
    return token;
}
