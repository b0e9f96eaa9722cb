/* A seat's keeps and groups in words. The names in them are the user's text. */
#pragma once

#include "core/scenario.h"
#include "words/numbers.h"

/* Its name, or else "Group 2". `place` is among the groups of the round. One that has the name of
 * an earlier one gets its number too. */
CrdFigure crd_group_title(const CrdRules *rules, int round, int place);

/* "top pair or better", "a flush draw, and no pair". It names any street but `round`. NULL gives
 * "the rest". */
char *crd_rule_in_words(const CrdFilter *event, CrdDeck deck, int round);
/* "top pair or better; half of second pair" */
char *crd_group_in_words(const CrdGroup *group, CrdDeck deck);
/* "Kept on the flop: a set". The seat has reached `round`. */
char *crd_keep_in_words(const CrdFilter *keep, CrdDeck deck, int round);

/* "Value, Bluff": the groups that stand alone in the scenario's round. NULL if none does. */
char *crd_groups_alone_in_words(const CrdScenario *scenario, CrdSeat seat);

/* "Stopped on the flop: Check", on a line for each round before `round` that has such groups. */
char *crd_stopped_groups_in_words(const CrdRules *rules, int round);

/* "to the turn", for any round before the river. */
const char *crd_going_on_words(int round);
