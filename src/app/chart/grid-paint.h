/* Painting on a range grid by pointer and keys, through the window's "paint" action. */
#pragma once

#include "app/chart/chart-view.h"

/* It does nothing while the view shows any other chart. */
void crd_grid_paint_attach(CrdChartView *view);

bool crd_chart_view_is_paintable(CrdChartView *view);
