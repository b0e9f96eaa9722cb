/* What the Equity page counts, and for which seats. */
#pragma once

#include "count/table-equity.h"
#include "pages/equity/board-counts.h"
#include "pages/equity/equity-options.h"
#include "report/report.h"

/* Before the flop, and then on the flop, the turn and the river. */
enum { CRD_N_ROUNDS = 4 };

static inline int crd_round_cards(int round)
{
    return round == 0 ? 0 : CRD_FLOP + round - 1;
}

typedef struct {
    /* In a pinned scenario these are the present one's, and may not be at the showdown. */
    CrdSeat lead;   /* of the headline and of the next cards */
    CrdSeat mapped; /* of the heat map */

    CrdTableEquity *table;
    CrdTableEquity *cards;    /* has the lead's figures by card; NULL if nothing shows them */
    bool awaits_cards;        /* a hurried job has left them out */
    CrdTableEquity *holdings; /* has the mapped seat's by holding; NULL if nothing shows them */
    bool awaits_holdings;     /* a hurried job has left them out */

    int n_rounds;                         /* that the known cards reach; 0 if nothing shows them */
    CrdTableEquity *rounds[CRD_N_ROUNDS]; /* NULL for one that is not counted yet */

    CrdEquityByBoard *by_board; /* NULL unless such a view is on show, and the lead has deals */
} CrdEquityPageCounts;

void crd_equity_count(CrdReport *report, CrdMemo *memo, CrdJob *job);
void crd_equity_free_counts(void *counts);

static inline const CrdEquityPageCounts *crd_equity_counts(const CrdReport *report)
{
    g_assert(report->view.question.page == CRD_PAGE_EQUITY);
    return report->counts;
}

static inline bool crd_seat_is_live(const CrdScenario *scenario, CrdSeat seat)
{
    return crd_seats_have(crd_scenario_live_seats(scenario), seat);
}

/* The other live seat, where there are just two; otherwise `seat` itself. */
CrdSeat crd_only_rival(const CrdScenario *scenario, CrdSeat seat);

/* By two picked cards, or by a range of one live combo. */
bool crd_has_one_holding(const CrdScenario *scenario, CrdSeat seat);

/* Whether the view names the chart: to fill the page, or for its selected mark. */
bool crd_report_asks_for(const CrdReport *report, const char *chart);
bool crd_equity_has_next_card(const CrdReport *report);
bool crd_equity_has_streets(const CrdReport *report);

/* A seat's figures with a type or a combo; all 0 if the count does not have them. */
CrdStanding crd_holding_standing(const CrdTableEquity *table, CrdSeat seat,
                                 const CrdHolding *holding);
CrdStanding crd_heads_up_standing(CrdShowdown own);
