/* Any table, counted by dealing every seat every holding on every board. */
#pragma once

#include "count/general/lineup.h"
#include "plain-hits.h"

typedef struct {
    double wins;
    double ties;
    double pots;
    double deals;
} PlainStanding;

typedef struct {
    PlainStanding seats[CRD_MAX_SEATS];
    double splits[CRD_MAX_SEATS][CRD_MAX_SEATS + 1];
    /* Of the seat in view: */
    PlainStanding by_combo[CRD_N_COMBOS];
    PlainStanding by_card[CRD_N_CARDS];
    PlainHits hits;
    /* By dimension and value, and then whether the board passes the filter. */
    double by_value[CRD_N_DIMENSIONS][CRD_MOST_VALUES][2];
    PlainStanding standing_by_value[CRD_N_DIMENSIONS][CRD_MOST_VALUES]; /* of the seat in view */
} PlainTableCounts;

/* It takes only the question's type from the engine. Free the result with g_free. */
PlainTableCounts *plain_count_table(const CrdDealQuestion *question);

/* At least the deals that it would look at. */
double plain_table_work(const CrdDealQuestion *question);
