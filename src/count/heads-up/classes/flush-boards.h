/* The boards on which one suit can make a flush, laid out for vector code. The cards to come are a
 * set of ranks in the suit, and up to two off-suit cards. The layout suits any suit. */
#pragma once

#include "count/heads-up/classes/rank-duels.h"

enum {
    CRD_FLUSH_LANES = 16,
    CRD_MOST_OFF_CARDS = 2,
    CRD_MOST_SUIT_SETS = 1296, /* C(13, 5), in whole vectors */
    CRD_MOST_OFF_BAGS = 96,    /* C(14, 2), in whole vectors */
    /* With no off-suit card, one and two. */
    CRD_MOST_FLUSH_SETS = CRD_MOST_SUIT_SETS + 720 + 288,
    CRD_MOST_FLUSH_BOARDS = CRD_MOST_SUIT_SETS + 720 * CRD_FLUSH_LANES + 288 * CRD_MOST_OFF_BAGS,
};

/* Fills up a vector of sets. No suit has this rank, so no board has the set. */
enum { CRD_NO_SUIT_SET = 1 << CRD_N_RANKS };

/* The boards with one number of off-suit cards: for each set, a row with each bag of off-suit
 * cards. */
typedef struct {
    int n_off_cards;
    int n_sets;
    int first_set;   /* in `sets` */
    int first_board; /* in a hole's `strengths` */
    int n_bags;
    int width;                            /* of a row: whole vectors, or 1 with no off-suit card */
    CrdHoleRanks bags[CRD_MOST_OFF_BAGS]; /* a single off-suit card is both high and low */
} CrdFlushTier;

typedef struct {
    CrdPackedStrength strengths[CRD_N_HOLES][CRD_MOST_FLUSH_BOARDS]; /* by ranks alone */
    uint16_t sets[CRD_MOST_FLUSH_SETS];
    uint16_t places[CRD_MOST_FLUSH_BOARDS]; /* among the rank boards */
    CrdFlushTier tiers[CRD_MOST_OFF_CARDS + 1];
    int n_sets;
    int n_boards;
    CrdPackedStrength flushes[CRD_ALL_RANKS + 1]; /* by the ranks in the suit; 0 for no flush */
    CrdPackedStrength best_plain_flush;
} CrdFlushBoards;

/* Free it with g_aligned_free(). */
CrdFlushBoards *crd_flush_boards_new(const CrdDuelCards *cards, const CrdRankBoards *rank_boards);

/* Takes the hole's strengths on the rank boards. Threads may rate different holes at once. */
void crd_flush_boards_rate(CrdFlushBoards *boards, CrdHole hole, const CrdPackedStrength *by_place);
