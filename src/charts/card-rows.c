/* Boards or combos drawn as cards, as large as lets them all fit. */
#include "charts/card-face.h"
#include "charts/painter.h"

#include <math.h>

enum { LEAST_CARD_HEIGHT = 30, TALLEST_CARD = 120 };

/* Between neighbours, as shares of a card's height. */
static const double gap_across = 0.5;
static const double gap_down = 0.22;
static const double gap_between_streets = 0.18;

static double aspect_of(const CrdChart *chart)
{
    double aspect = -gap_between_streets;
    for (int stage = 0; stage < CRD_N_STAGES; stage++) {
        const int length = crd_count_bits(crd_chart_mark(chart, 0)->subject.staged.stages[stage]);
        aspect += length > 0 ? crd_cards_aspect(length) + gap_between_streets : 0;
    }
    return aspect;
}

static void draw_stages(const CrdCanvas *canvas, const CrdMark *mark, CrdRect box)
{
    for (int stage = 0; stage < CRD_N_STAGES; stage++) {
        const CrdCardSet cards = mark->subject.staged.stages[stage];
        if (!cards)
            continue;
        box.width = box.height * crd_cards_aspect(crd_count_bits(cards));
        crd_draw_cards(canvas, cards, box, mark->struck);
        box.x += box.width + box.height * gap_between_streets;
    }
}

static int count_across(const CrdChart *chart, double width, double card_height)
{
    /* Boards that have gaps of their own stand further apart. */
    const CrdSubject *first = &crd_chart_mark(chart, 0)->subject;
    int n_stages = 0;
    for (int stage = 0; stage < CRD_N_STAGES; stage++)
        n_stages += first->staged.stages[stage] != 0;
    const double gap = n_stages > 1 ? 2 * gap_across : gap_across;
    return MAX(1, (int)((width / card_height + gap) / (aspect_of(chart) + gap)));
}

static double height_with_cards_of(const CrdChart *chart, double width, double card_height)
{
    const double n_rows =
        ceil((double)crd_chart_n_marks(chart) / count_across(chart, width, card_height));
    return card_height * (n_rows * (1 + gap_down) - gap_down);
}

static double least_height(const CrdCanvas *canvas, const CrdChart *chart, double width)
{
    return height_with_cards_of(chart, width, LEAST_CARD_HEIGHT);
}

static void draw(const CrdCanvas *canvas, const CrdChart *chart, CrdRect area, CrdRect *spots)
{
    int height = (int)fmin(area.height, crd_canvas_limit(canvas, TALLEST_CARD));
    while (height > 1 && (height_with_cards_of(chart, area.width, height) > area.height ||
                          height * aspect_of(chart) > area.width))
        height--;

    const int across = count_across(chart, area.width, height);
    const double width = height * aspect_of(chart);
    const double step = across > 1 ? (area.width - width) / (across - 1) : 0;
    for (int i = 0; i < crd_chart_n_marks(chart); i++) {
        const CrdMark *mark = crd_chart_mark(chart, i);
        const int row = i / across;
        spots[i] = (CrdRect){area.x + i % across * step, area.y + row * height * (1 + gap_down),
                             width, height};
        draw_stages(canvas, mark, spots[i]);
        if (mark->struck)
            crd_canvas_line(canvas, (CrdRect){spots[i].x, spots[i].y + height, width, -height}, 1.5,
                            canvas->theme.blocked);
    }
}

const CrdPainter crd_cards_painter = {.least_height = least_height, .draw = draw, .stretch = 1};
