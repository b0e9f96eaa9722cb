/* The ways to give suits to a few ranks, which the fresh deck's products are made of. */
#pragma once

#include "explain/boards-question.h"

/* The suit patterns that a question admits on some ranks. */
typedef struct {
    uint16_t ordinary;       /* supposing that no straight flush is possible */
    uint16_t straight_flush; /* supposing that one is */
    bool reached;
} CrdVerdict;

/* Suitings, counted by the suit pattern that they give the board. */
typedef struct {
    CrdValueSet patterns; /* those with any */
    int ways[CRD_MOST_VALUES];
    CrdTexture examples[CRD_MOST_VALUES];
    CrdVerdict verdicts[CRD_BOARD_CARDS][CRD_N_RANKS][CRD_N_RANKS]; /* by straight, high and low */
} CrdSuitWays;

/* The ways to add, to the cards `given`, a card from `open` for each of `ranks`. */
CrdSuitWays crd_suit_ways(CrdCardSet given, CrdRankList ranks, CrdCardSet open, CrdDeck deck);
int crd_suit_ways_count(const CrdSuitWays *ways, CrdValueSet patterns);

/* For the same suitings of other ranks. It remembers its answers, so keep to one question. */
CrdVerdict crd_suit_ways_judge(CrdSuitWays *ways, const CrdBoardsQuestion *question,
                               CrdRankSet ranks);

/* A factor for the suitings with these patterns, which opens to show how many each has. */
void crd_term_add_suit_ways(CrdTerm *term, const CrdSuitWays *ways, CrdValueSet patterns,
                            const char *words);

/* The sets of `size` ranks of the deck, highest first: an array of CrdRankSet. */
GArray *crd_rank_sets(CrdDeck deck, int size);
