/* A cell of the range grid opened up: a button for each of its combos, which paints that combo. */
#pragma once

#include "app/chart/chart-view.h"

void crd_combo_popover_show(CrdChartView *grid, const char *type);

/* Shows the weights of the grid's present report, if a cell is open. */
void crd_combo_popover_refresh(CrdChartView *grid);
