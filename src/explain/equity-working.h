/* The working for equity: the wins and a part of each shared pot, out of the deals. */
#pragma once

#include "count/table-equity.h"
#include "explain/working.h"

typedef struct {
    const CrdScenario *scenario;
    const CrdTableEquity *counts;
    CrdPrecision precision;
} CrdEquityFigures;

CrdWorking *crd_equity_working(const CrdEquityFigures *figures, CrdSeat seat);
/* Of one holding or one next card. */
CrdWorking *crd_standing_working(const CrdEquityFigures *figures, const char *subject,
                                 const CrdStanding *standing);
