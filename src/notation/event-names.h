/* The fixed English words of events, which the reader and the writer share. */
#pragma once

#include "core/scenario.h"

/* "flushy" */
const char *crd_filter_word_name(CrdFilterWord word);
/* The test that the word stands for. */
CrdTest *crd_filter_word_test(CrdFilterWord word, CrdSpan span);

/* A set of cards that has a name. */
typedef struct {
    const char *name;
    const char *singular;
    const char *words; /* to translate: what follows “at least 2 of” */
    CrdCardSet cards;
} CrdNamedCards;

/* The colours, broadway, the faces, the suits, and the ranks from the aces down. */
enum { CRD_N_NAMED_CARDS = 4 + CRD_N_SUITS + CRD_N_RANKS };
const CrdNamedCards *crd_named_cards(int index);
/* Each gives NULL if there is none. */
const CrdNamedCards *crd_named_cards_find(const char *name);
const CrdNamedCards *crd_named_cards_of(CrdCardSet cards);

/* "win", "tie", "lose" */
const char *crd_result_name(CrdResult result);
