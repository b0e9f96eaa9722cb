/* What the poker words of a mark or a chart mean. Each is NULL where there are none. */
#pragma once

#include "report/chart.h"

char *crd_mark_explanation(const CrdChart *chart, const CrdMark *mark);
/* Of its title. */
char *crd_chart_explanation(const CrdChart *chart);
