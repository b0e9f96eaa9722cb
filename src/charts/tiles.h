/* A figure on a rounded plate: what the charts of the Counting page are made of. */
#pragma once

#include "canvas.h"

/* Pale in the mark's tone when it is chosen, and outlined, so that colour is not the only sign. */
void crd_draw_plate(const CrdCanvas *canvas, const CrdMark *mark, CrdRect box);

/* The plate, with the figure over the label. */
void crd_draw_captioned(const CrdCanvas *canvas, const CrdMark *mark, CrdRect box, double size);

/* An operator, in the middle of the box. */
void crd_draw_sign(const CrdCanvas *canvas, const char *sign, CrdRect box);
