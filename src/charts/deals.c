/* Deals drawn as cards: each seat's hand, then the board street by street, under their titles. */
#include "charts/deals.h"

#include "charts/card-face.h"
#include "charts/painter.h"

#include <math.h>

enum { TITLE_HEIGHT = 15, TITLE_SIZE = 11, WORD_GAP = 8, LEAST_CARD = 30, TALLEST_CARD = 84 };
enum { SMALLEST_EXAMPLE_CARD = 27, LEAST_CARD_ON_STAGE = 36 };

/* As shares of a card's height. */
static const double group_gap = 0.28;
static const double deal_gap = 0.9;
static const double row_gap = 0.24;

static double group_aspect(const CrdChart *chart, int group)
{
    return crd_cards_aspect(crd_count_bits(crd_chart_mark(chart, 0)->groups[group]));
}

static double deal_aspect(const CrdChart *chart)
{
    double aspect = -group_gap;
    for (int group = 0; group < chart->n_columns; group++)
        aspect += group_aspect(chart, group) + group_gap;
    return aspect;
}

/* The titles, if any, go above the box. */
static void draw_deal(const CrdCanvas *canvas, const CrdChart *chart, const CrdMark *mark,
                      CrdRect box, bool titled)
{
    const double gap = group_gap * box.height;
    for (int group = 0; group < chart->n_columns; group++) {
        const CrdRect cards = crd_rect_cut_left(&box, box.height * group_aspect(chart, group));
        crd_rect_cut_left(&box, gap);
        crd_draw_cards(canvas, mark->groups[group], cards, false);
        const CrdRect title = {cards.x, cards.y - TITLE_HEIGHT, cards.width, TITLE_HEIGHT - 2};
        if (titled)
            crd_canvas_text(
                canvas, chart->column_titles->pdata[group], crd_rect_inset(title, 1 - gap / 2, 0),
                (CrdTextStyle){TITLE_SIZE, false, canvas->theme.dim_text, CRD_ALIGN_CENTER});
    }
}

/* With room for titles that are wider than the first and the last cards. */
static double titled_aspect(const CrdChart *chart)
{
    return deal_aspect(chart) + group_gap;
}

static int count_across(const CrdChart *chart, double width, double card)
{
    return MAX(1, (int)((width / card - group_gap + deal_gap) / (deal_aspect(chart) + deal_gap)));
}

static double height_with_cards_of(const CrdChart *chart, double width, double card)
{
    const double n_rows = ceil((double)crd_chart_n_marks(chart) / count_across(chart, width, card));
    return TITLE_HEIGHT + card * (n_rows * (1 + row_gap) - row_gap);
}

static double least_height(const CrdCanvas *canvas, const CrdChart *chart, double width)
{
    const double least = canvas->medium == CRD_MEDIUM_STAGE ? LEAST_CARD_ON_STAGE : LEAST_CARD;
    return height_with_cards_of(chart, width, fmin(least, width / titled_aspect(chart)));
}

static void draw(const CrdCanvas *canvas, const CrdChart *chart, CrdRect area, CrdRect *spots)
{
    int card = (int)fmin(crd_canvas_limit(canvas, TALLEST_CARD), area.width / titled_aspect(chart));
    while (card > 1 && height_with_cards_of(chart, area.width, card) > area.height)
        card--;
    const int across = count_across(chart, area.width, card);
    const double width = card * deal_aspect(chart);
    area = crd_rect_inset(area, card * group_gap / 2, 0);
    const double step = across > 1 ? (area.width - width) / (across - 1) : 0;
    for (int i = 0; i < crd_chart_n_marks(chart); i++) {
        const int row = i / across;
        spots[i] = (CrdRect){area.x + i % across * step,
                             area.y + TITLE_HEIGHT + row * card * (1 + row_gap), width, card};
        draw_deal(canvas, chart, crd_chart_mark(chart, i), spots[i], row == 0);
    }
}

const CrdPainter crd_deals_painter = {.least_height = least_height, .draw = draw, .stretch = 0.2};

static double title_width(const CrdCanvas *canvas, const CrdChart *example)
{
    return crd_canvas_text_width(canvas, example->title, TITLE_SIZE + 1, false) + WORD_GAP;
}

double crd_example_width(const CrdCanvas *canvas, const CrdChart *example)
{
    return title_width(canvas, example) +
           (CRD_EXAMPLE_HEIGHT - TITLE_HEIGHT) * titled_aspect(example);
}

double crd_example_least_width(const CrdCanvas *canvas, const CrdChart *example)
{
    const bool shrinks = canvas->medium != CRD_MEDIUM_STAGE;
    return (shrinks ? SMALLEST_EXAMPLE_CARD : CRD_EXAMPLE_HEIGHT - TITLE_HEIGHT) *
           titled_aspect(example);
}

void crd_example_draw(const CrdCanvas *canvas, const CrdChart *example, CrdRect box)
{
    const bool titled = box.width + 1 >= crd_example_width(canvas, example);
    const double card = fmin(box.height - TITLE_HEIGHT, box.width / titled_aspect(example));
    box = crd_rect_inset(box, 0, (box.height - TITLE_HEIGHT - card) / 2);
    crd_rect_cut_top(&box, TITLE_HEIGHT);
    const CrdRect cards = crd_rect_cut_right(&box, card * titled_aspect(example));
    draw_deal(canvas, example, crd_chart_mark(example, 0),
              crd_rect_inset(cards, card * group_gap / 2, 0), true);
    if (titled)
        crd_canvas_text(
            canvas, example->title, box,
            (CrdTextStyle){TITLE_SIZE + 1, false, canvas->theme.dim_text, CRD_ALIGN_START});
}
