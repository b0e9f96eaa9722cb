/* Slots that fill from left to right; under them their product, and its orders folding into one. */
#include "charts/painter.h"
#include "charts/tiles.h"
#include "pages/counting/counting-charts.h"

#include <math.h>

enum { LEAST_HEIGHT = 172, TALLEST = 230, GAP = 8, SIGN_WIDTH = 16, WIDEST_SLOT = 72 };
enum { MOST_STRIPS = 6, MOST_PIPS = 5, CAPTION_HEIGHT = 15 };

static double least_height(const CrdCanvas *canvas, const CrdChart *chart, double width)
{
    return LEAST_HEIGHT;
}

/* The gauge under the figure is the share of the things that is still to choose from. */
static void draw_slot(const CrdCanvas *canvas, const CrdMark *mark, CrdRect box)
{
    const CrdTheme *theme = &canvas->theme;
    if (!mark->figure.text) {
        crd_draw_sign(canvas, mark->label, box);
        return;
    }
    crd_canvas_fill(canvas, box, 6, theme->card);
    crd_canvas_outline(canvas, box, 6, 1, theme->card_edge);
    CrdRect inside = crd_rect_inset(box, box.width > 40 ? 5 : 2, 3);
    crd_canvas_text(canvas, mark->label, crd_rect_cut_top(&inside, CAPTION_HEIGHT),
                    (CrdTextStyle){11, false, theme->dim_text, CRD_ALIGN_CENTER});
    CrdRect gauge = crd_rect_inset(crd_rect_cut_bottom(&inside, 8), 2, 2);
    crd_canvas_text(canvas, mark->figure.text, inside,
                    (CrdTextStyle){22, true, theme->text, CRD_ALIGN_CENTER});
    crd_draw_bar(canvas, gauge, 1, 2, theme->base);
    if (!mark->concealed)
        crd_draw_bar(canvas, gauge, crd_share_quotient(mark->share).value, 2,
                     theme->tones[mark->tone]);
    if (mark->selected)
        crd_draw_selection(canvas, box);
}

static void draw_slots(const CrdCanvas *canvas, const CrdChart *chart, int n_slots, CrdRect row,
                       CrdRect *spots)
{
    const double sign = n_slots > 5 ? 0.7 * SIGN_WIDTH : SIGN_WIDTH;
    const double widest = fmin(crd_canvas_limit(canvas, WIDEST_SLOT), 2 * row.height);
    if (chart->n_slots > 0)
        row.width = MIN(row.width, n_slots * (widest + sign) - sign);
    for (int i = 0; i < n_slots; i++) {
        spots[i] = crd_rect_cell(row, 1, n_slots, 0, i, sign);
        draw_slot(canvas, crd_chart_mark(chart, i), spots[i]);
        if (i > 0)
            crd_draw_sign(canvas, "×", (CrdRect){spots[i].x - sign, row.y, sign, row.height});
    }
}

static void draw_strip(const CrdCanvas *canvas, const int *order, int n_pips, CrdRect strip)
{
    if (n_pips == 0)
        crd_canvas_fill(canvas, strip, 2, canvas->theme.base);
    for (int i = 0; i < MIN(n_pips, MOST_PIPS); i++)
        crd_canvas_fill(canvas, crd_rect_cell(strip, 1, n_pips, 0, i, 1), 2,
                        canvas->theme.tones[crd_seat_tone(order[i] % MOST_PIPS)]);
}

/* The same few things in different orders, whose lines meet in one. */
static void draw_fold(const CrdCanvas *canvas, const CrdMark *mark, int k, CrdRect box)
{
    const int n_strips =
        mark->concealed ? MOST_STRIPS : (int)MIN(mark->share.part.value, MOST_STRIPS);
    const int n_pips = mark->concealed ? 0 : MIN(k, MOST_PIPS);
    /* Orders that are far apart in the list look different at a glance. */
    static const int strides[MOST_PIPS + 1] = {1, 1, 1, 1, 3, 23};
    const double step = box.height / MOST_STRIPS;
    const double width = 0.34 * box.width;
    const double middle = box.y + box.height / 2;
    int order[MOST_PIPS] = {0, 1, 2, 3, 4};
    draw_strip(canvas, order, n_pips,
               (CrdRect){box.x + box.width - width, middle - step / 2, width, step});
    for (int i = 0; i < n_strips; i++) {
        const double y = middle + (i - (n_strips - 1) / 2.0) * step;
        draw_strip(canvas, order, n_pips, (CrdRect){box.x, y - step / 2 + 1, width, step - 2});
        crd_canvas_line(canvas,
                        (CrdRect){box.x + width + 3, y, box.width - 2 * width - 6, middle - y}, 0.8,
                        canvas->theme.dim_text);
        for (int skipped = 0; skipped < strides[n_pips]; skipped++)
            crd_next_order(order, n_pips);
    }
}

static void draw(const CrdCanvas *canvas, const CrdChart *chart, CrdRect area, CrdRect *spots)
{
    /* The slots come first, then one mark for each other part. */
    const int n_slots = crd_chart_n_marks(chart) - CRD_SLOTS_QUOTIENT;
    const int product = n_slots - 1 + CRD_SLOTS_PRODUCT;
    const int fold = n_slots - 1 + CRD_SLOTS_FOLD;
    const int quotient = n_slots - 1 + CRD_SLOTS_QUOTIENT;
    const double height = MIN(area.height, crd_canvas_limit(canvas, TALLEST)) - 3 * GAP;
    draw_slots(canvas, chart, n_slots, crd_rect_cut_top(&area, 0.38 * height), spots);

    crd_rect_cut_top(&area, GAP);
    CrdRect row = crd_rect_cut_top(&area, 0.31 * height);
    crd_draw_sign(canvas, "=", crd_rect_cut_left(&row, SIGN_WIDTH));
    spots[product] = crd_rect_cell(row, 1, 2, 0, 0, SIGN_WIDTH);
    draw_fold(canvas, crd_chart_mark(chart, fold), chart->n_slots,
              crd_rect_cell(row, 1, 2, 0, 1, SIGN_WIDTH));

    /* A second equation, which starts again from the product. */
    const CrdRect rule = crd_rect_cut_top(&area, 2 * GAP);
    crd_canvas_line(canvas, (CrdRect){rule.x, rule.y + GAP, rule.width, 0}, 1,
                    canvas->theme.card_edge);
    row = crd_rect_cut_top(&area, 0.31 * height);
    CrdMark dividend = *crd_chart_mark(chart, product);
    dividend.chosen = dividend.selected = false;
    crd_draw_captioned(canvas, &dividend, crd_rect_cell(row, 1, 3, 0, 0, SIGN_WIDTH), 16);
    for (int i = fold; i <= quotient; i++) {
        spots[i] = crd_rect_cell(row, 1, 3, 0, i - product, SIGN_WIDTH);
        crd_draw_sign(canvas, i == fold ? "÷" : "=",
                      (CrdRect){spots[i].x - SIGN_WIDTH, row.y, SIGN_WIDTH, row.height});
    }
    for (int i = product; i <= quotient; i++)
        crd_draw_captioned(canvas, crd_chart_mark(chart, i), spots[i], i == product ? 18 : 16);
}

const CrdPainter crd_slots_painter = {
    .least_height = least_height, .draw = draw, .stretch = 0.6, .zoom_width = 400};
