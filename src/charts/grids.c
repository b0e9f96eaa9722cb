/* Grids of labelled cells: with a figure in each, or with a dot for each combo. */
#include "charts/compared-cells.h"
#include "charts/dots-map.h"
#include "charts/dots.h"
#include "charts/painter.h"
#include "charts/range-parts.h"

#include <math.h>

enum {
    LEAST_GRID_CELL = 22,
    LEAST_HEAT_CELL = 25,
    LEAST_DOTS_CELL = 34,
    LEAST_WIDE_DOTS_CELL = 27
};

static void place_cells(const CrdCanvas *canvas, const CrdChart *chart, CrdRect area,
                        CrdRect *spots)
{
    /* Cells may be oblong, but not so much that the grid is no longer the familiar square. */
    const bool square =
        chart->n_rows == chart->n_columns && !chart->compared && chart->kind != CRD_CHART_KIND_DOTS;
    const double width = MIN(area.width, crd_canvas_limit(canvas, square ? 1.7 : 2.6) *
                                             area.height * chart->n_columns / chart->n_rows);
    area = crd_rect_inset(area, (area.width - width) / 2, 0);
    const double tallest = chart->compared ? 2.1 : (chart->kind == CRD_CHART_KIND_HEAT ? 1.8 : 1.5);
    area.height = MIN(area.height,
                      crd_canvas_limit(canvas, tallest) * width * chart->n_rows / chart->n_columns);
    const double gap = width / chart->n_columns > 36 ? 2 : 1;
    for (int i = 0; i < crd_chart_n_marks(chart); i++) {
        const CrdMark *mark = crd_chart_mark(chart, i);
        spots[i] =
            crd_rect_cell(area, chart->n_rows, chart->n_columns, mark->row, mark->column, gap);
    }
}

static double label_size(CrdRect cell)
{
    return floor(2 * MIN(0.42 * cell.width, 0.42 * cell.height)) / 2;
}

static void draw_two_lines(const CrdCanvas *canvas, const CrdMark *mark, CrdRect cell, bool bold,
                           CrdColor ink)
{
    const double size = crd_canvas_legible(canvas, label_size(cell));
    cell.y -= 0.56 * size;
    crd_canvas_text(canvas, mark->label, cell, (CrdTextStyle){size, bold, ink, CRD_ALIGN_CENTER});
    cell.y += 1.14 * size;
    crd_canvas_text(canvas, mark->figure.text, cell,
                    (CrdTextStyle){size - 0.5, false, ink, CRD_ALIGN_CENTER});
}

/* From the left, as a bar grows. */
static void fill_part(const CrdCanvas *canvas, CrdRect cell, double part, CrdColor color)
{
    if (part > 0)
        crd_canvas_fill(canvas, crd_rect_cut_left(&cell, MAX(3, MIN(part, 1) * cell.width)), 3,
                        color);
}

/* Of a range's grid. They are pale, so that the text reads on them and beside them. */
typedef struct {
    CrdColor range;
    CrdColor lit;
} Washes;

/* While some hands are lit, the range stays in sight behind them, but paler still. */
static Washes washes_of(const CrdTheme *theme, const CrdMark *mark)
{
    return (Washes){
        crd_color_mix(theme->card, crd_theme_wash(theme, mark->tone), mark->range.lights ? 0.5 : 1),
        crd_theme_wash(theme, CRD_TONE_MORE)};
}

/* The edge shows it on white paper, and is lost in the window's grey column. */
static void draw_plain_cell(const CrdCanvas *canvas, CrdRect cell, CrdColor fill)
{
    crd_canvas_fill(canvas, cell, 3, fill);
    crd_canvas_outline(canvas, cell, 3, 0.5,
                       crd_color_mix(canvas->theme.panel, canvas->theme.card_edge, 0.3));
}

static CrdRect part_of(CrdRect cell, double start, double length)
{
    const double width = fmax(2, length * cell.width);
    return (CrdRect){cell.x + fmin(start * cell.width, cell.width - width), cell.y, width,
                     cell.height};
}

/* Lit hands have a colour of their own, so the groups give way to them. */
static void draw_range_fill(const CrdCanvas *canvas, const CrdMark *mark, CrdRect cell,
                            const Washes *washes)
{
    if (mark->range.fill < 1)
        draw_plain_cell(canvas, cell, canvas->theme.card);
    if (mark->range.gone > 0)
        crd_draw_gone_part(canvas, part_of(cell, mark->range.fill, mark->range.gone));
    fill_part(canvas, cell, mark->range.fill, washes->range);
    fill_part(canvas, cell, mark->range.lit, washes->lit);
    double start = 0;
    for (int i = 0; i < mark->range.n_groups && !mark->range.lights; i++) {
        crd_draw_group_part(canvas, part_of(cell, start, mark->range.groups[i].fill),
                            mark->range.groups[i].tone);
        start += mark->range.groups[i].fill;
    }
}

/* `compared` is NULL in a plain chart. A compared range is still an editor, so it keeps its fill,
 * and an outline says what has changed. */
