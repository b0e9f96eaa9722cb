/* Under the grid: the colours of the groups, and of what the rules have taken away. */
#pragma once

#include "app/chart/painted.h"
#include "report/report.h"

#define CRD_TYPE_GRID_LEGEND (crd_grid_legend_get_type())
G_DECLARE_FINAL_TYPE(CrdGridLegend, crd_grid_legend, CRD, GRID_LEGEND, CrdPainted)

/* It hides itself where there is nothing to tell. */
void crd_grid_legend_show(CrdGridLegend *self, const CrdReport *report);
