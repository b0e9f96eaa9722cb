/* Grids of labelled cells: with a figure in each, or with a dot for each combo. */
#include "charts/compared-cells.h"
#include "charts/dots.h"
#include "charts/painter.h"

#include <math.h>

enum {
    LEAST_GRID_CELL = 22,
    LEAST_HEAT_CELL = 25,
    LEAST_DOTS_CELL = 34,
    LEAST_WIDE_DOTS_CELL = 27
};

typedef void (*DrawCell)(const CrdCanvas *canvas, const CrdMark *mark, CrdRect cell);

static void place_cells(const CrdChart *chart, CrdRect area, CrdRect *spots)
{
    /* Cells may be oblong, but not so much that the grid is no longer the familiar square. */
    const bool square =
        chart->n_rows == chart->n_columns && !chart->compared && chart->kind != CRD_CHART_KIND_DOTS;
    const double width =
        MIN(area.width, (square ? 1.7 : 2.6) * area.height * chart->n_columns / chart->n_rows);
    area = crd_rect_inset(area, (area.width - width) / 2, 0);
    area.height =
        MIN(area.height, (chart->compared ? 2.1 : 1.5) * width * chart->n_rows / chart->n_columns);
    const double gap = width / chart->n_columns > 36 ? 2 : 1;
    for (int i = 0; i < crd_chart_n_marks(chart); i++) {
        const CrdMark *mark = crd_chart_mark(chart, i);
        spots[i] =
            crd_rect_cell(area, chart->n_rows, chart->n_columns, mark->row, mark->column, gap);
    }
}

static void draw_cells(const CrdCanvas *canvas, const CrdChart *chart, CrdRect area, CrdRect *spots,
                       DrawCell draw_cell)
{
    place_cells(chart, area, spots);
    for (int i = 0; i < crd_chart_n_marks(chart); i++) {
        const CrdMark *mark = crd_chart_mark(chart, i);
        draw_cell(canvas, mark, spots[i]);
        if (mark->selected)
            crd_draw_selection(canvas, spots[i]);
    }
}

static void draw_two_lines(const CrdCanvas *canvas, const CrdMark *mark, CrdRect cell, bool bold,
                           CrdColor label_ink, CrdColor figure_ink)
{
    const double size = floor(2 * MIN(0.42 * cell.width, 0.42 * cell.height)) / 2;
    cell.y -= 0.56 * size;
    crd_canvas_text(canvas, mark->label, cell,
                    (CrdTextStyle){size, bold, label_ink, CRD_ALIGN_CENTER});
    cell.y += 1.14 * size;
    crd_canvas_text(canvas, mark->figure, cell,
                    (CrdTextStyle){size - 0.5, false, figure_ink, CRD_ALIGN_CENTER});
}

/* From the bottom up. A part is lighter than a whole, so that the text reads on both sides. */
static void fill_part(const CrdCanvas *canvas, CrdRect cell, double part, CrdColor tone,
                      double strength)
{
    if (part > 0)
        crd_canvas_fill(canvas, crd_rect_cut_bottom(&cell, MAX(2, MIN(part, 1) * cell.height)), 3,
                        crd_color_mix(canvas->theme.background, tone, strength));
}

/* While some hands are lit the range stays in sight behind them, in the neutral tone. */
static bool is_full(const CrdMark *mark)
{
    return (mark->tone == CRD_TONE_NEUTRAL ? mark->lit : mark->fill) >= 1;
}

CrdColor crd_draw_range_fill(const CrdCanvas *canvas, const CrdMark *mark, CrdRect cell)
{
    const CrdTheme *theme = &canvas->theme;
    const bool lights = mark->tone == CRD_TONE_NEUTRAL;
    const CrdColor tone = theme->tones[lights ? CRD_TONE_MORE : mark->tone];
    const CrdColor pale = mark->value > 0 && !lights
                              ? crd_color_mix(theme->background, tone, theme->tint)
                              : theme->panel;
    crd_canvas_fill(canvas, cell, 3, is_full(mark) ? tone : pale);
    if (is_full(mark))
        return tone;
    if (lights)
        fill_part(canvas, cell, mark->fill, theme->tones[CRD_TONE_ACCENT], 0.3);
    fill_part(canvas, cell, lights ? mark->lit : mark->fill, tone, 0.55);
    return pale;
}

