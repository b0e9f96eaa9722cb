/* A table to showdown: exactly, by the cheapest method that supports it, or as an estimate. */
#pragma once

#include "count/counting.h"
#include "count/standing.h"

typedef struct {
    const CrdScenario *scenario;
    CrdSeat seat; /* a live one, whose figures are broken down */
    bool by_card;
    CrdEquityRows rows;
} CrdEquityQuestion;

/* The filter applies on the scenario's street, and the rest of the board is then dealt as a set.
 * NULL when the job is stopped. */
CrdTableEquity *crd_count_table_equity(const CrdEquityQuestion *question,
                                       const CrdCounting *counting);
/* What the model of the cost expects of that call. It is 0 if the memo has the answer. */
double crd_table_equity_seconds(const CrdEquityQuestion *question, const CrdCounting *counting);
