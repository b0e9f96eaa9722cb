/* Small tables side by side, each cell shaded by its figure. */
#include "compared-cells.h"
#include "painter.h"

#include <math.h>

enum {
    TITLE_HEIGHT = 16,
    HEADER_HEIGHT = 13,
    ROW_HEADER_WIDTH = 13,
    LEAST_ROW = 17,
    TALLEST_ROW = 44,
    FOLDED_ROW = 3,
    PANEL_GAP = 10
};
enum { FIGURE_SIZE = 12, SMALLEST_FIGURE = 9, CELL_PADDING = 3 };

static double widest_figure(const CrdCanvas *canvas, const CrdChart *chart, double size)
{
    double widest = 0;
    for (int i = 0; i < crd_chart_n_marks(chart); i++) {
        const CrdMark *mark = crd_chart_mark(chart, i);
        widest = MAX(widest, crd_canvas_text_width(canvas, mark->figure, size, mark->chosen));
    }
    return widest;
}

static double figure_room(const CrdChart *chart, double width, int across)
{
    const double panel = (width + PANEL_GAP) / across - PANEL_GAP - ROW_HEADER_WIDTH;
    return panel / chart->column_titles->len - 2 * CELL_PADDING - 1;
}

static int panels_across(const CrdCanvas *canvas, const CrdChart *chart, double width)
{
    const double needed =
        widest_figure(canvas, chart, FIGURE_SIZE) * (SMALLEST_FIGURE + 0.5) / FIGURE_SIZE;
    int across = 3;
    while (across > 1 && figure_room(chart, width, across) < needed)
        across--;
    return across;
}

static int panels_down(const CrdChart *chart, int across)
{
    return ((int)chart->panel_titles->len + across - 1) / across;
}

static double height_with_rows_of(const CrdChart *chart, int across, double row_height)
{
    return panels_down(chart, across) *
               (TITLE_HEIGHT + HEADER_HEIGHT + chart->row_titles->len * row_height + PANEL_GAP) -
           PANEL_GAP;
}

/* The rows of a band of panels, down to the last that has a figure. */
static int rows_in_use(const CrdChart *chart, int across, int band)
{
    int n_rows = 1;
    for (int i = 0; i < crd_chart_n_marks(chart); i++) {
        const CrdMark *mark = crd_chart_mark(chart, i);
        if (mark->panel / across == band && (mark->base > 0 || mark->concealed || mark->selected))
            n_rows = MAX(n_rows, mark->row + 1);
    }
    return n_rows;
}

static int rows_to_fold(const CrdChart *chart, int across)
{
    int n_rows = 0;
    for (int band = 0; band < panels_down(chart, across); band++)
        n_rows += (int)chart->row_titles->len - rows_in_use(chart, across, band);
    return n_rows;
}

/* Where height is short, the empty rows at the foot of a band fold into thin lines. */
static double least_height(const CrdCanvas *canvas, const CrdChart *chart, double width)
{
    const int across = panels_across(canvas, chart, width);
    return height_with_rows_of(chart, across, LEAST_ROW) -
           rows_to_fold(chart, across) * (LEAST_ROW - FOLDED_ROW);
}

/* Returns the room for the cells of the first `n_rows` rows. */
static CrdRect draw_headings(const CrdCanvas *canvas, const CrdChart *chart, int index, int n_rows,
                             CrdRect panel)
{
    const CrdTextStyle heading = {11, false, canvas->theme.dim_text, CRD_ALIGN_CENTER};
    const int n_columns = (int)chart->column_titles->len;
    crd_canvas_text(canvas, chart->panel_titles->pdata[index],
                    crd_rect_cut_top(&panel, TITLE_HEIGHT),
                    (CrdTextStyle){12, true, canvas->theme.text, CRD_ALIGN_START});
    CrdRect top = crd_rect_cut_top(&panel, HEADER_HEIGHT);
    const CrdRect side = crd_rect_cut_left(&panel, ROW_HEADER_WIDTH);
    crd_rect_cut_left(&top, ROW_HEADER_WIDTH);
    top.y -= 1;
    for (int i = 0; i < n_columns; i++)
        crd_canvas_text(canvas, chart->column_titles->pdata[i],
                        crd_rect_cell(top, 1, n_columns, 0, i, 0), heading);
    for (int i = 0; i < n_rows; i++)
        crd_canvas_text(canvas, chart->row_titles->pdata[i],
                        crd_rect_cell(side, n_rows, 1, i, 0, 0), heading);
    return panel;
}

typedef struct {
    double base;
    double value;
    double text_size;
} Scale;

static void draw_cell(const CrdCanvas *canvas, const CrdMark *mark, CrdRect cell,
                      const Scale *scale)
{
    const CrdTheme *theme = &canvas->theme;
    CrdColor fill = theme->panel;
    /* Square roots keep the small cells from all looking empty. */
    if (mark->value > 0 && !mark->concealed)
        fill = crd_color_mix(theme->panel, theme->tones[mark->tone],
                             (mark->chosen ? 0.25 : 0.08) +
                                 (mark->chosen ? 0.75 : 0.5) * sqrt(mark->value / scale->value));
    else if (mark->base > 0 && !mark->concealed)
        fill = crd_color_mix(theme->panel, theme->base, 0.15 + sqrt(mark->base / scale->base));
    crd_canvas_fill(canvas, cell, 2, fill);

    CrdRect box = crd_rect_inset(cell, CELL_PADDING, 0);
    CrdTextStyle style = {scale->text_size, mark->chosen, crd_theme_text_on(theme, fill),
                          CRD_ALIGN_END};
    if (mark->base <= 0 && !mark->concealed) {
        crd_canvas_dot(canvas, box.x + box.width - 3, box.y + box.height / 2, 0.9, theme->dim_text);
    } else if (mark->after && scale->text_size >= SMALLEST_FIGURE + 2 &&
               cell.height >= 2 * scale->text_size + 2) {
        crd_canvas_text(canvas, mark->figure,
                        (CrdRect){box.x, box.y - 0.5 * style.size, box.width, box.height}, style);
        box.y += 0.55 * style.size;
        crd_canvas_text(canvas, mark->after, box,
                        (CrdTextStyle){style.size - 2, false, style.color, CRD_ALIGN_END});
    } else {
        crd_canvas_text(canvas, mark->figure, box, style);
    }
    if (mark->selected)
        crd_draw_selection(canvas, cell);
}

