/* One share of a sample, followed as the sample grows. */
#pragma once

#include "pages/boards/sample-axes.h"
#include "pages/boards/sample-share.h"

#define CRD_CHART_RUNNING "running"

/* Where 95% of the samples of this size have their share, by the normal approximation. */
CrdInterval crd_share_band(double exact, double size);

CrdChart *crd_running_chart_new(const CrdReport *report);
