/* A grid repeats a few small shapes hundreds of times. On pixels, each is traced once, and its
 * coverage is then stamped wherever it recurs. */
#pragma once

#include <cairo.h>
#include <stdbool.h>

typedef struct CrdShape CrdShape;

/* In pixels. It lies within its width and height from the origin. */
struct CrdShape {
    void (*paint)(cairo_t *cr, const CrdShape *shape); /* with the current source */
    double width;
    double height;
    double radius;
    double thickness;
    int variant; /* which of its shapes `paint` is to trace */
};

/* Paints the shape with its origin at a whole pixel. Vector targets get the shape itself. */
void crd_stamp(cairo_t *cr, const CrdShape *shape, double x, double y);

/* Whether `cr` draws straight on colour pixels, one to a unit, as crd_stamp_mask needs. */
bool crd_can_stamp(cairo_t *cr);
/* As cairo_mask_surface, for an A8 image and an opaque colour, but with no regard for a clip. */
void crd_stamp_mask(cairo_t *cr, cairo_surface_t *mask, int x, int y);
