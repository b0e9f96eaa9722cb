/* The scale under a list of bars. */
#pragma once

#include "charts/canvas.h"

enum { CRD_BAR_AXIS_HEIGHT = 23 };

typedef struct {
    CrdBarUnit unit;
    double longest; /* the value at the end of the tracks; above 0 */
    bool has_grid;  /* its ticks rise behind the bars, as no text is in their way */
} CrdBarAxis;

/* `tracks` is the room of all the bars. The axis lies under it. */
void crd_draw_bar_axis(const CrdCanvas *canvas, CrdBarAxis axis, CrdRect tracks);
