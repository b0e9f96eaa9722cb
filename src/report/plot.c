#include "report/plot.h"

#include <math.h>

static void series_clear(CrdSeries *series)
{
    g_array_unref(series->points);
}

CrdPlot *crd_plot_new(void)
{
    CrdPlot *plot = g_new0(CrdPlot, 1);
    plot->x = (CrdAxis){.most = 1, .ticks = g_array_new(FALSE, FALSE, sizeof(CrdTick))};
    plot->y = (CrdAxis){.most = 1, .ticks = g_array_new(FALSE, FALSE, sizeof(CrdTick))};
    plot->series = g_array_new(FALSE, FALSE, sizeof(CrdSeries));
    g_array_set_clear_func(plot->series, (GDestroyNotify)series_clear);
    plot->band = g_array_new(FALSE, FALSE, sizeof(CrdPoint));
    return plot;
}

void crd_plot_free(CrdPlot *plot)
{
    g_array_unref(plot->x.ticks);
    g_array_unref(plot->y.ticks);
    g_array_unref(plot->series);
    g_array_unref(plot->band);
    g_free(plot);
}

GArray *crd_plot_add_series(CrdPlot *plot, CrdTone tone, CrdLineStyle style)
{
    const CrdSeries series = {tone, style, g_array_new(FALSE, FALSE, sizeof(CrdPoint))};
    g_array_append_val(plot->series, series);
    return series.points;
}

void crd_points_add(GArray *points, double x, double y)
{
    const CrdPoint point = {x, y};
    g_array_append_val(points, point);
}

void crd_axis_add_tick(CrdAxis *axis, double at, const char *label)
{
    const CrdTick tick = {at, label};
    g_array_append_val(axis->ticks, tick);
}

double crd_axis_fraction(const CrdAxis *axis, double value)
{
    return axis->logarithmic ? log(value / axis->least) / log(axis->most / axis->least)
                             : (value - axis->least) / (axis->most - axis->least);
}
