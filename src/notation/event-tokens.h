/* The words and signs of an event, and a reader's place among them. */
#pragma once

#include "core/filter.h"

typedef enum {
    CRD_TOKEN_END,
    CRD_TOKEN_WORD,
    CRD_TOKEN_AND,
    CRD_TOKEN_OR,
    CRD_TOKEN_NOT,
    CRD_TOKEN_OPEN,
    CRD_TOKEN_CLOSE,
    CRD_TOKEN_COMPARISON,
    CRD_TOKEN_SIGN, /* any other character */
} CrdTokenKind;

/* A comparison is the outcomes that it accepts. */
typedef enum { CRD_LESS = 1, CRD_EQUAL = 2, CRD_GREATER = 4 } CrdOrdering;
typedef unsigned CrdOrderingSet;

typedef struct {
    CrdTokenKind kind;
    CrdSpan span;
    CrdOrderingSet outcomes;
    char word[64]; /* or sign. In lower case, with plain hyphens; cut short if longer */
} CrdToken;

typedef enum { CRD_READING_FILTER, CRD_READING_EVENT, CRD_READING_KEYS } CrdReadingKind;

typedef struct {
    const char *text;
    CrdReadingKind kind;
    CrdDeck deck;
    int draw;       /* the scenario's */
    CrdToken token; /* the next one to read */
    size_t last_end;
    int depth;
    GError **error;
} CrdParser;

/* Checks the text's encoding and length, and finds its first token. */
bool crd_parser_start(CrdParser *parser);

/* Returns the token that it passes. */
CrdToken crd_parser_advance(CrdParser *parser);
void crd_parser_skip_to(CrdParser *parser, size_t offset);
/* The token after the next. */
CrdToken crd_parser_peek(const CrdParser *parser);
/* Passes the next token if it is this word or sign. */
bool crd_parser_take(CrdParser *parser, const char *word);

/* Fails at the next token, which is not `what`. */
bool crd_parser_expected(CrdParser *parser, const char *what);
/* The same where it may be a misspelling of one of the NULL-terminated `known`. */
bool crd_parser_expected_among(CrdParser *parser, const char *what, const char *const *known);

/* Those of `all` that compare so with `value`. */
CrdCountSet crd_values_that_compare(CrdOrderingSet outcomes, int value, CrdCountSet all);
