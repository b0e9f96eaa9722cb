/* The kinds of cards that a question counts, and how many of one a hand is to have. */
#pragma once

#include "core/card.h"
#include "words/numbers.h"

/* The suits come first, as in CrdSuit. Then those that every suit has, and then the colours. */
typedef enum {
    CRD_CARDS_SPADES,
    CRD_CARDS_HEARTS,
    CRD_CARDS_DIAMONDS,
    CRD_CARDS_CLUBS,
    CRD_CARDS_ACES,
    CRD_CARDS_KINGS,
    CRD_CARDS_QUEENS,
    CRD_CARDS_FACES,
    CRD_CARDS_RED,
    CRD_CARDS_BLACK,
} CrdNamedKind;

CrdCardSet crd_named_kind_cards(CrdNamedKind kind);

/* What a hand has, as an event and as the object of a sentence. */
typedef struct {
    CrdFigure event; /* "hearts >= 2" */
    CrdFigure words; /* "at least 2 hearts" */
} CrdClause;

CrdClause crd_has_exactly(int n, CrdNamedKind kind);
CrdClause crd_has_at_least(int n, CrdNamedKind kind);
CrdClause crd_has_at_most(int n, CrdNamedKind kind);
/* For a hand of one card: "a heart". */
CrdClause crd_is_of_kind(CrdNamedKind kind);

CrdClause crd_has_both(CrdClause one, CrdClause other);
CrdClause crd_has_either(CrdClause one, CrdClause other);
