/* A table's figures at the showdown, as they leave the engine. */
#pragma once

#include "count/precision.h"
#include "count/showdown.h"

/* One seat's figures in some deals. In an estimate `deals` is 1, or 0 if none was drawn, and the
 * others are shares with their margins. */
typedef struct {
    CrdCount wins; /* alone */
    CrdCount ties; /* sharing the pot */
    CrdCount losses;
    CrdCount pots; /* the wins, and its part of each shared pot */
    CrdCount deals;
} CrdStanding;

/* Of weighted sums, a difference that rounding could explain is none. */
#define CRD_LEAST_LOSSES 1e-13

static inline CrdShare crd_standing_equity(const CrdStanding *standing)
{
    return (CrdShare){standing->pots, standing->deals};
}

/* The figures whose margins an estimate must bring within the precision, besides each seat's. */
typedef enum { CRD_ROWS_SEATS, CRD_ROWS_TYPES, CRD_ROWS_COMBOS, CRD_ROWS_CARDS } CrdEquityRows;

/* Immutable, in an atomic box. */
typedef struct {
    CrdProvenance provenance;
    CrdStanding seats[CRD_MAX_SEATS]; /* all 0 for a folded one */
    /* Of an exact count: each seat's ties, by the number of seats that share the pot. */
    CrdCount splits[CRD_MAX_SEATS][CRD_MAX_SEATS + 1];

    CrdSeat seat;
    CrdStanding by_type[CRD_N_TYPES];
    CrdStanding by_combo[CRD_N_COMBOS];
    /* In the deals where the card is among the next ones dealt: those that complete the street, or
     * the later ones when the street is complete. Only if it was asked for. */
    CrdStanding by_card[CRD_N_CARDS];

    /* Both seats' figures by combo, where the table has two seats and is exact; otherwise NULL. Its
     * figures by card are not for use. */
    CrdEquityCounts *heads_up;
    GStringChunk *digits;
} CrdTableEquity;

/* All 0. */
CrdTableEquity *crd_table_equity_new(CrdSeat seat, CrdCountKind kind);
void crd_table_equity_unref(CrdTableEquity *equity);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdTableEquity, crd_table_equity_unref)
