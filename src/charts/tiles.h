/* A figure on a rounded plate: what the charts of the Counting page are made of. */
#pragma once

#include "charts/canvas.h"

/* The plate, with the figure over the label. */
void crd_draw_captioned(const CrdCanvas *canvas, const CrdMark *mark, CrdRect box, double size);

/* An operator, in the middle of the box. */
void crd_draw_sign(const CrdCanvas *canvas, const char *sign, CrdRect box);