static void draw_panel(const CrdCanvas *canvas, const CrdChart *chart, int panel, int n_open,
                       CrdRect area, const Scale *scale, CrdRect *spots)
{
    const CrdRect cells = draw_headings(canvas, chart, panel, n_open, area);
    for (int i = 0; i < crd_chart_n_marks(chart); i++) {
        const CrdMark *mark = crd_chart_mark(chart, i);
        if (mark->panel != panel)
            continue;
        spots[i] = crd_rect_cell(cells, n_open, (int)chart->column_titles->len, mark->row,
                                 mark->column, 1);
        if (mark->row < n_open) {
            draw_cell(canvas, mark, spots[i], scale);
        } else {
            spots[i].y = cells.y + cells.height + 1 + (mark->row - n_open) * FOLDED_ROW;
            spots[i].height = FOLDED_ROW - 1;
            crd_canvas_fill(canvas, spots[i], 0, canvas->theme.panel);
        }
    }
}

static void draw(const CrdCanvas *canvas, const CrdChart *chart, CrdRect area, CrdRect *spots)
{
    const int across = panels_across(canvas, chart, area.width);
    area.height = MIN(area.height, height_with_rows_of(chart, across, TALLEST_ROW));

    Scale scale = {.text_size = FIGURE_SIZE};
    while (scale.text_size > SMALLEST_FIGURE &&
           widest_figure(canvas, chart, scale.text_size) > figure_room(chart, area.width, across))
        scale.text_size--;
    for (int i = 0; i < crd_chart_n_marks(chart); i++) {
        scale.base = MAX(scale.base, crd_chart_mark(chart, i)->base);
        scale.value = MAX(scale.value, crd_chart_mark(chart, i)->value);
    }

    const int n_rows = (int)chart->row_titles->len;
    const int n_bands = panels_down(chart, across);
    const bool folds = area.height < height_with_rows_of(chart, across, LEAST_ROW);
    const int n_folded = folds ? rows_to_fold(chart, across) : 0;
    const double row_height =
        (area.height - height_with_rows_of(chart, across, 0) - n_folded * FOLDED_ROW) /
        (n_bands * n_rows - n_folded);
    for (int band = 0; band < n_bands; band++) {
        const int n_open = folds ? rows_in_use(chart, across, band) : n_rows;
        const CrdRect strip =
            crd_rect_cut_top(&area, TITLE_HEIGHT + HEADER_HEIGHT + n_open * row_height);
        crd_rect_cut_top(&area, (n_rows - n_open) * FOLDED_ROW + PANEL_GAP);
        for (int panel = band * across;
             panel < MIN((band + 1) * across, (int)chart->panel_titles->len); panel++)
            draw_panel(canvas, chart, panel, n_open,
                       crd_rect_cell(strip, 1, across, 0, panel % across, PANEL_GAP), &scale,
                       spots);
    }
}

const CrdPainter crd_panels_painter = {
    .least_height = least_height, .draw = draw, .stretch = 1.2, .zoom_width = 820};

static double least_compared_height(const CrdCanvas *canvas, const CrdChart *chart, double width)
{
    const int across = panels_across(canvas, chart, width);
    const double cell = figure_room(chart, width, across) + 2 * CELL_PADDING;
    return height_with_rows_of(chart, across, crd_compared_cell_height(canvas, chart, cell) + 1);
}

static void draw_compared(const CrdCanvas *canvas, const CrdChart *chart, CrdRect area,
                          CrdRect *spots)
{
    const int across = panels_across(canvas, chart, area.width);
    area.height = MIN(area.height, height_with_rows_of(chart, across, TALLEST_ROW));
    g_autofree CrdRect *tables = g_new0(CrdRect, chart->panel_titles->len);
    const int n_rows = (int)chart->row_titles->len;
    const int n_columns = (int)chart->column_titles->len;
    for (int i = 0; i < (int)chart->panel_titles->len; i++) {
        tables[i] = draw_headings(canvas, chart, i, n_rows,
                                  crd_rect_cell(area, panels_down(chart, across), across,
                                                i / across, i % across, PANEL_GAP));
        /* A row of one street and a column of another meet in a cell that has no mark. */
        for (int cell = 0; cell < n_rows * n_columns; cell++)
            crd_canvas_fill(
                canvas,
                crd_rect_cell(tables[i], n_rows, n_columns, cell / n_columns, cell % n_columns, 1),
                2, canvas->theme.panel);
    }
    for (int i = 0; i < crd_chart_n_marks(chart); i++) {
        const CrdMark *mark = crd_chart_mark(chart, i);
        spots[i] =
            crd_rect_cell(tables[mark->panel], n_rows, n_columns, mark->row, mark->column, 1);
    }
    crd_draw_compared_cells(canvas, chart, spots);
}

const CrdPainter crd_compared_panels_painter = {.least_height = least_compared_height,
                                                .draw = draw_compared,
                                                .stretch = 1.2,
                                                .zoom_width = 820};
