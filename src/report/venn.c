#include "report/venn.h"

#include <glib.h>
#include <math.h>

static const double least_radius = 0.008;

/* The part of a circle that lies beyond the chord which it shares with another. */
static double segment_area(double radius, double other, double distance)
{
    const double cosine =
        (distance * distance + radius * radius - other * other) / (2 * distance * radius);
    const double angle = 2 * acos(CLAMP(cosine, -1, 1));
    return radius * radius * (angle - sin(angle)) / 2;
}

/* The overlap shrinks as the circles part, and has no inverse in closed form. */
static double distance_for(double a, double b, double overlap)
{
    enum { HALVINGS = 40 };
    double near = fabs(a - b);
    double far = a + b;
    for (int i = 0; i < HALVINGS; i++) {
        const double middle = (near + far) / 2;
        if (segment_area(a, b, middle) + segment_area(b, a, middle) > overlap)
            near = middle;
        else
            far = middle;
    }
    return near;
}

CrdVenn crd_venn_of(double first, double second, double both)
{
    const double shares[] = {first, second};
    CrdVenn venn = {0};
    for (int i = 0; i < 2; i++) {
        const double radius = sqrt(shares[i] / G_PI);
        venn.enlarged |= radius > 0 && radius < least_radius;
        venn.radii[i] = radius > 0 ? fmax(radius, least_radius) : 0;
    }
    if (first <= 0 || second <= 0)
        return venn;

    const double small = fmin(venn.radii[0], venn.radii[1]);
    const double large = fmax(venn.radii[0], venn.radii[1]);
    const double covered = both / fmin(first, second);
    /* Circles that only touched might be taken to overlap a little. */
    if (both <= 0)
        venn.distance = large + small + 2 * least_radius;
    else if (covered >= 1)
        venn.distance = 0.8 * (large - small);
    else
        venn.distance = distance_for(large, small, covered * G_PI * small * small);
    return venn;
}

double crd_venn_left(const CrdVenn *venn)
{
    return fmin(-venn->radii[0], venn->distance - venn->radii[1]);
}

double crd_venn_width(const CrdVenn *venn)
{
    return fmax(venn->radii[0], venn->distance + venn->radii[1]) - crd_venn_left(venn);
}

double crd_venn_height(const CrdVenn *venn)
{
    return 2 * fmax(venn->radii[0], venn->radii[1]);
}
