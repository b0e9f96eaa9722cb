/* A table of shares with named rows: each cell is a figure over a bar in its row's colour. */
#include "charts/compared-cells.h"
#include "charts/painter.h"

#include <math.h>

enum { HEADER_HEIGHT = 15, LEAST_ROW = 21, TALLEST_ROW = 38, GAP = 2, PADDING = 4 };
enum { TEXT_SIZE = 13, SMALL_SIZE = 11, SMALLEST_SIZE = 8, LABEL_GAP = 8 };

/* A bit for each row that has a mark. The others take no room. */
static uint32_t rows_in_use(const CrdChart *chart)
{
    uint32_t rows = 0;
    CRD_FOR_EACH_MARK (mark, chart)
        rows |= 1U << mark->row;
    return rows;
}

/* A compared cell has a second line. */
static double least_height(const CrdCanvas *canvas, const CrdChart *chart, double width)
{
    return HEADER_HEIGHT +
           crd_count_bits(rows_in_use(chart)) * (LEAST_ROW + (chart->compared ? SMALL_SIZE : 0));
}

static void draw_fitted(const CrdCanvas *canvas, const char *text, CrdRect box, CrdTextStyle style)
{
    while (style.size > SMALLEST_SIZE &&
           crd_canvas_text_width(canvas, text, style.size, style.bold) > box.width)
        style.size--;
    crd_canvas_text(canvas, text, box, style);
}

static void draw_cell(const CrdCanvas *canvas, const CrdMark *mark, CrdRect cell)
{
    const CrdTheme *theme = &canvas->theme;
    CrdRect box = crd_rect_inset(cell, PADDING, fmax(1, (cell.height - TALLEST_ROW) / 2));
    const CrdRect track = crd_rect_cut_bottom(&box, floor(CLAMP(cell.height / 6, 3, 6)));
    crd_canvas_fill(canvas, track, 2, crd_color_mix(theme->panel, theme->base, 0.4));
    if (!mark->concealed)
        crd_draw_bar(canvas, track, crd_share_quotient(mark->share).value, 2,
                     theme->tones[mark->tone]);
    const CrdFigure both = crd_both_figures(canvas, mark);
    if (mark->pinned.difference)
        draw_fitted(
            canvas, mark->pinned.difference, crd_rect_cut_bottom(&box, box.height / 2),
            (CrdTextStyle){SMALL_SIZE, mark->pinned.shade != 0, theme->text, CRD_ALIGN_START});
    draw_fitted(canvas, mark->pinned.both ? both.text : mark->figure.text, box,
                (CrdTextStyle){mark->pinned.both ? SMALL_SIZE : TEXT_SIZE, false, theme->text,
                               CRD_ALIGN_START});
    if (mark->selected)
        crd_draw_selection(canvas, cell);
}

static void draw(const CrdCanvas *canvas, const CrdChart *chart, CrdRect area, CrdRect *spots)
{
    const uint32_t rows = rows_in_use(chart);
    const int n_rows = crd_count_bits(rows);
    double widest = 0;
    CRD_FOR_EACH_MARK (mark, chart)
        widest = fmax(widest, crd_canvas_text_width(canvas, mark->label, TEXT_SIZE, false));
    area = crd_rect_inset(area, PADDING, 0);
    const CrdRect labels = crd_rect_cut_left(&area, fmin(ceil(widest), area.width / 3) + LABEL_GAP);
    const CrdRect header = crd_rect_cut_top(&area, HEADER_HEIGHT);
    area.height = fmin(area.height, n_rows * crd_canvas_limit(canvas, TALLEST_ROW));
    for (int i = 0; i < chart->n_columns; i++)
        draw_fitted(
            canvas, chart->column_titles->pdata[i],
            crd_rect_inset(crd_rect_cell(header, 1, chart->n_columns, 0, i, GAP), PADDING, 0),
            (CrdTextStyle){SMALL_SIZE, false, canvas->theme.dim_text, CRD_ALIGN_START});

    for (int i = 0; i < crd_chart_n_marks(chart); i++) {
        const CrdMark *mark = crd_chart_mark(chart, i);
        const int row = crd_count_bits(rows & ((1U << mark->row) - 1));
        spots[i] = crd_rect_cell(area, n_rows, chart->n_columns, row, mark->column, GAP);
        draw_cell(canvas, mark, spots[i]);
        if (mark->column == 0)
            crd_canvas_text(
                canvas, mark->label,
                (CrdRect){labels.x, spots[i].y, labels.width - LABEL_GAP, spots[i].height},
                (CrdTextStyle){TEXT_SIZE, false, canvas->theme.text, CRD_ALIGN_START});
    }
}

const CrdPainter crd_matrix_painter = {.least_height = least_height,
                                       .draw = draw,
                                       .stretch = 0.6,
                                       .ends_with_marks = true,
                                       .zoom_width = 520};
