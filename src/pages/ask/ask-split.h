/* The deals that pass the condition, split by one key or two. */
#pragma once

#include "pages/ask/ask-counts.h"

#define CRD_CHART_SPLIT "split"
#define CRD_CHART_WITHIN "within"

/* How they are spread over the keys' values; or, `within` each value, how often the event holds. */
CrdChart *crd_split_chart_new(const CrdReport *report, bool within);

/* Takes away the values that cannot happen on either side of a comparison, and names them in one
 * line. It leaves any other chart alone. */
void crd_split_chart_fold(const CrdReport *report, CrdChart *chart);

/* Whether two of these charts fit side by side. */
bool crd_split_is_narrow(const CrdReport *report);
