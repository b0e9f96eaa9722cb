#include "charts/painter.h"

#include "charts/legend.h"

#include <math.h>
#include <string.h>

enum { TITLE_HEIGHT = 26, TITLE_SIZE = 14, NOTE_HEIGHT = 16, NOTE_SIZE = 12, EMPTY_HEIGHT = 40 };
enum { REMARK_GAP = 5 };
static const double largest_zoom = 2.2;

const CrdPainter *crd_painter_for(const CrdChart *chart)
{
    static const CrdPainter *const painters[CRD_N_CHART_KINDS] = {
        [CRD_CHART_KIND_BARS] = &crd_bars_painter,
        [CRD_CHART_KIND_PANELS] = &crd_panels_painter,
        [CRD_CHART_KIND_GRID] = &crd_grid_painter,
        [CRD_CHART_KIND_DOTS] = &crd_dots_painter,
        [CRD_CHART_KIND_HEAT] = &crd_heat_painter,
        [CRD_CHART_KIND_MATRIX] = &crd_matrix_painter,
        [CRD_CHART_KIND_CARDS] = &crd_cards_painter,
        [CRD_CHART_KIND_LINES] = &crd_lines_painter,
        [CRD_CHART_KIND_GROUPS] = &crd_groups_painter,
        [CRD_CHART_KIND_SLOTS] = &crd_slots_painter,
        [CRD_CHART_KIND_TILES] = &crd_tiles_painter,
        [CRD_CHART_KIND_TRIANGLE] = &crd_triangle_painter,
        [CRD_CHART_KIND_FORMULA] = &crd_formula_painter,
        [CRD_CHART_KIND_TABLE] = &crd_table_painter,
        [CRD_CHART_KIND_AREA] = &crd_area_painter,
        [CRD_CHART_KIND_VENN] = &crd_venn_painter,
        [CRD_CHART_KIND_TREE] = &crd_tree_painter,
        [CRD_CHART_KIND_DEALS] = &crd_deals_painter,
        [CRD_CHART_KIND_FLOPS] = &crd_flops_painter,
    };
    const bool of_two_seats = chart->kind == CRD_CHART_KIND_BARS && chart->n_columns == 2;
    return of_two_seats && !chart->compared ? &crd_seat_bars_painter : painters[chart->kind];
}

bool crd_chart_draws_legend(const CrdChart *chart)
{
    return chart->alone || chart->needs_legend || crd_painter_for(chart)->needs_legend;
}

/* The window keeps its titles to one line by smaller type. */
static bool wraps(const CrdCanvas *canvas, const char *text, CrdTextStyle style, double width)
{
    return canvas->medium != CRD_MEDIUM_SCREEN &&
           crd_canvas_text_width(canvas, text, style.size, style.bold) > width;
}

static void draw_title(const CrdCanvas *canvas, const CrdChart *chart, CrdRect *area,
                       CrdFrame frame)
{
    const CrdTextStyle title = {TITLE_SIZE, true, canvas->theme.text, CRD_ALIGN_START};
    CrdRect line = {area->x, area->y, area->width - frame.title_inset, TITLE_HEIGHT - 2};
    if (wraps(canvas, chart->title, title, line.width)) {
        line.y += 2;
        crd_rect_cut_top(area, 6 + crd_canvas_paragraph(canvas, chart->title, line, title));
        line.width = 0;
    } else {
        crd_rect_cut_top(area, TITLE_HEIGHT);
        crd_rect_cut_left(&line, crd_canvas_text(canvas, chart->title, line, title) + 12);
    }

    CrdTextStyle note = {NOTE_SIZE, false, canvas->theme.dim_text, CRD_ALIGN_END};
    if (chart->note && crd_canvas_text_width(canvas, chart->note, NOTE_SIZE, false) > line.width) {
        line = (CrdRect){area->x, area->y - 4, area->width, NOTE_HEIGHT};
        note.align = CRD_ALIGN_START;
        if (wraps(canvas, chart->note, note, line.width)) {
            crd_rect_cut_top(area, crd_canvas_paragraph(canvas, chart->note, line, note));
            return;
        }
        crd_rect_cut_top(area, NOTE_HEIGHT);
    }
    crd_canvas_text(canvas, chart->note, line, note);
}

/* Returns the room that is left. */
static CrdRect draw_head(const CrdCanvas *canvas, const CrdChart *chart, CrdRect area,
                         CrdFrame frame)
{
    if (crd_painter_for(chart)->on_panel && !frame.alone) {
        crd_canvas_fill(canvas, area, 8, canvas->theme.panel);
        area = crd_rect_inset(area, 10, 3);
        area.height -= 3;
    }
    if (frame.alone || !chart->untitled)
        draw_title(canvas, chart, &area, frame);
    return area;
}

/* The legend and the remark, at the bottom. Returns the room that is left. */
static CrdRect draw_foot(const CrdCanvas *canvas, const CrdChart *chart, CrdRect area,
                         CrdFrame frame)
{
    if (frame.alone || crd_chart_draws_legend(chart)) {
        /* With no title, the buttons stand beside the legend. */
        const double inset = chart->untitled && !frame.alone ? frame.title_inset : 0;
        crd_rect_cut_bottom(
            &area, crd_draw_legend(canvas, chart->legend,
                                   (CrdRect){area.x, area.y, area.width - inset, area.height}));
    }
    if (chart->remark) {
        const CrdCanvas dry = crd_canvas_dry(canvas);
        const CrdTextStyle style = {NOTE_SIZE, false, canvas->theme.dim_text, CRD_ALIGN_START};
        crd_canvas_paragraph(
            canvas, chart->remark,
            crd_rect_cut_bottom(&area, crd_canvas_paragraph(&dry, chart->remark, area, style)),
            style);
        crd_rect_cut_bottom(&area, canvas->medium == CRD_MEDIUM_SCREEN ? 0 : REMARK_GAP);
    }
    return area;
}

