/* Two circles whose areas, and that of their overlap, are given shares of a frame's. */
#pragma once

#include <stdbool.h>

/* In units in which the frame has an area of 1. The centres are level, with the first on the left.
 */
typedef struct {
    double radii[2]; /* 0 for a circle that is not there */
    double distance; /* between the centres */
    bool enlarged;   /* a circle would have been too small to see */
} CrdVenn;

CrdVenn crd_venn_of(double first, double second, double both);

/* The box round the circles, and its left edge against the first centre. */
double crd_venn_left(const CrdVenn *venn);
double crd_venn_width(const CrdVenn *venn);
double crd_venn_height(const CrdVenn *venn);

/* Whether some rectangle of area 1 holds the circles. */
static inline bool crd_venn_fits_frame(const CrdVenn *venn)
{
    return crd_venn_width(venn) * crd_venn_height(venn) <= 1;
}
