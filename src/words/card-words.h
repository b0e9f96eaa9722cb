/* Cards by their full names. */
#pragma once

#include "core/card.h"

/* "Queen" */
const char *crd_rank_title(CrdRank rank);
/* "Queen of hearts" */
char *crd_card_in_words(CrdCard card);
