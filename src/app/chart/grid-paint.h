/* Painting on a range grid by pointer and keys, through the window's "paint" action. */
#pragma once

#include "app/chart/chart-view.h"

/* For a view that shows nothing but the grid. */
void crd_grid_paint_attach(CrdChartView *view);
