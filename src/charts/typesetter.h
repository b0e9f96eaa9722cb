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
    PangoLayout *layout;
    double width;
    double height;
    double baseline;
    cairo_surface_t *mask; /* its coverage, for a short text set for pixels; otherwise NULL */
    PangoRectangle ink;    /* where the mask lies, in pixels */
} CrdSetText;

/* `for_pixels` fits glyphs to the pixel grid; vector output goes without. */
CrdTypesetter *crd_typesetter_new(const char *family, bool for_pixels);
void crd_typesetter_free(CrdTypesetter *typesetter);

/* The result lasts until the next call. */
const CrdSetText *crd_typesetter_set(CrdTypesetter *typesetter, const char *text, CrdTypeface face);

/* Draws a text from its top left corner, in the current colour. */
void crd_set_text_show(const CrdSetText *set, cairo_t *cr, double x, double y);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdTypesetter, crd_typesetter_free)
