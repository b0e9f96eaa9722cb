/* Two events as circles in a frame of every deal. A region too small for its words has them under
 * the frame, at the end of a line. */
#include "charts/painter.h"
#include "charts/regions.h"
#include "report/venn.h"

#include <math.h>

enum { LEAST_HEIGHT = 200, LEADER_DROP = 16, PADDING = 5, SLOTS = 4, WIDEST_SLOT = 110 };

/* In the canvas's units. */
typedef struct {
    CrdRect frame;
    double y;
    double x[2];
    double radii[2];
} Circles;

static Circles place_circles(const CrdChart *chart, CrdRect area)
{
    const double both = chart->n_columns > 1 ? crd_region_size(chart, 0, 0) : 0;
    const double second = chart->n_columns > 1 ? both + crd_region_size(chart, 1, 0) : 0;
    const CrdVenn venn =
        crd_venn_of(crd_region_size(chart, 0, 0) + crd_region_size(chart, 0, 1), second, both);
    const double across = crd_venn_width(&venn);
    const double down = crd_venn_height(&venn);

    /* The frame of area 1 that is most like the room, or else one that just holds the circles. */
    const double margin = 1.06;
    double height = margin * down;
    double width = margin * across;
    if (crd_venn_fits_frame(&venn)) {
        const double slack = fmin(margin, 1 / sqrt(fmax(across * down, 1e-9)));
        height = fmax(slack * down,
                      fmin(sqrt(area.height / area.width), 1 / fmax(slack * across, 1e-9)));
        width = 1 / height;
    }
    const double unit = fmin(area.width / width, area.height / height);
    Circles circles = {
        .frame = {area.x + (area.width - unit * width) / 2, area.y, unit * width, unit * height}};
    circles.y = area.y + circles.frame.height / 2;
    circles.x[0] = area.x + area.width / 2 - unit * (crd_venn_left(&venn) + across / 2);
    circles.x[1] = circles.x[0] + unit * venn.distance;
    for (int i = 0; i < 2; i++)
        circles.radii[i] = unit * venn.radii[i];
    return circles;
}

static void trace_circle(const CrdCanvas *canvas, const Circles *circles, int which)
{
    cairo_new_path(canvas->cr);
    cairo_arc(canvas->cr, circles->x[which] * canvas->scale, circles->y * canvas->scale,
              circles->radii[which] * canvas->scale, 0, 2 * G_PI);
}

/* The part of one circle that lies in another, which may be the same. */
static void fill_overlap(const CrdCanvas *canvas, const Circles *circles, int one, int other,
                         CrdColor color)
{
    if (!CRD_CANVAS_START(canvas, color, circles->y, circles->x[one], circles->radii[one],
                          circles->x[other], circles->radii[other]))
        return;
    cairo_save(canvas->cr);
    if (other != one) {
        trace_circle(canvas, circles, other);
        cairo_clip(canvas->cr);
    }
    trace_circle(canvas, circles, one);
    cairo_fill(canvas->cr);
    cairo_restore(canvas->cr);
}

static void outline_circle(const CrdCanvas *canvas, const Circles *circles, int which,
                           CrdColor color)
{
    if (circles->radii[which] <= 0 ||
        !CRD_CANVAS_START(canvas, color, circles->y, circles->x[which], circles->radii[which]))
        return;
    trace_circle(canvas, circles, which);
    cairo_set_line_width(canvas->cr, 1.5 * canvas->scale);
    cairo_stroke(canvas->cr);
}

static const CrdMark *mark_at(const CrdChart *chart, int row, int column)
{
    return crd_chart_mark(chart, crd_region_at(chart, row, column));
}

static void draw_shapes(const CrdCanvas *canvas, const CrdChart *chart, const Circles *circles)
{
    const CrdTheme *theme = &canvas->theme;
    const int last = chart->n_columns - 1;
    crd_canvas_fill(canvas, circles->frame, 4, crd_region_fill(theme, mark_at(chart, 1, last)));
    fill_overlap(canvas, circles, 0, 0, crd_region_fill(theme, mark_at(chart, 0, last)));
    if (last > 0) {
        fill_overlap(canvas, circles, 1, 1, crd_region_fill(theme, mark_at(chart, 1, 0)));
        fill_overlap(canvas, circles, 0, 1, crd_region_fill(theme, mark_at(chart, 0, 0)));
        outline_circle(canvas, circles, 1, theme->tones[mark_at(chart, 1, 0)->tone]);
    }
    outline_circle(canvas, circles, 0, theme->tones[mark_at(chart, 0, 0)->tone]);
}

