/* One seat's figures at the showdown, as they leave the engine. */
#pragma once

#include "core/scenario.h"
#include "count/count.h"

/* One seat's figures in some deals. In an estimate `deals` is 1, or 0 if none was drawn, and the
 * others are shares with their margins. */
typedef struct {
    CrdCount wins; /* alone */
    CrdCount ties; /* sharing the pot */
    CrdCount losses;
    CrdCount pots; /* the wins, and its part of each shared pot */
    CrdCount deals;
} CrdStanding;

static inline CrdShare crd_standing_equity(const CrdStanding *standing)
{
    return (CrdShare){standing->pots, standing->deals};
}

/* The figures whose margins an estimate must bring within the precision, besides each seat's. */
typedef enum { CRD_ROWS_SEATS, CRD_ROWS_TYPES, CRD_ROWS_COMBOS, CRD_ROWS_CARDS } CrdEquityRows;
