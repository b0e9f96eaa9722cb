/* Dealing the known cards of a question about hold'em, and saying what they are. */
#pragma once

#include "teach/exercises/posing.h"

/* Two unseen cards that a player might well play. */
void crd_deal_playable(CrdScenario *scenario, CrdSeat seat, CrdRandom *random);
/* Adds so many of the unseen ones of these cards to the board. */
void crd_deal_board(CrdScenario *scenario, CrdCardSet among, int n_cards, CrdRandom *random);
void crd_give_opponent(CrdScenario *scenario, const char *range);

/* "You hold A♠ K♠. The flop is Q♠ 7♠ 2♥.", and then `more`, which may be NULL. */
char *crd_tell_table(const CrdScenario *scenario, const char *more);