void crd_draw_range_cell(const CrdCanvas *canvas, const CrdMark *mark, CrdRect cell)
{
    const CrdTheme *theme = &canvas->theme;
    const bool live = mark->value > 0 && (mark->figure || mark->fill > 0);
    const bool full = is_full(mark);
    const CrdColor fill = crd_draw_range_fill(canvas, mark, cell);
    const CrdColor ink = live ? theme->text : theme->dim_text;
    const CrdColor on_fill = crd_theme_text_on(theme, fill);
    const CrdColor small_ink = mark->fill > 0 || !live ? ink : theme->dim_text;
    draw_two_lines(canvas, mark, cell, live, full ? on_fill : ink, full ? on_fill : small_ink);
}

static void draw_heat_cell(const CrdCanvas *canvas, const CrdMark *mark, CrdRect cell)
{
    const CrdTheme *theme = &canvas->theme;
    const CrdColor tone = theme->tones[mark->shade > 0 ? CRD_TONE_MORE : CRD_TONE_LESS];
    const CrdColor fill =
        crd_color_mix(theme->panel, tone, mark->concealed ? 0 : 0.85 * fabs(mark->shade));
    const CrdColor ink = mark->figure ? crd_theme_text_on(theme, fill) : theme->dim_text;
    crd_canvas_fill(canvas, cell, 3, fill);
    draw_two_lines(canvas, mark, cell, mark->figure != NULL, ink, ink);
}

static double least_grid_height(const CrdCanvas *canvas, const CrdChart *chart, double width)
{
    return chart->n_rows * LEAST_GRID_CELL;
}

static double least_dots_height(const CrdCanvas *canvas, const CrdChart *chart, double width)
{
    const bool beside = !chart->compared && width / chart->n_columns >= 2 * LEAST_WIDE_DOTS_CELL;
    return chart->n_rows * (beside ? LEAST_WIDE_DOTS_CELL : LEAST_DOTS_CELL);
}

static void draw_grid(const CrdCanvas *canvas, const CrdChart *chart, CrdRect area, CrdRect *spots)
{
    draw_cells(canvas, chart, area, spots, crd_draw_range_cell);
}

static void draw_dots(const CrdCanvas *canvas, const CrdChart *chart, CrdRect area, CrdRect *spots)
{
    draw_cells(canvas, chart, area, spots, crd_draw_dots_cell);
}

static double least_heat_height(const CrdCanvas *canvas, const CrdChart *chart, double width)
{
    return chart->n_rows * LEAST_HEAT_CELL;
}

static void draw_heat(const CrdCanvas *canvas, const CrdChart *chart, CrdRect area, CrdRect *spots)
{
    draw_cells(canvas, chart, area, spots, draw_heat_cell);
}

const CrdPainter crd_heat_painter = {
    .least_height = least_heat_height, .draw = draw_heat, .stretch = 2};
const CrdPainter crd_grid_painter = {
    .least_height = least_grid_height, .draw = draw_grid, .stretch = 3};
const CrdPainter crd_dots_painter = {
    .least_height = least_dots_height, .draw = draw_dots, .stretch = 3, .needs_legend = true};

static double least_compared_height(const CrdCanvas *canvas, const CrdChart *chart, double width)
{
    return chart->n_rows *
           (crd_compared_cell_height(canvas, chart, width / chart->n_columns - 1) + 1);
}

/* Beside the page it must keep its size, and does without the line of differences if need be. */
static double least_compared_grid_height(const CrdCanvas *canvas, const CrdChart *chart,
                                         double width)
{
    return width / chart->n_columns > 2 * LEAST_GRID_CELL
               ? least_compared_height(canvas, chart, width)
               : least_grid_height(canvas, chart, width);
}

static void draw_compared(const CrdCanvas *canvas, const CrdChart *chart, CrdRect area,
                          CrdRect *spots)
{
    place_cells(chart, area, spots);
    crd_draw_compared_cells(canvas, chart, spots);
}

const CrdPainter crd_compared_heat_painter = {
    .least_height = least_compared_height, .draw = draw_compared, .stretch = 2};
const CrdPainter crd_compared_grid_painter = {
    .least_height = least_compared_grid_height, .draw = draw_compared, .stretch = 3};
const CrdPainter crd_compared_dots_painter = {
    .least_height = least_dots_height, .draw = draw_compared, .stretch = 3, .needs_legend = true};