/* The stretch of a level line, `rise` from the centres, that lies in the mark's region. It has no
 * width if there is none. The first circle's own region is to the left. */
static CrdRect stretch_in(const Circles *circles, const bool inside[static 2], double rise)
{
    double start = circles->frame.x;
    double end = start + circles->frame.width;
    for (int i = 0; i < 2; i++) {
        const double radius = circles->radii[i];
        if (inside[i] && radius <= rise)
            return (CrdRect){0};
        /* A circle to be kept out of is widest at the level of its centre. */
        const double reach = inside[i] ? sqrt(radius * radius - rise * rise) : radius;
        if (inside[i]) {
            start = fmax(start, circles->x[i] - reach);
            end = fmin(end, circles->x[i] + reach);
        } else if (radius > 0 && i == 0 && inside[1]) {
            start = fmax(start, circles->x[i] + reach);
        } else if (radius > 0) {
            end = fmin(end, circles->x[i] - reach);
        }
    }
    return (CrdRect){start, circles->y - rise, fmax(0, end - start), 2 * rise};
}

static void draw_leader(const CrdCanvas *canvas, CrdPoint from, CrdRect frame, CrdRect label)
{
    const CrdColor ink = canvas->theme.dim_text;
    const double foot = frame.y + frame.height;
    crd_canvas_dot(canvas, from.x, from.y, 1.5, canvas->theme.text);
    crd_canvas_line(canvas, (CrdRect){from.x, from.y, 0, foot - from.y}, 1, ink);
    crd_canvas_line(canvas,
                    (CrdRect){from.x, foot, label.x + label.width / 2 - from.x, label.y - foot}, 1,
                    ink);
}

static CrdRect draw_label(const CrdCanvas *canvas, const CrdChart *chart, const CrdMark *mark,
                          const Circles *circles, CrdRect band)
{
    const bool inside[] = {mark->row == 0, chart->n_columns > 1 && mark->column == 0};
    const CrdRect room = stretch_in(circles, inside, CRD_REGION_LABEL_HEIGHT / 2.0);
    if (room.width >= crd_region_label_width(canvas, mark) + PADDING) {
        crd_draw_region_label(
            canvas, mark, room,
            crd_theme_text_on(&canvas->theme, crd_region_fill(&canvas->theme, mark)));
        return room;
    }
    const bool outside = !inside[0] && !inside[1];
    const int slot = inside[1] ? 3 - inside[0] : inside[0];
    const CrdRect label = crd_rect_cell(band, 1, SLOTS, 0, slot, PADDING);
    crd_draw_region_label(canvas, mark, label, canvas->theme.text);
    const CrdRect frame = circles->frame;
    const CrdRect middle = stretch_in(circles, inside, 0);
    if (crd_region_size(chart, mark->row, mark->column) > 0)
        draw_leader(canvas,
                    outside
                        ? (CrdPoint){frame.x + 2 * PADDING, frame.y + frame.height - 2 * PADDING}
                        : (CrdPoint){middle.x + middle.width / 2, circles->y},
                    frame, label);
    return label;
}

static double least_height(const CrdCanvas *canvas, const CrdChart *chart, double width)
{
    return LEAST_HEIGHT;
}

static void draw(const CrdCanvas *canvas, const CrdChart *chart, CrdRect area, CrdRect *spots)
{
    CrdRect band = crd_rect_cut_bottom(&area, CRD_REGION_LABEL_HEIGHT);
    crd_rect_cut_bottom(&area, LEADER_DROP);
    const Circles circles = place_circles(chart, area);
    band = crd_rect_inset(
        band, fmax(0, band.width - fmax(circles.frame.width, SLOTS * WIDEST_SLOT)) / 2, 0);
    band.y = area.y + circles.frame.height + LEADER_DROP;
    draw_shapes(canvas, chart, &circles);
    for (int i = 0; i < crd_chart_n_marks(chart); i++) {
        spots[i] = draw_label(canvas, chart, crd_chart_mark(chart, i), &circles, band);
        if (crd_chart_mark(chart, i)->selected)
            crd_draw_selection(canvas, spots[i]);
    }
}

const CrdPainter crd_venn_painter = {
    .least_height = least_height, .draw = draw, .stretch = 2, .zoom_width = 560};
