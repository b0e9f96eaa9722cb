/* The parts of a range in its grid, and in the legend of that. */
#pragma once

#include "charts/canvas.h"

/* Each colour of a group has edges of its own as well: plain, ruled or dotted. */
void crd_draw_group_part(const CrdCanvas *canvas, CrdRect part, CrdTone tone);

/* What a seat's rules have taken away is grey, and struck through. */
void crd_draw_gone_part(const CrdCanvas *canvas, CrdRect part);
