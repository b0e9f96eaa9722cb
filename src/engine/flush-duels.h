/* What the flushes of one suit change in a duel. A board has room for one such suit at most, so
 * the changes of the four suits add up. */
#pragma once

#include "flush-boards.h"

typedef struct CrdFlushSuit CrdFlushSuit;

/* It borrows the boards. */
CrdFlushSuit *crd_flush_suit_new(const CrdFlushBoards *boards, const CrdDuelCards *cards,
                                 CrdSuit suit);
void crd_flush_suit_free(CrdFlushSuit *suit);

/* Threads may rate different holes at once. */
void crd_flush_suit_rate(CrdFlushSuit *suit, CrdSuitedHole hole);

/* To be added to the duel by ranks. Both holes have been rated, here and on the boards. */
CrdDuel crd_flush_duel(const CrdFlushSuit *suit, CrdSuitedHole own, CrdSuitedHole other);
