/* A seat's keeps and groups in words. */
#pragma once

#include "words/group-names.h"

/* "top pair or better", "a flush draw, and no pair". It names any street but `round`. NULL gives
 * "the rest". */
char *crd_rule_in_words(const CrdFilter *event, CrdDeck deck, int round);
/* "top pair or better; half of second pair" */
char *crd_group_in_words(const CrdGroup *group, CrdDeck deck);
/* "Kept on the flop: a set". The seat has reached `round`. */
char *crd_keep_in_words(const CrdFilter *keep, CrdDeck deck, int round);

/* "to the turn", for any round before the river. */
const char *crd_going_on_words(int round);
