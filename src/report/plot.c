#include "report/plot.h"

#include <math.h>

static void series_clear(CrdSeries *series)
{
    g_array_unref(series->points);
}

CrdChart *crd_line_chart_new(const char *id, const char *title)
{
    CrdChart *chart = crd_chart_new(id, CRD_CHART_KIND_LINES, title);
    CrdPlot *plot = g_new0(CrdPlot, 1);
    plot->x = (CrdAxis){.most = 1, .ticks = g_array_new(FALSE, FALSE, sizeof(CrdTick))};
    plot->y = (CrdAxis){.most = 1, .ticks = g_array_new(FALSE, FALSE, sizeof(CrdTick))};
    plot->series = g_array_new(FALSE, FALSE, sizeof(CrdSeries));
    g_array_set_clear_func(plot->series, (GDestroyNotify)series_clear);
    plot->band = g_array_new(FALSE, FALSE, sizeof(CrdPoint));
    chart->plot = plot;
    return chart;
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

static bool same_points(const GArray *a, const GArray *b)
{
    bool same = a->len == b->len;
    for (guint i = 0; same && i < a->len; i++)
        same = g_array_index(a, CrdPoint, i).x == g_array_index(b, CrdPoint, i).x &&
               g_array_index(a, CrdPoint, i).y == g_array_index(b, CrdPoint, i).y;
    return same;
}

static bool same_axis(const CrdAxis *a, const CrdAxis *b)
{
    bool same = a->least == b->least && a->most == b->most && a->logarithmic == b->logarithmic &&
                g_strcmp0(a->title, b->title) == 0 && a->ticks->len == b->ticks->len;
    for (guint i = 0; same && i < a->ticks->len; i++) {
        const CrdTick *left = &g_array_index(a->ticks, CrdTick, i);
        const CrdTick *right = &g_array_index(b->ticks, CrdTick, i);
        same = left->at == right->at && g_strcmp0(left->label, right->label) == 0;
    }
    return same;
}

bool crd_plot_looks_same(const CrdPlot *a, const CrdPlot *b)
{
    if (!a || !b)
        return a == b;
    bool same = same_axis(&a->x, &b->x) && same_axis(&a->y, &b->y) &&
                a->band_tone == b->band_tone && same_points(a->band, b->band) &&
                a->series->len == b->series->len;
    for (guint i = 0; same && i < a->series->len; i++) {
        const CrdSeries *left = &g_array_index(a->series, CrdSeries, i);
        const CrdSeries *right = &g_array_index(b->series, CrdSeries, i);
        same = left->tone == right->tone && left->style == right->style &&
               same_points(left->points, right->points);
    }
    return same;
}