static void draw_range_text(const CrdCanvas *canvas, const CrdMark *mark, CrdRect cell,
                            const CrdCellSetting *compared)
{
    const CrdTheme *theme = &canvas->theme;
    if (compared && mark->pinned.shade != 0) {
        crd_canvas_outline(canvas, cell, 3, 1,
                           theme->tones[mark->pinned.shade > 0 ? CRD_TONE_MORE : CRD_TONE_LESS]);
        crd_draw_compared_lines(canvas, mark, mark->label, cell, compared, theme->text);
        return;
    }
    const bool in_range = mark->range.fill > 0;
    const CrdColor ink = in_range ? theme->text : theme->dim_text;
    /* A comparison writes 0 in the cells that neither side has. */
    const bool has_figure =
        mark->figure.text && (!compared || mark->concealed || mark->share.part.value > 0);
    /* In a low window a cell has room only for its name. */
    if (has_figure && cell.height >= 1.9 * crd_canvas_legible(canvas, 0))
        draw_two_lines(canvas, mark, cell, in_range, ink);
    else
        crd_canvas_text(canvas, mark->label, cell,
                        (CrdTextStyle){label_size(cell) - 0.5, false, ink, CRD_ALIGN_CENTER});
}

/* Grey stays pale, so that it is never taken for a seat's colour. */
static CrdColor heat_of(const CrdTheme *theme, const CrdMark *mark, bool compared)
{
    if (mark->concealed)
        return theme->panel;
    if (compared)
        return crd_theme_shade(theme, mark->pinned.shade, 0.55 * fabs(mark->pinned.shade));
    return crd_color_mix(theme->panel, theme->tones[mark->tone],
                         (mark->tone == CRD_TONE_NEUTRAL ? 0.36 : 0.72) * mark->heat);
}

static void draw_heat_cell(const CrdCanvas *canvas, const CrdMark *mark, CrdRect cell,
                           const CrdCellSetting *compared)
{
    const CrdTheme *theme = &canvas->theme;
    if (!mark->figure.text) {
        draw_plain_cell(canvas, cell, theme->background);
        crd_canvas_text(
            canvas, mark->label, cell,
            (CrdTextStyle){label_size(cell) - 0.5, false, theme->dim_text, CRD_ALIGN_CENTER});
        return;
    }
    const CrdColor fill = heat_of(theme, mark, compared != NULL);
    const CrdColor ink = crd_theme_text_on(theme, fill);
    crd_canvas_fill(canvas, cell, 3, fill);
    if (compared)
        crd_draw_compared_lines(canvas, mark, mark->label, cell, compared, ink);
    else
        draw_two_lines(canvas, mark, cell, true, ink);
}

static double least_height(const CrdCanvas *canvas, const CrdChart *chart, double width)
{
    const double cell = width / chart->n_columns;
    if (chart->kind == CRD_CHART_KIND_DOTS && canvas->medium == CRD_MEDIUM_STAGE)
        return CRD_DOTS_MAP_HEIGHT;
    if (chart->kind == CRD_CHART_KIND_DOTS)
        return chart->n_rows * (!chart->compared && cell >= 2 * LEAST_WIDE_DOTS_CELL
                                    ? LEAST_WIDE_DOTS_CELL
                                    : LEAST_DOTS_CELL);
    /* Beside the page the range must keep its size, and does without the line of differences. */
    const bool is_range = chart->kind == CRD_CHART_KIND_GRID;
    if (chart->compared && (!is_range || cell > 2 * LEAST_GRID_CELL))
        return chart->n_rows * (crd_compared_cell_height(canvas, chart, cell - 1) + 1);
    const double two_lines =
        (canvas->medium == CRD_MEDIUM_SCREEN ? 2 : 2.2) * crd_canvas_legible(canvas, 0);
    return chart->n_rows * fmax(two_lines, is_range ? LEAST_GRID_CELL : LEAST_HEAT_CELL);
}

static void draw(const CrdCanvas *canvas, const CrdChart *chart, CrdRect area, CrdRect *spots)
{
    const bool dots = chart->kind == CRD_CHART_KIND_DOTS;
    if (dots && canvas->medium == CRD_MEDIUM_STAGE) {
        crd_draw_dots_map(canvas, chart, area, spots);
        return;
    }
    place_cells(canvas, chart, area, spots);
    const CrdCellSetting setting = crd_compared_cell_setting(
        canvas, chart, (CrdRect){0, 0, (dots ? 0.64 : 1) * spots->width, spots->height});
    const CrdCellSetting *compared = chart->compared ? &setting : NULL;
    const bool is_range = chart->kind == CRD_CHART_KIND_GRID;
    const Washes washes =
        is_range ? washes_of(&canvas->theme, crd_chart_mark(chart, 0)) : (Washes){0};
    for (int i = 0; i < crd_chart_n_marks(chart); i++) {
        const CrdMark *mark = crd_chart_mark(chart, i);
        if (is_range)
            draw_range_fill(canvas, mark, spots[i], &washes);
        if (dots)
            crd_draw_dots_cell(canvas, mark, spots[i], compared);
        else if (is_range)
            draw_range_text(canvas, mark, spots[i], compared);
        else
            draw_heat_cell(canvas, mark, spots[i], compared);
        if (mark->selected)
            crd_draw_selection(canvas, spots[i]);
    }
}

const CrdPainter crd_heat_painter = {
    .least_height = least_height, .draw = draw, .stretch = 2, .ends_with_marks = true};
const CrdPainter crd_grid_painter = {.least_height = least_height, .draw = draw, .stretch = 3};
const CrdPainter crd_dots_painter = {
    .least_height = least_height, .draw = draw, .stretch = 3, .needs_legend = true};
