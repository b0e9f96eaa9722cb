/* The cells of a compared table or grid: shaded by the difference, with as many figures as fit. */
#pragma once

#include "charts/canvas.h"

/* The figures of every cell of a chart are set alike. */
typedef struct {
    double size;
    double line;
    bool pair_fits; /* "85→88" goes on one line */
    int n_lines;    /* that there is room for, the label's included */
    bool all_fit;   /* those are all that it wants */
} CrdCellSetting;

CrdCellSetting crd_compared_cell_setting(const CrdCanvas *canvas, const CrdChart *chart,
                                         CrdRect cell);

/* The width at which both figures go on one line, in type that is easy to read. */
double crd_compared_cell_easy_width(const CrdCanvas *canvas, const CrdChart *chart);
/* The least height at which cells of this width show both figures and their difference. */
double crd_compared_cell_height(const CrdCanvas *canvas, const CrdChart *chart, double width);

void crd_draw_compared_table_cell(const CrdCanvas *canvas, const CrdMark *mark, CrdRect cell,
                                  const CrdCellSetting *setting);
/* The label, if there is one, and the figures under it. */
void crd_draw_compared_lines(const CrdCanvas *canvas, const CrdMark *mark, const char *label,
                             CrdRect box, const CrdCellSetting *setting, CrdColor ink);

/* "85→88", which on paper has spaces. Empty if the mark has no pinned figure. */
CrdFigure crd_both_figures(const CrdCanvas *canvas, const CrdMark *mark);
