/* The dots for a class. A thousand of them cannot be counted from the back of a room, so the grid
 * has only its names, and the selected cell stands enlarged beside it. */
#pragma once

#include "charts/canvas.h"

enum { CRD_DOTS_MAP_HEIGHT = 13 * 14 };

void crd_draw_dots_map(const CrdCanvas *canvas, const CrdChart *chart, CrdRect area,
                       CrdRect *spots);
