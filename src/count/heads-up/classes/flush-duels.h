/* What the flushes of one suit change in a duel. A board has room for one such suit at most, so
 * the changes of the four suits add up. */
#pragma once

#include "count/heads-up/classes/flush-boards.h"

typedef struct CrdFlushSuit CrdFlushSuit;

/* It borrows the boards. Free it with g_aligned_free(). */
CrdFlushSuit *crd_flush_suit_new(const CrdFlushBoards *boards, const CrdDuelCards *cards,
                                 CrdSuit suit);

/* Threads may rate different holes at once. */
void crd_flush_suit_rate(CrdFlushSuit *suit, CrdSuitedHole hole);

/* The changes between the suited holes of two holes, to be added to their duel by ranks. */
typedef struct {
    bool wanted[CRD_SUITED_HOLES_IN_HOLE][CRD_SUITED_HOLES_IN_HOLE]; /* by own, then other */
    CrdDuel changes[CRD_SUITED_HOLES_IN_HOLE][CRD_SUITED_HOLES_IN_HOLE];
} CrdFlushDuels;

/* Adds to the wanted changes. Their holes have been rated, here and on the boards. */
void crd_flush_duels(const CrdFlushSuit *suit, CrdHole own, CrdHole other, CrdFlushDuels *duels);
