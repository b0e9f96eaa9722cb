/* The strength of a hand, as the best of all its sets of five cards. */
#pragma once

#include "core/strength.h"

/* Within one deck, a higher strength wins and equal ones tie. It compares with no CrdStrength. */
typedef uint32_t PlainStrength;

/* Takes five to seven cards. */
PlainStrength plain_strength(CrdCardSet cards, CrdDeck deck);
CrdCategory plain_category(PlainStrength strength, CrdDeck deck);

enum { PLAIN_NO_STRAIGHT = -1 };

/* The top rank of the highest straight among the ranks, or PLAIN_NO_STRAIGHT. */
int plain_straight_top(CrdRankSet ranks, CrdDeck deck);
