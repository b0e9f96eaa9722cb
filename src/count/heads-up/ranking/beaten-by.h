/* How often each type is beaten by a random hand, with no known cards. Cards then differ only in
 * their rank and in whether they have the board's flush suit, so hands are counted by multiplying
 * numbers of cards. A card of that suit is *suited*, and any other is *off*. */
#pragma once

#include "count/boards/board-catalog.h"
#include "count/heads-up/strength-list.h"

/* Counting from the best hand down, the first bound is the deals lost, and the second adds the
 * ties. The figures go by the higher rank and the lower, and are for all the combos together. A
 * pair has no `suited` figure. */
typedef struct {
    int64_t all[CRD_N_BOUNDS][CRD_N_RANKS][CRD_N_RANKS];
    int64_t suited[CRD_N_BOUNDS][CRD_N_RANKS][CRD_N_RANKS];
} CrdBeaten;

enum { CRD_OFF_SUITS = CRD_N_SUITS - 1, CRD_FEWEST_SUITED = CRD_HAND_CARDS - CRD_HOLE_CARDS };

/* The holdings that make a straight flush with a board's ranks in the suit. */
typedef struct {
    uint8_t length;
    CrdRankPair holdings[CRD_N_RANKS * 2];
} CrdStraightFlushes;

/* Flushes against flushes on all the boards with these ranks in a suit. With five, that is every
 * deal. Otherwise it also lists the straight flushes. */
void crd_count_beaten_flushes(CrdBeaten *beaten, CrdDeck deck, CrdRankSet in_suit,
                              CrdStraightFlushes *straight);

/* All the other deals on the group's boards. `straight` goes by the ranks in the suit. */
void crd_count_beaten_in_group(CrdBeaten *beaten, CrdDeck deck, const CrdBoardGroup *group,
                               const CrdStraightFlushes *straight);
