/* A cell of the range grid opened up: a button for each of its combos, which paints that combo. */
#pragma once

#include "app/chart/chart-view.h"

typedef struct {
    GtkWidget *popover; /* a child of the grid; NULL until a cell is first opened */
    CrdTypeCombos combos;
} CrdComboPopover;

void crd_combo_popover_show(CrdComboPopover *self, CrdChartView *grid, const char *type);

/* Shows the weights of the grid's present report, if a cell is open. */
void crd_combo_popover_refresh(const CrdComboPopover *self, CrdChartView *grid);
