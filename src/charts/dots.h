/* A type's cell with a dot for each combo, placed by its two suits. */
#pragma once

#include "charts/canvas.h"

void crd_draw_dots_cell(const CrdCanvas *canvas, const CrdMark *mark, CrdRect cell);

/* The dots alone, in the middle of the box, on a cell of the colour `fill`. A ring is a combo that
 * a comparison has lost, and a square one gained. */
void crd_draw_changed_dots(const CrdCanvas *canvas, const CrdMark *mark, CrdRect box,
                           CrdColor fill);
