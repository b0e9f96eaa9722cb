/* What the table and the diagrams of two events have in common. */
#pragma once

#include "charts/canvas.h"

CrdColor crd_region_fill(const CrdTheme *theme, const CrdMark *mark);

/* −1 if the chart has no mark there. */
int crd_region_at(const CrdChart *chart, int row, int column);
/* 0 if it has none. While any mark is hidden the sizes are made up, since the others would give it
 * away. */
double crd_region_size(const CrdChart *chart, int row, int column);

enum { CRD_REGION_LABEL_HEIGHT = 32 };

/* The mark's label over its figure, in the middle of the box. */
void crd_draw_region_label(const CrdCanvas *canvas, const CrdMark *mark, CrdRect box, CrdColor ink);
double crd_region_label_width(const CrdCanvas *canvas, const CrdMark *mark);
