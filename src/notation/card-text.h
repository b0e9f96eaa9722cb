/* Cards as people write them: AsKh, a♠ 10♥, [Qh, Jc]. */
#pragma once

#include "core/scenario.h"

/* Each moves `*cursor` past what it read, and leaves it alone when it returns false. */
bool crd_take_rank(const char **cursor, CrdRank *rank);
bool crd_take_suit(const char **cursor, CrdSuit *suit);

/* Reads the cards of one role into the scenario, in place of those that it had. A card that cannot
 * take the role is a fault at its place in the text. On failure the scenario is unchanged. */
bool crd_read_cards(const char *text, CrdRole role, CrdScenario *scenario, GError **error);

/* For a scenario whose cards do not fit its street: the role that has too many. */
CrdRole crd_overfull_role(const CrdScenario *scenario);

char *crd_write_cards(CrdCardSet cards);        /* AsKh */
char *crd_write_card_symbols(CrdCardSet cards); /* A♠ K♥ */
