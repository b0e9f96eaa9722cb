/* Explains the poker words of a chart's title, headings and legend. A mark has its callout. */
#pragma once

#include "app/chart/chart-view.h"

void crd_chart_tooltip_attach(CrdChartView *view);
