/* The charts of the Equity page. */
#pragma once

#include "report.h"

#define CRD_CHART_HEAT "heat"
#define CRD_CHART_NEXT_CARD "next-card"

CrdChart *crd_showdown_chart_new(const CrdReport *report);
CrdChart *crd_heat_chart_new(const CrdReport *report);
CrdChart *crd_next_card_chart_new(const CrdReport *report);
CrdChart *crd_curves_chart_new(const CrdReport *report);
