#include "charts/card-face.h"

#include "charts/stamps.h"
#include "charts/suits.h"

#include <math.h>

static const double card_aspect = 0.72;
static const double card_gap = 0.06; /* as a share of the height */

static void paint_suit(cairo_t *cr, const CrdShape *shape)
{
    cairo_save(cr);
    cairo_translate(cr, 1, 1);
    cairo_scale(cr, shape->width - 2, shape->height - 2);
    crd_trace_suit(cr, shape->variant);
    cairo_restore(cr);
    cairo_fill(cr);
}

static void draw_suit(const CrdCanvas *canvas, CrdSuit suit, double x, double y, double size,
                      CrdColor color)
{
    if (!CRD_CANVAS_START(canvas, color, suit, x, y, size))
        return;
    /* A pixel of margin all round, for the curves that bulge past the unit square. */
    const double pixels = MAX(1, round(size * canvas->scale)) + 2;

    crd_stamp(canvas->cr, &(CrdShape){paint_suit, pixels, pixels, .variant = suit},
              round(x * canvas->scale - pixels / 2), round(y * canvas->scale - pixels / 2));
}

void crd_draw_card_index(const CrdCanvas *canvas, CrdCard card, CrdRect box, CrdColor color)
{
    const char rank[] = {crd_rank_letter(crd_card_rank(card)), '\0'};
    const CrdSuit suit = crd_card_suit(card);
    if (box.height > 1.25 * box.width) {
        const CrdRect top = {box.x, box.y + 0.08 * box.height, box.width, 0.44 * box.height};
        crd_canvas_text(canvas, rank, top,
                        (CrdTextStyle){(int)(0.45 * box.height), true, color, CRD_ALIGN_CENTER});
        draw_suit(canvas, suit, box.x + box.width / 2, box.y + 0.72 * box.height, 0.34 * box.height,
                  color);
    } else {
        const double size = (int)MIN(0.5 * box.width, 0.6 * box.height);
        const CrdRect left = {box.x + box.width / 2 - 0.82 * size, box.y, 0.82 * size, box.height};
        crd_canvas_text(canvas, rank, left, (CrdTextStyle){size, true, color, CRD_ALIGN_CENTER});
        draw_suit(canvas, suit, box.x + box.width / 2 + 0.38 * size, box.y + box.height / 2,
                  0.7 * size, color);
    }
}

static void draw_card(const CrdCanvas *canvas, CrdCard card, CrdRect box, bool faded)
{
    const CrdTheme *theme = &canvas->theme;
    const double radius = box.height / 10;
    const CrdColor ink = theme->suits[crd_card_suit(card)];
    crd_canvas_fill(canvas, box, radius, faded ? theme->panel : theme->card);
    crd_canvas_outline(canvas, box, radius, 1, theme->card_edge);
    crd_draw_card_index(canvas, card, box, faded ? crd_color_mix(ink, theme->panel, 0.6) : ink);
}

double crd_cards_aspect(int n_cards)
{
    return n_cards * (card_aspect + card_gap) - card_gap;
}

CrdRect crd_draw_cards(const CrdCanvas *canvas, CrdCardSet cards, CrdRect box, bool faded)
{
    CrdCard list[CRD_N_CARDS];
    const int length = crd_cards_list(cards, list);
    const double height = MIN(box.height, box.width / crd_cards_aspect(length));
    const CrdRect row = crd_rect_inset(box, (box.width - height * crd_cards_aspect(length)) / 2,
                                       (box.height - height) / 2);
    for (int i = 0; i < length; i++)
        draw_card(canvas, list[i], crd_rect_cell(row, 1, length, 0, i, card_gap * height), faded);
    return row;
}
