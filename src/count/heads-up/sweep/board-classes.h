/* Sorts one group's five-card boards into classes, on each of which every holding has one strength:
 * they have the same three or more cards of a suit, or no three of any. */
#pragma once

#include "core/strength.h"
#include "count/boards/runout-walk.h"
#include "count/boards/suit-symmetry.h"

typedef struct CrdClassedBoard CrdClassedBoard;
struct CrdClassedBoard {
    CrdCardSet cards;
    CrdRunout runout;
    int copies;                  /* the boards that it stands for */
    const CrdClassedBoard *next; /* in its class */
};

typedef struct {
    CrdCardSet suited; /* the three or more, or none */
    const CrdClassedBoard *first;
} CrdBoardClass;

enum { CRD_MOST_BOARD_CLASSES = CRD_N_SUITS << CRD_BOARD_CARDS };

typedef struct {
    CrdRankCounts ranks;
    int n_classes;
    CrdBoardClass classes[CRD_MOST_BOARD_CLASSES];
    CrdClassedBoard boards[CRD_N_SUITINGS];
} CrdBoardClasses;

/* With a `symmetry`, which may be NULL, only the boards that stand for their renamings. */
void crd_classify_boards(const CrdRunoutWalk *walk, const CrdSuitSymmetry *symmetry,
                         CrdBoardClasses *classes);
