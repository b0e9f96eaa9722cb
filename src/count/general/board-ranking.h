/* The strengths of a lineup's hands on one board after another. */
#pragma once

#include "count/general/wide-seats.h"

typedef struct {
    uint8_t hole;
    uint16_t first; /* its hands in the lineup */
    uint16_t end;
    CrdStrength strength; /* with the group's ranks */
} CrdRatedHole;

typedef struct {
    const CrdLineup *lineup;
    CrdRankedHands ranked;

    int n_holes;
    CrdRatedHole holes[CRD_N_RANK_PAIRS]; /* the weakest first */
    CrdStrength by_ranks[CRD_N_COMBOS];   /* by place in the lineup */
    CrdStrength flushes[CRD_ALL_RANKS + 1];
    uint16_t by_suit[CRD_N_SUITS][CRD_N_COMBOS]; /* the places, by their ranks in the suit */
    uint16_t with_flush[CRD_N_COMBOS + 1];       /* room for a list of places */
    int flush_suit;                              /* the one that the board has three of, or −1 */
} CrdBoardRanking;

void crd_board_ranking_init(CrdBoardRanking *ranking, const CrdLineup *lineup);
void crd_board_ranking_start_group(CrdBoardRanking *ranking, CrdRankCounts ranks);
/* Sets the strengths, for a board of that group. They mean nothing for a hand that it blocks. */
void crd_board_ranking_rate(CrdBoardRanking *ranking, CrdCardSet board);
/* Lists the hands that the board leaves to these seats. With no showdown it needs no strengths. */
void crd_board_ranking_list(CrdBoardRanking *ranking, CrdCardSet board, CrdSeatSet seats);
