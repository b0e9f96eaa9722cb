/* What a seat's groups are called. It is the user's text. */
#pragma once

#include "core/scenario.h"
#include "words/numbers.h"

/* From 0 before the flop, for a table of words. */
static inline int crd_round_index(int round)
{
    return MAX(0, round - CRD_FLOP + 1);
}

/* Its name, or else "Group 2". `place` is among the groups of the round. One that has the name of
 * an earlier one gets its number too. */
CrdFigure crd_group_title(const CrdRules *rules, int round, int place);

/* "Value, Bluff": the groups that stand alone in the scenario's round. NULL if none does. */
char *crd_groups_alone_in_words(const CrdScenario *scenario, CrdSeat seat);

/* "Stopped on the flop: Check", on a line for each round before `round` that has such groups. */
char *crd_stopped_groups_in_words(const CrdRules *rules, int round);
