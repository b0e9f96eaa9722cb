/* The facts of a lineup's hands on one street's board after another: for each fact, the set of the
 * hands that make it true. A board recurs inside many later ones, so its sets are kept. */
#pragma once

#include "count/events/partition.h"
#include "count/general/board-ranking.h"

typedef struct CrdHandFacts CrdHandFacts;

/* For one thread. */
CrdHandFacts *crd_hand_facts_new(const CrdFacts *facts, const CrdLineup *lineup, CrdStreet street);
void crd_hand_facts_free(CrdHandFacts *hands);

/* Turns to a board, and points each of the street's facts in `sets` at its hands. A set says
 * nothing of a hand that the board blocks. */
void crd_hand_facts_read(CrdHandFacts *hands, CrdCardSet board, const CrdWords **sets);

/* On that board: the hands stronger than `strength`, and right after them those that tie with it.
 */
const CrdWords *crd_hand_facts_against(CrdHandFacts *hands, CrdStrength strength);

/* On that board: the hands of these seats, the weakest first. */
const CrdRankedHands *crd_hand_facts_rank(CrdHandFacts *hands, CrdSeatSet seats);

static inline int crd_vectors_for(const CrdLineup *lineup)
{
    return lineup->n_hands / CRD_BITS_IN_VECTOR + 1;
}