static CrdRect room_for_marks(const CrdCanvas *canvas, const CrdChart *chart, CrdRect area,
                              CrdFrame frame)
{
    const CrdCanvas dry = crd_canvas_dry(canvas);
    return draw_foot(&dry, chart, draw_head(&dry, chart, area, frame), frame);
}

/* What the marks leave empty at the bottom of their room. */
static double spare_height(const CrdChart *chart, CrdRect room, const CrdRect *spots)
{
    double bottom = room.y;
    for (guint i = 0; i < chart->marks->len; i++)
        bottom = fmax(bottom, spots[i].y + spots[i].height);
    return room.y + room.height - bottom;
}

double crd_chart_least_height(const CrdCanvas *canvas, const CrdChart *chart, double width,
                              CrdFrame frame)
{
    frame.alone = frame.alone || chart->alone;
    const CrdCanvas dry = crd_canvas_dry(canvas);
    const CrdRect room = room_for_marks(canvas, chart, (CrdRect){.width = width}, frame);
    const double around = -room.height;
    return around + (chart->marks->len
                         ? crd_painter_for(chart)->least_height(&dry, chart, room.width)
                         : EMPTY_HEIGHT);
}

static double zoom_when_alone(const CrdCanvas *canvas, const CrdChart *chart, CrdRect area,
                              CrdFrame frame)
{
    const double width = crd_painter_for(chart)->zoom_width;
    if (width <= 0)
        return 1;
    /* A picture has chosen its type for a chart that cannot stretch. */
    if (canvas->medium == CRD_MEDIUM_PAPER && crd_painter_for(chart)->stretch <= 0)
        return 1;
    const double zoom =
        MIN(area.width / width, area.height / crd_chart_least_height(canvas, chart, width, frame));
    return CLAMP(floor(zoom * 8) / 8, 1, largest_zoom);
}

void crd_chart_draw(const CrdCanvas *canvas, const CrdChart *chart, CrdRect area, CrdFrame frame,
                    CrdRect *spots)
{
    frame.alone = frame.alone || chart->alone;
    const CrdCanvas dry = crd_canvas_dry(canvas);
    CrdRect body = draw_head(canvas, chart, area, frame);
    area = draw_foot(&dry, chart, body, frame);
    if (chart->marks->len == 0) {
        draw_foot(canvas, chart, body, frame);
        crd_canvas_paragraph(canvas, chart->empty, area,
                             (CrdTextStyle){13, false, canvas->theme.dim_text, CRD_ALIGN_START});
        return;
    }

    const double zoom = frame.alone ? zoom_when_alone(canvas, chart, area, frame) : 1;
    const CrdCanvas zoomed = crd_canvas_zoomed(canvas, zoom);
    g_autofree CrdRect *placed = g_new0(CrdRect, chart->marks->len);
    crd_painter_for(chart)->draw(&zoomed, chart, crd_rect_scaled(area, 1 / zoom), placed);
    if (canvas->medium == CRD_MEDIUM_SCREEN && !frame.alone &&
        crd_painter_for(chart)->ends_with_marks)
        body.height -= fmax(0, floor(spare_height(chart, area, placed)) - REMARK_GAP);
    draw_foot(canvas, chart, body, frame);
    if (canvas->trace)
        g_byte_array_append(canvas->trace, (const guint8 *)placed,
                            chart->marks->len * sizeof *placed);
    for (guint i = 0; spots && i < chart->marks->len; i++)
        spots[i] = crd_rect_scaled(placed[i], zoom);
}

double crd_chart_easy_height(const CrdCanvas *canvas, const CrdChart *chart, double width)
{
    const double least = crd_chart_least_height(canvas, chart, width, (CrdFrame){0});
    if (crd_painter_for(chart)->stretch <= 0 || chart->marks->len == 0)
        return least;
    CrdCanvas screen = crd_canvas_dry(canvas);
    screen.medium = CRD_MEDIUM_SCREEN;
    /* Some kinds take any height, and look best no taller than they are wide. */
    const CrdRect area = {0, 0, width, fmax(least, width)};
    const CrdRect room = room_for_marks(&screen, chart, area, (CrdFrame){.alone = chart->alone});
    g_autofree CrdRect *spots = g_new0(CrdRect, chart->marks->len);
    crd_chart_draw(&screen, chart, area, (CrdFrame){0}, spots);
    return fmax(least, area.height - spare_height(chart, room, spots));
}

bool crd_chart_has_trace(const CrdCanvas *canvas, const CrdChart *chart, CrdRect area,
                         CrdFrame frame, const GByteArray *trace)
{
    CrdCanvas dry = crd_canvas_dry(canvas);
    g_autoptr(GByteArray) own = dry.trace = g_byte_array_sized_new(trace->len);
    crd_chart_draw(&dry, chart, area, frame, NULL);
    return own->len == trace->len &&
           (own->len == 0 || memcmp(own->data, trace->data, own->len) == 0);
}

double crd_draw_bar(const CrdCanvas *canvas, CrdRect track, double fraction, double radius,
                    CrdColor color)
{
    /* Anything above zero stays visible. */
    track.width = fraction > 0 ? MAX(2, track.width * fraction) : 0;
    crd_canvas_fill(canvas, track, radius, color);
    return track.width;
}

void crd_draw_selection(const CrdCanvas *canvas, CrdRect spot)
{
    crd_canvas_outline(canvas, spot, 3, 1.6, canvas->theme.text);
}
