/* Lines over two axes, with a band behind them. */
#include "charts/painter.h"

enum { LEAST_HEIGHT = 172, TEXT_SIZE = 11, TEXT_LINE = 16, LABEL_GAP = 6, MARGIN = 7 };

static CrdPoint place(const CrdPlot *plot, CrdRect box, CrdPoint point)
{
    return (CrdPoint){box.x + box.width * crd_axis_fraction(&plot->x, point.x),
                      box.y + box.height * (1 - crd_axis_fraction(&plot->y, point.y))};
}

static double least_height(const CrdCanvas *canvas, const CrdChart *chart, double width)
{
    return LEAST_HEIGHT;
}

/* Draws the axes' words round the edge of the area, and returns the box that is left. */
static CrdRect draw_labels(const CrdCanvas *canvas, const CrdPlot *plot, CrdRect area)
{
    CrdTextStyle style = {TEXT_SIZE, false, canvas->theme.dim_text, CRD_ALIGN_START};
    CrdRect box = area;
    if (plot->y.title)
        crd_canvas_text(canvas, plot->y.title, crd_rect_cut_top(&box, TEXT_LINE), style);
    double widest = 0;
    for (guint i = 0; i < plot->y.ticks->len; i++)
        widest = MAX(widest,
                     crd_canvas_text_width(canvas, g_array_index(plot->y.ticks, CrdTick, i).label,
                                           TEXT_SIZE, false));
    crd_rect_cut_left(&box, widest + LABEL_GAP);
    crd_rect_cut_top(&box, MARGIN);
    crd_rect_cut_right(&box, MARGIN);
    style.align = CRD_ALIGN_CENTER;
    if (plot->x.title)
        crd_canvas_text(canvas, plot->x.title, crd_rect_cut_bottom(&box, TEXT_LINE), style);
    const CrdRect under = crd_rect_cut_bottom(&box, TEXT_LINE + LABEL_GAP);

    for (guint i = 0; i < plot->x.ticks->len; i++) {
        const CrdTick *tick = &g_array_index(plot->x.ticks, CrdTick, i);
        const double width = crd_canvas_text_width(canvas, tick->label, TEXT_SIZE, false);
        const double left = box.x + box.width * crd_axis_fraction(&plot->x, tick->at) - width / 2;
        crd_canvas_text(canvas, tick->label,
                        (CrdRect){CLAMP(left, area.x, area.x + area.width - width),
                                  under.y + LABEL_GAP, width, TEXT_LINE},
                        style);
    }
    style.align = CRD_ALIGN_END;
    for (guint i = 0; i < plot->y.ticks->len; i++) {
        const CrdTick *tick = &g_array_index(plot->y.ticks, CrdTick, i);
        const double y = box.y + box.height * (1 - crd_axis_fraction(&plot->y, tick->at));
        crd_canvas_text(canvas, tick->label,
                        (CrdRect){area.x, y - TEXT_LINE / 2.0, widest, TEXT_LINE}, style);
    }
    return box;
}

static void draw_grid(const CrdCanvas *canvas, const CrdPlot *plot, CrdRect box)
{
    const CrdColor color = crd_color_mix(canvas->theme.background, canvas->theme.base, 0.6);
    for (guint i = 0; i < plot->x.ticks->len; i++) {
        const double across =
            crd_axis_fraction(&plot->x, g_array_index(plot->x.ticks, CrdTick, i).at);
        crd_canvas_fill(canvas, (CrdRect){box.x + box.width * across - 0.5, box.y, 1, box.height},
                        0, color);
    }
    for (guint i = 0; i < plot->y.ticks->len; i++) {
        const double up = crd_axis_fraction(&plot->y, g_array_index(plot->y.ticks, CrdTick, i).at);
        crd_canvas_fill(canvas, (CrdRect){box.x, box.y + box.height * (1 - up) - 0.5, box.width, 1},
                        0, color);
    }
}

/* Starts a path through the points. False if there is nothing to draw on. */
static bool follow(const CrdCanvas *canvas, const CrdPlot *plot, CrdRect box, const GArray *points,
                   CrdTone tone, const char *style)
{
    g_autofree double *path = g_new(double, 2 * (size_t)points->len);
    for (size_t i = 0; i < points->len; i++) {
        const CrdPoint at = place(plot, box, g_array_index(points, CrdPoint, i));
        path[2 * i] = at.x * canvas->scale;
        path[2 * i + 1] = at.y * canvas->scale;
    }
    if (!crd_canvas_start(canvas, canvas->theme.tones[tone], style, path,
                          sizeof *path * 2 * points->len))
        return false;
    cairo_new_path(canvas->cr);
    for (size_t i = 0; i < points->len; i++)
        cairo_line_to(canvas->cr, path[2 * i], path[2 * i + 1]);
    return true;
}

static void draw_shapes(const CrdCanvas *canvas, const CrdPlot *plot, CrdRect box)
{
    const CrdColor band = canvas->theme.tones[plot->band_tone];
    cairo_t *cr = canvas->cr;
    if (follow(canvas, plot, box, plot->band, plot->band_tone, "band")) {
        cairo_set_source_rgba(cr, band.red, band.green, band.blue, 1.5 * canvas->theme.tint);
        cairo_fill(cr);
    }
    for (guint i = 0; i < plot->series->len; i++) {
        const CrdSeries *series = &g_array_index(plot->series, CrdSeries, i);
        const bool dashed = series->style == CRD_LINE_DASHED;
        if (follow(canvas, plot, box, series->points, series->tone, dashed ? "dashes" : "line"))
            crd_canvas_stroke_series(canvas, canvas->theme.tones[series->tone], dashed);
    }
}

/* A mark answers in a strip as tall as the plot, which reaches half way to each neighbour. */
static void draw(const CrdCanvas *canvas, const CrdChart *chart, CrdRect area, CrdRect *spots)
{
    const CrdPlot *plot = chart->plot;
    const CrdRect box = draw_labels(canvas, plot, area);
    draw_grid(canvas, plot, box);
    draw_shapes(canvas, plot, box);

    double left = box.x - MARGIN;
    for (int i = 0; i < crd_chart_n_marks(chart); i++) {
        const CrdMark *mark = crd_chart_mark(chart, i);
        const CrdPoint at = place(plot, box, mark->point);
        const double right =
            i + 1 < crd_chart_n_marks(chart)
                ? (at.x + place(plot, box, crd_chart_mark(chart, i + 1)->point).x) / 2
                : at.x + MARGIN;
        spots[i] = (CrdRect){left, box.y, right - left, box.height};
        left = right;
        if (mark->chosen || mark->selected)
            crd_canvas_dot(canvas, at.x, at.y, 3.5, canvas->theme.tones[mark->tone]);
        if (mark->selected)
            crd_draw_selection(canvas, spots[i]);
    }
}

const CrdPainter crd_lines_painter = {.least_height = least_height,
                                      .draw = draw,
                                      .stretch = 1.25,
                                      .needs_legend = true,
                                      .zoom_width = 700};
