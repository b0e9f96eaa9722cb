/* What the Equity page counts for its views by kind of board and by flop. */
#pragma once

#include "count/board-equity.h"
#include "count/boards/board-count.h"
#include "report/report.h"

typedef struct {
    CrdBoardEquity *equity;
    CrdSeatSums total;

    CrdBoardCounts *boards; /* by kind of board only */

    /* By flop only. A first estimate says little of one flop, so it is not shown if the exact count
     * is about to follow. */
    bool awaits_figures;
    GBytes *top_pairs[CRD_MAX_SEATS]; /* a CrdTally for each row; NULL where it is not counted */
} CrdEquityByBoard;

/* NULL when the job is stopped. */
CrdEquityByBoard *crd_equity_by_board_new(const CrdReport *report, CrdSeat seat,
                                          const CrdProvenance *headline, CrdCounting counting);
void crd_equity_by_board_free(CrdEquityByBoard *counts);

/* Those that the table of flops has a column for. A pinned scenario has the present one's. */
CrdSeatSet crd_top_pair_seats(const CrdReport *report);
/* The part of a seat's range that makes top pair or better on a row's flop; 0 of 0 if unknown. */
CrdShare crd_top_pair_share(const CrdEquityByBoard *counts, CrdSeat seat, int row);

static inline bool crd_sums_have_deals(const CrdSeatSums *sums)
{
    return sums->lanes[CRD_LANE_DEALS] > 0;
}
