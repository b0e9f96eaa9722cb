#include "charts/dots-map.h"

#include "charts/dots.h"
#include "charts/painter.h"

#include <math.h>

enum { NARROWEST_CELL = 29, NARROWEST_LOUPE = 78, WIDEST_LOUPE = 200, LOUPE_GAP = 4, GAP = 12 };
static const double loupe_shape = 1.2; /* its height over its width */

/* Filled as far as its combos are live, and edged if a known card blocks any. */
static void draw_name(const CrdCanvas *canvas, const CrdMark *mark, CrdRect cell)
{
    const CrdTheme *theme = &canvas->theme;
    double live = 0;
    bool blocked = false;
    for (int i = 0; i < mark->dots.length; i++) {
        blocked |= mark->dots.each[i].blocked;
        live += mark->dots.each[i].blocked ? 0 : mark->dots.each[i].weight / mark->dots.length;
    }
    crd_canvas_fill(canvas, cell, 2, theme->panel);
    crd_draw_bar(canvas, cell, live, 2,
                 crd_color_mix(theme->panel, theme->tones[mark->tone], 0.25));
    if (blocked)
        crd_canvas_outline(canvas, cell, 2, 0.7, theme->blocked);
    crd_canvas_text(canvas, mark->label, cell,
                    (CrdTextStyle){floor(fmin(0.4 * cell.width, 0.6 * cell.height)), false,
                                   theme->text, CRD_ALIGN_CENTER});
}

static const CrdMark *selected_mark(const CrdChart *chart)
{
    CRD_FOR_EACH_MARK (mark, chart) {
        if (mark->selected)
            return mark;
    }
    return NULL;
}

/* With none selected it enlarges the grid's corner, which has a hand of every kind. */
void crd_draw_dots_map(const CrdCanvas *canvas, const CrdChart *chart, CrdRect area, CrdRect *spots)
{
    const CrdMark *selected = selected_mark(chart);
    const double spare = area.width - GAP - chart->n_columns * NARROWEST_CELL;
    const int side = !selected && spare >= 2 * NARROWEST_LOUPE ? 2 : 1;
    const double width =
        fmax(side * NARROWEST_LOUPE, fmin(fmin(spare, area.height / loupe_shape), WIDEST_LOUPE));
    CrdRect loupe = crd_rect_cut_right(&area, width);
    loupe = crd_rect_inset(loupe, 0, fmax(0, loupe.height - loupe_shape * width) / 2);
    crd_rect_cut_right(&area, GAP);

    const CrdMark *first = selected ? selected : crd_chart_mark(chart, 0);
    for (int i = 0; i < crd_chart_n_marks(chart); i++) {
        const CrdMark *mark = crd_chart_mark(chart, i);
        spots[i] = crd_rect_cell(area, chart->n_rows, chart->n_columns, mark->row, mark->column, 1);
        draw_name(canvas, mark, spots[i]);
        const int row = mark->row - first->row;
        const int column = mark->column - first->column;
        if (MIN(row, column) < 0 || MAX(row, column) >= side)
            continue;
        crd_draw_selection(canvas, spots[i]);
        crd_draw_dots_cell(canvas, mark, crd_rect_cell(loupe, side, side, row, column, LOUPE_GAP),
                           chart->compared ? &(CrdCellSetting){0} : NULL);
    }
}
