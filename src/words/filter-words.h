/* What a board has, in words that follow "boards with". */
#pragma once

#include "core/filter.h"

char *crd_filter_in_words(const CrdFilter *filter, CrdDeck deck, CrdStreet street);

/* The same for a part of an event that looks at this street's board alone, or for its opposite. */
char *crd_traits_in_words(const CrdTest *test, bool negated, CrdDeck deck, CrdStreet street);

/* What follows "2 of": "the aces or the kings" */
char *crd_card_set_in_words(CrdCardSet cards);

/* "… on the flop" */
char *crd_words_on_street(const char *words, CrdStreet street);

/* "one pair, 3 of one suit, 3 to a straight" */
char *crd_cell_in_words(const CrdCell *cell);

/* "One pair", "3" */
const char *crd_value_label(CrdDimension dimension, int value);
