/* Sums up the boards of one group, so that the number which miss any combo is a few lookups. */
#pragma once

#include "count/boards/runout-walk.h"

enum { CRD_N_SUIT_PAIRS = CRD_N_SUITS * CRD_N_SUITS };

/* A count for each way to give two ranks suits: 4 × the higher rank's suit + the lower's. It fills
 * one cache line. */
typedef struct {
    _Alignas(CRD_N_SUIT_PAIRS * sizeof(int32_t)) int32_t counts[CRD_N_SUIT_PAIRS];
} CrdBySuits;

/* A rank's place is its first slot. The ranks that are not on the board share the last place. */
enum { CRD_OFF_BOARD = CRD_BOARD_CARDS, CRD_N_PLACES };

/* The boards on which a suit has exactly these ranks, for the four suits together. Each is counted
 * under the hole cards that miss it and stand to its suit as the member says. */
typedef struct {
    CrdBySuits both_in_suit;
    CrdBySuits high_in_suit[CRD_N_PLACES]; /* by the place of the other card */
    CrdBySuits low_in_suit[CRD_N_PLACES];
    CrdBySuits neither_in_suit; /* only when the whole board is of the suit */
    CrdRankSet ranks;
    int n_ranks;
} CrdSuitClass;

typedef struct {
    CrdBySuits missing[CRD_N_PLACES][CRD_N_PLACES]; /* by the higher and the lower rank */
    CrdSuitClass classes[1 << CRD_BOARD_CARDS];
    int n_classes;
    uint8_t places[CRD_N_RANKS];
} CrdGroupTally;

/* Of the walk's present group. Classes with fewer than `fewest_ranks` are left out, and those with
 * just so many are not counted for one hole card in the suit. */
void crd_tally_group(const CrdRunoutWalk *walk, int fewest_ranks, CrdGroupTally *tally);
