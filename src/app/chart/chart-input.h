/* What the pointer and the keys do in a chart: the callout, clicks, the context menu,
 * dragging and painting. */
#pragma once

#include "app/chart/chart-view.h"
#include "app/model/model.h"

/* For a view that has its chart, and will show none with another id. */
void crd_chart_input_attach(CrdChartView *view, CrdModel *model);
