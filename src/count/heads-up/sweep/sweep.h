/* Your showdowns on every five-card board that is left, on all cores. */
#pragma once

#include "count/heads-up/heads-up.h"
#include "count/heads-up/sweep/board-classes.h"

typedef struct {
    int piece; /* which depends on the group alone */
    int thread;
    const CrdRunoutWalk *walk; /* at the board's group */
    CrdRunout runout;
    CrdShowdown showdown; /* of one way to reach it, times the boards that it stands for */
} CrdSweptBoard;

typedef struct {
    const CrdHeadsUp *pair;
    const CrdSuitSymmetry *symmetry; /* one board stands for all that it makes alike */
    void (*take)(const CrdSweptBoard *board, void *data);
    void (*end_piece)(int thread, void *data); /* may be NULL */
    void *data;
} CrdSweep;

int crd_sweep_n_pieces(CrdDeck deck);
/* False when the job is stopped. */
bool crd_sweep(const CrdSweep *sweep, CrdJob *job);
