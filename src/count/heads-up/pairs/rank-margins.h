/* Duels by ranks alone on any set of boards. A group's boards that miss four cards are all of them,
 * less those with each card, plus those with each two, and so on. */
#pragma once

#include "core/strength.h"
#include "count/boards/runout-walk.h"
#include "count/heads-up/pairs/margins.h"

typedef struct CrdRankMargins CrdRankMargins;

CrdRankMargins *crd_rank_margins_new(CrdDeck deck);
void crd_rank_margins_free(CrdRankMargins *margins);

/* Takes in the walk's group, and returns the number that it gives it. */
int crd_rank_margins_add(CrdRankMargins *margins, const CrdRunoutWalk *walk);

/* After the last group, and before a hole's duels. Returns its strength on each group. */
const CrdPackedStrength *crd_rank_margins_rate(CrdRankMargins *margins, CrdHole hole);

/* A record for each suiting of the meeting. One that has a card twice means nothing. */
void crd_rank_margins_duel(const CrdRankMargins *margins, const CrdMeeting *meeting,
                           CrdRecord records[static CRD_MEETING_SUITINGS]);
