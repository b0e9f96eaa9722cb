/* The types in order of their exact equity against a random hand. */
#pragma once

#include "count/showdown.h"

typedef struct {
    int length;
    CrdType types[CRD_N_TYPES];              /* the best first */
    CrdShowdown against_random[CRD_N_TYPES]; /* by type, for one of its combos */
} CrdHandRanking;

/* Counted at first use, on any thread, and kept. */
const CrdHandRanking *crd_hand_ranking(CrdDeck deck);
