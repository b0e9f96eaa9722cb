/* The four suits as shapes of our own. A font might make emoji of them. */
#pragma once

#include "core/card.h"

#include <pango/pangocairo.h>

/* In a unit square. It leaves the matrix changed. */
void crd_trace_suit(cairo_t *cr, CrdSuit suit);

/* Lets the context's layouts draw what crd_shape_suit_signs marks. */
void crd_context_draw_suits(PangoContext *context);
/* Takes each suit sign of the text away from the fonts. `size` is the type's, in pixels. */
void crd_shape_suit_signs(PangoAttrList *attributes, const char *text, double size);
