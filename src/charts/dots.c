#include "charts/dots.h"

#include <math.h>

/* From this shape on, the label is larger beside the dots than above them. */
static const double wide_cell = 1.6;
static const double least_shown_shift = 0.15;
static const double dot_radius = 0.42; /* as a share of the pitch */

typedef struct {
    CrdPoint centre;
    double pitch;
    CrdColor tone;
    CrdColor fill;
} Place;

typedef void (*DrawDot)(const CrdCanvas *canvas, const CrdDot *dot, const Place *place);

static void draw_dot(const CrdCanvas *canvas, const CrdDot *dot, const Place *place)
{
    const CrdPoint at = place->centre;
    const double radius = dot_radius * place->pitch;
    if (dot->blocked) {
        crd_canvas_ring(canvas, at.x, at.y, radius * 1.1, canvas->theme.blocked);
        return;
    }
    if (dot->weight < 1)
        crd_canvas_dot(canvas, at.x, at.y, radius, crd_color_mix(place->fill, place->tone, 0.28));
    if (dot->weight > 0)
        crd_canvas_dot(canvas, at.x, at.y, radius * MAX(0.4, sqrt(dot->weight)), place->tone);
}

/* A ring is a combo that a comparison has lost, and a square one gained. */
static void draw_changed_dot(const CrdCanvas *canvas, const CrdDot *dot, const Place *place)
{
    const CrdPoint at = place->centre;
    const double radius = dot_radius * place->pitch;
    const double side = MAX(1, floor(0.8 * place->pitch * canvas->scale)) / canvas->scale;
    if (dot->change < 0)
        crd_canvas_ring(canvas, at.x, at.y, 1.2 * radius, canvas->theme.blocked);
    else if (dot->change > 0)
        crd_canvas_fill(canvas, (CrdRect){at.x - side / 2, at.y - side / 2, side, side}, 0,
                        canvas->theme.tones[CRD_TONE_SAMPLE]);
    else
        crd_canvas_dot(canvas, at.x, at.y, radius,
                       crd_color_mix(place->fill, canvas->theme.tones[CRD_TONE_NEUTRAL],
                                     dot->weight > 0 ? 1 : 0.2));
}

static void draw_each(const CrdCanvas *canvas, const CrdMark *mark, CrdRect box, CrdColor fill,
                      DrawDot draw)
{
    /* A whole number of pixels apart, or the rows of dots would wobble. */
    const double down =
        floor(MIN(box.width, box.height) / CRD_N_SUITS * canvas->scale) / canvas->scale;
    const double across =
        floor(MIN(1.3 * down, box.width / CRD_N_SUITS) * canvas->scale) / canvas->scale;
    box = crd_rect_inset(box, (box.width - CRD_N_SUITS * across) / 2,
                         (box.height - CRD_N_SUITS * down) / 2);
    crd_canvas_note_size(canvas, 2 * dot_radius * down);
    for (int i = 0; i < mark->dots.length; i++) {
        const CrdDot *dot = &mark->dots.each[i];
        const CrdPoint centre = {box.x + (dot->column + 0.5) * across,
                                 box.y + (dot->row + 0.5) * down};
        draw(canvas, dot, &(Place){centre, down, canvas->theme.tones[mark->tone], fill});
    }
}

/* These two cut the label off the cell, and return where an arrow would go. */
static CrdRect label_above(const CrdCanvas *canvas, const CrdMark *mark, CrdRect *cell,
                           CrdColor ink)
{
    const double size = floor(2 * CLAMP(MIN(0.3 * cell->width, 0.27 * cell->height), 8.5, 18)) / 2;
    const CrdRect top = crd_rect_cut_top(cell, size + 2);
    const double label = crd_canvas_text(canvas, mark->label, top,
                                         (CrdTextStyle){size, false, ink, CRD_ALIGN_CENTER});
    const double arrow = MIN(0.5 * size, (top.width - label) / 2 - 1);
    *cell = crd_rect_inset(*cell, 2, 0.5);
    cell->y -= 1;
    return (CrdRect){top.x + (top.width + label) / 2 + 0.5, top.y + (top.height - arrow) / 2, arrow,
                     arrow};
}

