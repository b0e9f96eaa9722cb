/* The charts of the Equity page. */
#pragma once

#include "report/report.h"

static inline const CrdEquityCounts *crd_equity_counts(const CrdReport *report)
{
    g_assert(report->view.question.page == CRD_PAGE_EQUITY);
    return report->counts;
}

#define CRD_CHART_HEAT "heat"
#define CRD_CHART_SHOWDOWN "showdown"
#define CRD_CHART_NEXT_CARD "next-card"

CrdChart *crd_showdown_chart_new(const CrdReport *report);
CrdChart *crd_heat_chart_new(const CrdReport *report);
CrdChart *crd_next_card_chart_new(const CrdReport *report);
CrdChart *crd_curves_chart_new(const CrdReport *report);

/* Whose holdings the heat map has: the player in view, unless two cards would leave it one cell. */
CrdSeat crd_equity_mapped_seat(const CrdReport *report);
