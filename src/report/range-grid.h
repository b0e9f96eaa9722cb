/* The 13×13 grid, and what charts of hands share with it. */
#pragma once

#include "report/hands-table.h"
#include "report/report.h"

/* Gives the report its live hands, its grid and the grid's summary. */
void crd_range_grid_compose(CrdReport *report);
/* The report's grid as the page has left it, to fill the page. It borrows that grid's text. */
CrdChart *crd_range_grid_copy(const CrdReport *report);

/* To two decimals, which is what a cell has room for. */
CrdFigure crd_format_cell_combos(CrdShare combos);

/* A mark with the holding's name and place in the grid. */
CrdMark *crd_add_bare_holding_mark(CrdChart *chart, const CrdHolding *holding);
/* The same in its seat's colour, with its chance, and its counts as details. */
CrdMark *crd_add_holding_mark(CrdChart *chart, const CrdReport *report, const CrdHolding *holding);

void crd_chart_size_as_grid(CrdChart *chart, CrdDeck deck);
