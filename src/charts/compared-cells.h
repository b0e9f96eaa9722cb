/* The cells of a compared table or grid: shaded by the difference, with as many figures as fit. */
#pragma once

#include "canvas.h"

/* The least height at which cells of this width show both figures and their difference. */
double crd_compared_cell_height(const CrdCanvas *canvas, const CrdChart *chart, double width);

/* Draws each mark in its spot. The spots are all of one size. */
void crd_draw_compared_cells(const CrdCanvas *canvas, const CrdChart *chart, const CrdRect *spots);
