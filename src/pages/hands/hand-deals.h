/* The Hands page's whole deals, in which the other seats' ranges remove cards. */
#pragma once

#include "count/whole-deals.h"
#include "report/deal-report.h"

typedef struct {
    CrdDealsByCombo *deals;
    CrdSum total;
    CrdSum by_kind[CRD_N_KINDS];
    CrdSum by_type[CRD_N_TYPES];
} CrdHandDeals;

typedef struct {
    CrdHandDeals any_board;
    CrdHandDeals matching; /* the same where there is no filter */
} CrdHandsPageCounts;

/* NULL where the page leaves the other ranges out. */
static inline const CrdHandsPageCounts *crd_hands_counts(const CrdReport *report)
{
    g_assert(report->view.question.page == CRD_PAGE_HANDS);
    return report->counts;
}

/* NULL when the job is stopped. */
CrdHandsPageCounts *crd_count_hand_deals(const CrdReport *report, CrdMemo *memo, CrdJob *job);
void crd_hands_counts_free(void *data);

/* Of the deals on the matching boards. What the seat cannot hold is 0 in an estimate too. */
CrdShare crd_holding_deals(const CrdReport *report, const CrdHolding *holding, GStringChunk *store);
CrdWorking *crd_holding_deals_working(const CrdReport *report, const CrdHolding *holding);

/* The page's table, with or without whole deals, as far as its released columns go. */
CrdTable *crd_holdings_table(const CrdReport *report, const GArray *holdings,
                             CrdHandGrouping grouping);
/* Adds the columns that come after those. */
void crd_holdings_table_finish(CrdTable *table, const CrdReport *report, const GArray *holdings);
