/* A table that comes down to two seats, since its folded ones have two picked cards or any two. */
#pragma once

#include "count/heads-up/methods.h"
#include "count/standing.h"
#include "count/sum.h"

typedef struct {
    CrdScenario scenario;       /* of the two alone; it borrows the table's ranges and filter */
    CrdSeat seats[CRD_N_SIDES]; /* at the table */
    CrdSeat side_in_view;
    bool by_card;
    bool is_whole_table;
    CrdSum ways; /* to deal the folded seats */
} CrdLivePair;

/* False for any other table, and where the filter names an earlier street. */
bool crd_live_pair_find(CrdLivePair *pair, const CrdScenario *table, CrdSeat in_view, bool by_card);

CrdCountKind crd_live_pair_kind(const CrdLivePair *pair);

/* `cache` may be NULL. NULL when the job is stopped. */
CrdTableEquity *crd_count_live_pair(const CrdLivePair *pair, CrdEquityCache *cache, CrdJob *job);
