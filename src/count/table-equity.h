/* A table to showdown: exactly, by the cheapest method that supports it, or as an estimate. */
#pragma once

#include "count/counting.h"
#include "count/showdown.h"
#include "count/standing.h"

typedef struct {
    const CrdScenario *scenario;
    CrdSeat seat; /* a live one, whose figures are broken down */
    bool by_card;
    CrdEquityRows rows;
} CrdEquityQuestion;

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

/* The filter applies on the scenario's street, and the rest of the board is then dealt as a set.
 * NULL when the job is stopped. */
CrdTableEquity *crd_count_table_equity(const CrdEquityQuestion *question,
                                       const CrdCounting *counting);
/* What the model of the cost expects of that call. It is 0 if the memo has the answer. */
double crd_table_equity_seconds(const CrdEquityQuestion *question, const CrdCounting *counting);
void crd_table_equity_unref(CrdTableEquity *equity);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdTableEquity, crd_table_equity_unref)
