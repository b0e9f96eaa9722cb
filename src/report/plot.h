/* What a line chart draws: two axes, series of points, and perhaps a band behind them. */
#pragma once

#include "report/mark.h"

typedef struct {
    double at;
    const char *label;
} CrdTick;

typedef struct {
    double least;
    double most; /* above `least` */
    bool logarithmic;
    const char *title; /* may be NULL */
    GArray *ticks;     /* of CrdTick */
} CrdAxis;

typedef enum { CRD_LINE_SOLID, CRD_LINE_DASHED } CrdLineStyle;

typedef struct {
    CrdTone tone;
    CrdLineStyle style;
    GArray *points; /* of CrdPoint, within the axes */
} CrdSeries;

/* Its texts belong to the chart. The chart's marks stand at their `point`s, in order of x; a
 * `chosen` one has a dot. */
typedef struct {
    CrdAxis x;
    CrdAxis y;
    GArray *series; /* of CrdSeries; the last is on top */
    GArray *band;   /* of CrdPoint: the outline of the band, or none */
    CrdTone band_tone;
} CrdPlot;

CrdPlot *crd_plot_new(void);
void crd_plot_free(CrdPlot *plot);

/* Returns the series' points, to be filled. */
GArray *crd_plot_add_series(CrdPlot *plot, CrdTone tone, CrdLineStyle style);
void crd_points_add(GArray *points, double x, double y);
void crd_axis_add_tick(CrdAxis *axis, double at, const char *label);

/* From 0 at the axis's least value to 1 at its most. */
double crd_axis_fraction(const CrdAxis *axis, double value);
