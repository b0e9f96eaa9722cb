/* Large figures in headed columns. */
#include "charts/tiles.h"

#include "charts/painter.h"

enum { HEADING_HEIGHT = 18, LEAST_TILE = 70, TALLEST_TILE = 110, GAP = 6, PADDING = 9 };
enum { LABEL_HEIGHT = 18, FIGURE_HEIGHT = 24, HINT_HEIGHT = 16, CAPTION_HEIGHT = 14 };

/* Pale in the mark's tone when it is chosen, and outlined, so that colour is not the only sign. */
static void draw_plate(const CrdCanvas *canvas, const CrdMark *mark, CrdRect box)
{
    const CrdTheme *theme = &canvas->theme;
    const CrdColor tone = theme->tones[mark->tone];
    crd_canvas_fill(canvas, box, 6,
                    mark->chosen ? crd_color_mix(theme->background, tone, theme->tint)
                                 : theme->panel);
    if (mark->chosen)
        crd_canvas_outline(canvas, box, 6, 1, tone);
    if (mark->selected)
        crd_draw_selection(canvas, box);
}

void crd_draw_captioned(const CrdCanvas *canvas, const CrdMark *mark, CrdRect box, double size)
{
    draw_plate(canvas, mark, box);
    box = crd_rect_inset(box, 4, (box.height - size - 3 - CAPTION_HEIGHT) / 2);
    crd_canvas_text(canvas, mark->label, crd_rect_cut_bottom(&box, CAPTION_HEIGHT),
                    (CrdTextStyle){11, false, canvas->theme.dim_text, CRD_ALIGN_CENTER});
    crd_canvas_text(canvas, mark->figure.text, box,
                    (CrdTextStyle){size, true, canvas->theme.text, CRD_ALIGN_CENTER});
}

void crd_draw_sign(const CrdCanvas *canvas, const char *sign, CrdRect box)
{
    crd_canvas_text(canvas, sign, box,
                    (CrdTextStyle){15, false, canvas->theme.dim_text, CRD_ALIGN_CENTER});
}

static double draw_digits(const CrdCanvas *canvas, const CrdMark *mark, CrdRect box)
{
    return crd_canvas_paragraph(canvas, mark->extra.text, box,
                                (CrdTextStyle){13, false, canvas->theme.text, CRD_ALIGN_START});
}

static double digits_height(const CrdCanvas *canvas, const CrdChart *chart, double width, int row)
{
    const CrdCanvas dry = crd_canvas_dry(canvas);
    const CrdRect room = {.width = (width + GAP) / chart->column_titles->len - GAP - 2 * PADDING};
    double height = 0;
    CRD_FOR_EACH_MARK (mark, chart) {
        if (mark->row == row)
            height = MAX(height, draw_digits(&dry, mark, room));
    }
    return height;
}

static double least_height(const CrdCanvas *canvas, const CrdChart *chart, double width)
{
    double height = HEADING_HEIGHT - GAP;
    for (int row = 0; row < chart->n_rows; row++)
        height += LEAST_TILE + digits_height(canvas, chart, width, row) + GAP;
    return height;
}

static void draw_tile(const CrdCanvas *canvas, const CrdMark *mark, CrdRect box, double margin)
{
    const CrdTheme *theme = &canvas->theme;
    draw_plate(canvas, mark, box);
    box = crd_rect_inset(box, PADDING, margin);
    CrdRect line = crd_rect_cut_top(&box, LABEL_HEIGHT);
    crd_rect_cut_left(
        &line, GAP + crd_canvas_text(canvas, mark->label, line,
                                     (CrdTextStyle){13, false, theme->text, CRD_ALIGN_START}));
    crd_canvas_text(canvas, mark->after.text, line,
                    (CrdTextStyle){11, false, theme->dim_text, CRD_ALIGN_END});
    crd_canvas_text(canvas, mark->figure.text, crd_rect_cut_top(&box, FIGURE_HEIGHT),
                    (CrdTextStyle){19, true, theme->text, CRD_ALIGN_START});
    crd_canvas_text(canvas, mark->hint, crd_rect_cut_top(&box, HINT_HEIGHT),
                    (CrdTextStyle){11, false, theme->dim_text, CRD_ALIGN_START});
    draw_digits(canvas, mark, box);
}

static void draw(const CrdCanvas *canvas, const CrdChart *chart, CrdRect area, CrdRect *spots)
{
    const int n_columns = (int)chart->column_titles->len;
    const double spare = (area.height - least_height(canvas, chart, area.width)) / chart->n_rows;
    const double height =
        CLAMP(LEAST_TILE + spare, LEAST_TILE, crd_canvas_limit(canvas, TALLEST_TILE));
    const CrdRect headings = crd_rect_cut_top(&area, HEADING_HEIGHT);
    for (int i = 0; i < n_columns; i++)
        crd_canvas_text(
            canvas, chart->column_titles->pdata[i],
            crd_rect_cell((CrdRect){area.x, headings.y - 3, area.width, headings.height}, 1,
                          n_columns, 0, i, GAP),
            (CrdTextStyle){12, true, canvas->theme.text, CRD_ALIGN_START});

    for (int row = 0; row < chart->n_rows; row++) {
        const CrdRect strip =
            crd_rect_cut_top(&area, height + digits_height(canvas, chart, area.width, row));
        crd_rect_cut_top(&area, GAP);
        for (int i = 0; i < crd_chart_n_marks(chart); i++) {
            const CrdMark *mark = crd_chart_mark(chart, i);
            if (mark->row != row)
                continue;
            spots[i] = crd_rect_cell(strip, 1, n_columns, 0, mark->column, GAP);
            draw_tile(canvas, mark, spots[i],
                      (height - LABEL_HEIGHT - FIGURE_HEIGHT - HINT_HEIGHT) / 2);
        }
    }
}

const CrdPainter crd_tiles_painter = {
    .least_height = least_height, .draw = draw, .stretch = 0.6, .zoom_width = 640};
