/* Brings a pinned scenario's marks and lines into the present scenario's chart. */
#pragma once

#include "report/chart.h"

/* Gives every mark its pinned share, and adds those that only `pinned` has. The chart borrows text
 * from `pinned`, which must outlive it. */
void crd_chart_merge(CrdChart *chart, const CrdChart *pinned);
