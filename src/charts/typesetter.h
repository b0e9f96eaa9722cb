/* Lays text out once and keeps it, because shaping costs far more than drawing. Text is always
 * plain: nothing here reads markup. */
#pragma once

#include <pango/pangocairo.h>
#include <stdbool.h>

typedef struct CrdTypesetter CrdTypesetter;

typedef struct {
    double size; /* in device pixels */
    bool bold;
    double wrap_width; /* 0 for a single line */
} CrdTypeface;

typedef struct {
    double width;
    double height;
    double baseline;
} CrdTextSize;

/* `for_pixels` fits glyphs to the pixel grid; vector output goes without. */
CrdTypesetter *crd_typesetter_new(const char *family, bool for_pixels);
void crd_typesetter_free(CrdTypesetter *typesetter);

CrdTextSize crd_typesetter_measure(CrdTypesetter *typesetter, const char *text, CrdTypeface face);

/* Draws a text from its top left corner, in the current colour. Returns the pixels that it inked.
 */
PangoRectangle crd_typesetter_draw(CrdTypesetter *typesetter, cairo_t *cr, const char *text,
                                   CrdTypeface face, double x, double y);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdTypesetter, crd_typesetter_free)
