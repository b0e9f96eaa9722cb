/* The charts of the Hands page. */
#pragma once

#include "report/report.h"

#define CRD_CHART_DOTS "dots"
#define CRD_CHART_KINDS "kinds"
#define CRD_CHART_BLOCKED "blocked"
#define CRD_CHART_SHARES "shares"

CrdChart *crd_dots_chart_new(const CrdReport *report);
CrdChart *crd_kinds_chart_new(const CrdReport *report);
CrdChart *crd_blocked_chart_new(const CrdReport *report);
/* Only with a filter or whole deals. */
CrdChart *crd_shift_chart_new(const CrdReport *report);
CrdChart *crd_shares_chart_new(const CrdReport *report);

/* The type with the most live weight in the range. */
CrdHolding crd_weightiest_type(const CrdReport *report);
