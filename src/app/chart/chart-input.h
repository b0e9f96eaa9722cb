/* What the pointer and the keys do in a chart: the callout, clicks and the context menu. */
#pragma once

#include "app/chart/chart-view.h"

void crd_chart_input_attach(CrdChartView *view);

/* Brings the callout up to date after the chart's figures have changed. */
void crd_chart_input_refresh(CrdChartView *view);
