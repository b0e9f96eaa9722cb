/* Pascal's triangle, and under it the sum that makes the chosen number. */
#include "charts/painter.h"
#include "charts/tiles.h"
#include "pages/counting/counting-charts.h"

enum { LEAST_ROW = 17, TALLEST_ROW = 34, ROW_TITLE_WIDTH = 17, RULE_HEIGHT = 40, GAP = 8 };
enum { SIGN_WIDTH = 18, RULE_TERMS = 3, LARGEST_FIGURE = 15, SMALLEST_FIGURE = 9 };

/* A presentation shows the top of the triangle, down to the chosen number if it has room. */
enum { FEWEST_ROWS_ON_STAGE = 7, MOST_ROWS_ON_STAGE = 13 };

static int fewest_rows(const CrdCanvas *canvas, const CrdChart *chart)
{
    if (canvas->medium != CRD_MEDIUM_STAGE)
        return chart->n_rows;
    int n_rows = FEWEST_ROWS_ON_STAGE;
    CRD_FOR_EACH_MARK (mark, chart) {
        if (mark->chosen && mark->row < chart->n_rows)
            n_rows = MAX(n_rows, mark->row + 1);
    }
    return n_rows;
}

static double least_height(const CrdCanvas *canvas, const CrdChart *chart, double width)
{
    return fewest_rows(canvas, chart) * LEAST_ROW + GAP + RULE_HEIGHT;
}

static double figure_size(const CrdCanvas *canvas, const CrdChart *chart, int n_rows, CrdRect cell)
{
    double widest = 1;
    CRD_FOR_EACH_MARK (mark, chart) {
        if (mark->panel == CRD_TRIANGLE_CELL && mark->row == n_rows - 1)
            widest =
                MAX(widest, crd_canvas_text_width(canvas, mark->figure.text, LARGEST_FIGURE, true));
    }
    const int size = (int)MIN(LARGEST_FIGURE * (cell.width - 5) / widest, 0.65 * cell.height);
    return CLAMP(size, SMALLEST_FIGURE, LARGEST_FIGURE);
}

static void draw_cell(const CrdCanvas *canvas, const CrdMark *mark, CrdRect cell, double size)
{
    const CrdTheme *theme = &canvas->theme;
    CrdColor fill = mark->chosen ? theme->tones[mark->tone] : theme->panel;
    if (!mark->chosen && mark->tone != CRD_TONE_NEUTRAL)
        fill = crd_color_mix(theme->background, theme->tones[mark->tone], 1.5 * theme->tint);
    crd_canvas_fill(canvas, cell, 4, fill);
    crd_canvas_text(canvas, mark->figure.text, crd_rect_inset(cell, 1, 0),
                    (CrdTextStyle){size, mark->chosen || mark->tone == CRD_TONE_MORE,
                                   crd_theme_text_on(theme, fill), CRD_ALIGN_CENTER});
    if (mark->selected)
        crd_draw_selection(canvas, cell);
}

static void draw_rule(const CrdCanvas *canvas, const CrdChart *chart, int first, CrdRect row,
                      CrdRect *spots)
{
    const int n_terms = crd_chart_n_marks(chart) - first;
    row.x += (RULE_TERMS - n_terms) * (row.width + SIGN_WIDTH) / RULE_TERMS / 2;
    for (int term = 0; term < n_terms; term++) {
        CrdMark plate = *crd_chart_mark(chart, first + term);
        const CrdRect box = crd_rect_cell(row, 1, RULE_TERMS, 0, term, SIGN_WIDTH);
        plate.chosen = true;
        crd_draw_captioned(canvas, &plate, box, 14);
        if (term > 0)
            crd_draw_sign(canvas, term + 1 < n_terms ? "+" : "=",
                          (CrdRect){box.x - SIGN_WIDTH, box.y, SIGN_WIDTH, box.height});
        spots[first + term] = box;
    }
}

static void draw(const CrdCanvas *canvas, const CrdChart *chart, CrdRect area, CrdRect *spots)
{
    const int fitting = (int)((area.height - GAP - RULE_HEIGHT) / LEAST_ROW);
    const int n_rows =
        MAX(fewest_rows(canvas, chart), MIN(fitting, MIN(chart->n_rows, MOST_ROWS_ON_STAGE)));
    CrdRect cells = crd_rect_cut_top(&area, MIN(area.height - GAP - RULE_HEIGHT,
                                                n_rows * crd_canvas_limit(canvas, TALLEST_ROW)));
    crd_rect_cut_left(&cells, ROW_TITLE_WIDTH + 2);
    const double size =
        figure_size(canvas, chart, n_rows, crd_rect_cell(cells, n_rows, n_rows, 0, 0, 0));
    for (int i = 0; i < n_rows * (n_rows + 1) / 2; i++) {
        const CrdMark *mark = crd_chart_mark(chart, i);
        spots[i] = crd_rect_cell(cells, n_rows, n_rows, mark->row, mark->column, 2);
        spots[i].x += (n_rows - 1 - mark->row) * (spots[i].width + 2) / 2;
        draw_cell(canvas, mark, spots[i], size);
        if (mark->column == 0)
            crd_canvas_text(canvas, chart->row_titles->pdata[mark->row],
                            (CrdRect){area.x, spots[i].y, ROW_TITLE_WIDTH - 2, spots[i].height},
                            (CrdTextStyle){10, false, canvas->theme.dim_text, CRD_ALIGN_END});
    }
    crd_rect_cut_top(&area, GAP);
    draw_rule(canvas, chart, chart->n_rows * (chart->n_rows + 1) / 2,
              crd_rect_cut_top(&area, RULE_HEIGHT), spots);
}

const CrdPainter crd_triangle_painter = {
    .least_height = least_height, .draw = draw, .stretch = 1, .zoom_width = 700};
