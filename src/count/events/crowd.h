/* A crowd is seats with any two cards of which a question only asks whether anyone holds some
 * hands. Its deals are counted by inclusion and exclusion, over how many of its seats hold one of
 * them. */
#pragma once

#include "count/events/facts.h"
#include "count/sum.h"

enum { CRD_MOST_CROWD_FACTS = 4, CRD_MOST_CROWD_CLASSES = 1 << CRD_MOST_CROWD_FACTS };

typedef struct CrdCrowd CrdCrowd;

/* The seats that could be one; none unless there are three or more. */
CrdSeatSet crd_crowd_seats(const CrdFacts *facts);

/* It is dealt from `n_cards` of `cards`: those that the board and the other seats leave. For one
 * thread. */
CrdCrowd *crd_crowd_new(const CrdFacts *facts, CrdSeatSet seats, CrdCardSet cards, int n_cards);
void crd_crowd_free(CrdCrowd *crowd);

/* Whether the hands are few enough, for a count in which the cards that are left vary, or do not.
 * The crowd is of no further use. */
bool crd_crowd_is_quick(CrdCrowd *crowd, bool cards_vary);

typedef struct {
    int length;
    CrdFactSet facts[CRD_MOST_CROWD_CLASSES];
    CrdSum deals[CRD_MOST_CROWD_CLASSES];
} CrdCrowdDeals;

/* The answer is the crowd's. */
const CrdCrowdDeals *crd_crowd_deal(CrdCrowd *crowd, CrdCardSet taken);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdCrowd, crd_crowd_free)