static CrdRect label_beside(const CrdCanvas *canvas, const CrdMark *mark, CrdRect *cell,
                            CrdColor ink)
{
    const CrdRect side = crd_rect_inset(crd_rect_cut_left(cell, 0.5 * cell->width), 1, 0);
    const double size = floor(2 * MIN(0.44 * side.width, 0.42 * side.height)) / 2;
    const double arrow = 0.45 * size;
    crd_canvas_text(canvas, mark->label, side, (CrdTextStyle){size, false, ink, CRD_ALIGN_CENTER});
    *cell = crd_rect_inset(*cell, 1, 2);
    cell->x -= 1;
    return (CrdRect){side.x + (side.width - arrow) / 2, side.y + (side.height + size) / 2, arrow,
                     arrow};
}

/* A wide cell has the dots beside all its figures; a narrow one has them over the difference. */
static void draw_compared_cell(const CrdCanvas *canvas, const CrdMark *mark, CrdRect cell,
                               const CrdCellSetting *compared)
{
    const CrdTheme *theme = &canvas->theme;
    const double shade = mark->pinned.shade;
    const CrdColor fill = crd_theme_shade(theme, shade, 0.45 * fabs(shade));
    crd_canvas_fill(canvas, cell, 3, fill);
    if (compared->all_fit && cell.width > 1.3 * cell.height) {
        draw_each(canvas, mark, crd_rect_inset(crd_rect_cut_left(&cell, 0.36 * cell.width), 2, 2),
                  fill, draw_changed_dot);
        crd_draw_compared_lines(canvas, mark, mark->label, cell, compared,
                                mark->pinned.figure ? theme->text : theme->dim_text);
        return;
    }
    const double size = floor(2 * CLAMP(MIN(0.28 * cell.width, 0.25 * cell.height), 8.5, 18)) / 2;
    crd_canvas_text(canvas, mark->label, crd_rect_cut_top(&cell, size + 1),
                    (CrdTextStyle){size, false, theme->dim_text, CRD_ALIGN_CENTER});
    crd_canvas_text(canvas, mark->concealed ? mark->figure.text : mark->pinned.difference,
                    crd_rect_cut_bottom(&cell, size + 1),
                    (CrdTextStyle){size, fabs(shade) > 0.3, theme->text, CRD_ALIGN_CENTER});
    draw_each(canvas, mark, crd_rect_inset(cell, 2, 0), fill, draw_changed_dot);
}

void crd_draw_dots_cell(const CrdCanvas *canvas, const CrdMark *mark, CrdRect cell,
                        const CrdCellSetting *compared)
{
    if (compared) {
        draw_compared_cell(canvas, mark, cell, compared);
        return;
    }
    const CrdTheme *theme = &canvas->theme;
    const CrdColor shift = theme->tones[mark->dots.shade > 0 ? CRD_TONE_MORE : CRD_TONE_LESS];
    const CrdColor fill = crd_color_mix(theme->panel, shift, 0.4 * fabs(mark->dots.shade));
    crd_canvas_fill(canvas, cell, 3, fill);

    const bool shifted = fabs(mark->dots.shade) >= least_shown_shift;
    const CrdRect arrow =
        cell.width >= wide_cell * cell.height
            ? label_beside(canvas, mark, &cell, theme->text)
            : label_above(canvas, mark, &cell, shifted ? theme->text : theme->dim_text);
    if (shifted)
        crd_canvas_arrow(canvas, arrow, mark->dots.shade > 0,
                         crd_color_mix(shift, theme->text, 0.35));
    if (mark->concealed)
        crd_canvas_text(
            canvas, mark->figure.text, cell,
            (CrdTextStyle){floor(MIN(0.7 * cell.height, 18)), true, theme->text, CRD_ALIGN_CENTER});
    draw_each(canvas, mark, cell, fill, draw_dot);
}
