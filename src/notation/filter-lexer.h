/* Splits a filter into tokens. */
#pragma once

#include "platform/fault.h"

typedef enum {
    CRD_TOKEN_END,
    CRD_TOKEN_WORD,
    CRD_TOKEN_AND,
    CRD_TOKEN_OR,
    CRD_TOKEN_NOT,
    CRD_TOKEN_OPEN,
    CRD_TOKEN_CLOSE,
    CRD_TOKEN_COMPARISON,
    CRD_TOKEN_STRAY,
} CrdTokenKind;

/* A comparison is the outcomes that it accepts. */
typedef enum { CRD_LESS = 1, CRD_EQUAL = 2, CRD_GREATER = 4 } CrdOrdering;
typedef unsigned CrdOrderingSet;

typedef struct {
    CrdTokenKind kind;
    CrdSpan span;
    CrdOrderingSet outcomes;
    char word[64]; /* in lower case, with plain hyphens; cut short if longer */
} CrdToken;

/* The first token at or after `offset` in valid UTF-8. */
CrdToken crd_filter_token_at(const char *text, size_t offset);
