/* What two hole cards make of a board. */
#pragma once

#include "core/strength.h"

/* What the hole cards add; the first that fits. */
typedef enum {
    CRD_MADE_PLAYS_BOARD,
    CRD_MADE_STRAIGHT_FLUSH,
    CRD_MADE_QUADS,
    CRD_MADE_FULL_HOUSE,
    CRD_MADE_FLUSH,
    CRD_MADE_STRAIGHT,
    CRD_MADE_SET,
    CRD_MADE_TRIPS,
    CRD_MADE_TWO_PAIR,
    CRD_MADE_OVERPAIR,
    CRD_MADE_TOP_PAIR,
    CRD_MADE_POCKET_PAIR_BELOW_TOP,
    CRD_MADE_SECOND_PAIR,
    CRD_MADE_WEAK_PAIR,
    CRD_MADE_ACE_HIGH,
    CRD_MADE_NOTHING,
    CRD_N_MADE,
} CrdMade;

/* A top pair is BEST when its other hole card is the highest rank that is not on the board, GOOD
 * when that card is any other ten or higher, and WEAK otherwise. A flush is BEST with the highest
 * card of its suit that is not on the board, and a straight when no two ranks make a higher one;
 * otherwise both are WEAK. Every other made hand has NONE. */
typedef enum { CRD_GRADE_NONE, CRD_GRADE_BEST, CRD_GRADE_GOOD, CRD_GRADE_WEAK } CrdGrade;

/* Flags, which overlap. A river has none. */
typedef enum {
    CRD_DRAW_FLUSH = 1 << 0,
    CRD_DRAW_NUT_FLUSH = 1 << 1,
    CRD_DRAW_BACKDOOR_FLUSH = 1 << 2,
    CRD_DRAW_OPEN_ENDED = 1 << 3,
    CRD_DRAW_GUTSHOT = 1 << 4,
    CRD_DRAW_COMBO = 1 << 5,
    CRD_DRAW_OVERCARDS = 1 << 6,
    CRD_DRAW_BOTH_CARDS = 1 << 7, /* the flush draw or backdoor flush draw uses both hole cards */
    CRD_DRAW_BACKDOOR_STRAIGHT = 1 << 8,
} CrdDraw;

typedef struct {
    uint8_t made : 4;  /* CrdMade */
    uint8_t grade : 4; /* CrdGrade */
    uint8_t category;  /* CrdCategory */
    uint16_t draws;    /* CrdDraw flags */
} CrdOutcome;

/* More than the distinct outcomes that there are. */
enum { CRD_MOST_OUTCOMES = 512 };

enum { CRD_N_OUTCOME_KEYS = 1 << 19 };

/* A number that differs between any two outcomes. */
static inline int crd_outcome_key(CrdOutcome outcome)
{
    _Static_assert(CRD_N_MADE <= 16 && CRD_N_CATEGORIES <= 16 && CRD_GRADE_WEAK < 4, "they fit");
    return outcome.made << 15 | outcome.category << 11 | outcome.grade << 9 | outcome.draws;
}

/* It is found in two steps, so that counts can share work between boards: the ranks give an
 * outcome, which at most one suit then changes. */

/* A board without its suits. */
typedef struct {
    CrdDeck deck;
    CrdStreet street;
    CrdRankCounts counts;
    CrdStrength strength; /* 0 before the river */
    int best_straight;    /* the height that two hole cards can reach */
} CrdBoardRanks;

/* The ranks of one suit, small enough to pass in a register. */
typedef struct {
    uint16_t board;
    uint16_t hole;
    int n_cards; /* of both together */
} CrdSuited;

CrdBoardRanks crd_board_ranks(CrdRankCounts counts, CrdStreet street, CrdDeck deck);
CrdOutcome crd_outcome_of_ranks(const CrdBoardRanks *board, CrdRank high, CrdRank low);

/* With a hole card among them, so many cards of a suit are a backdoor draw on the flop, a draw on
 * the turn and a flush on the river. Fewer change nothing. */
static inline int crd_fewest_suited(CrdStreet street)
{
    return (int)street;
}

/* Of five or more suited cards, which the other cards cannot change. */
CrdOutcome crd_flush_outcome(CrdSuited suited, CrdDeck deck);

/* The draw flags of fewer than five. A hand with a flush draw has too many ranks for a full house
 * or quads, so none is ruled out. */
unsigned crd_suit_draws(CrdSuited suited, CrdStreet street);

static inline CrdOutcome crd_outcome_with_draws(CrdOutcome of_ranks, unsigned suit_draws)
{
    const bool combo = (suit_draws & CRD_DRAW_FLUSH) &&
                       (of_ranks.draws & (CRD_DRAW_OPEN_ENDED | CRD_DRAW_GUTSHOT));
    of_ranks.draws |= suit_draws | (combo ? CRD_DRAW_COMBO : 0);
    return of_ranks;
}

/* The second step, for one holding on one board. */
CrdOutcome crd_outcome_with_suits(CrdOutcome of_ranks, const CrdBoardRanks *ranks, CrdCardSet board,
                                  CrdCardSet hole);

/* Both steps. */
CrdOutcome crd_outcome_of(CrdCardSet hole, CrdCardSet board, CrdDeck deck);
