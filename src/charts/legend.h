#pragma once

#include "charts/canvas.h"

/* Draws an array of CrdLegendItem along the bottom of the area, on as many lines as it needs.
 * Returns the height that it took. */
double crd_draw_legend(const CrdCanvas *canvas, const GArray *legend, CrdRect area);
