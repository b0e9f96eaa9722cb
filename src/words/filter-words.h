/* What a board has, in words that follow "boards with". */
#pragma once

#include "core/filter.h"

char *crd_filter_in_words(const CrdFilter *filter, CrdDeck deck, CrdStreet street);

/* "one pair, 3 of one suit, 3 to a straight" */
char *crd_cell_in_words(const CrdCell *cell);

/* "One pair", "3" */
const char *crd_value_label(CrdDimension dimension, int value);
