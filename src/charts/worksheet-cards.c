#include "charts/worksheet-cards.h"

#include "charts/card-face.h"
#include "words/scenario-words.h"

#include <glib/gi18n.h>

enum { LABEL_SIZE = 7, LABEL_HEIGHT = 11, CARD_HEIGHT = 28, CARD_STEP = 22, GROUP_GAP = 10 };
enum { ROW_HEIGHT = LABEL_HEIGHT + CARD_HEIGHT + 2 };

typedef struct {
    const CrdCanvas *canvas;
    CrdRect box;
    double x; /* of the next card, from the box's corner */
    double y;
} Pen;

static void wrap_for(Pen *pen, double width)
{
    if (pen->x > 0 && pen->x + width > pen->box.width) {
        pen->x = 0;
        pen->y += ROW_HEIGHT;
    }
}

static void draw_group(Pen *pen, const char *label, const CrdCard *cards, int n_cards)
{
    if (n_cards == 0)
        return;
    const CrdCanvas *canvas = pen->canvas;
    const double label_width = crd_canvas_text_width(canvas, label, LABEL_SIZE, false);
    wrap_for(pen, MAX(label_width, n_cards * CARD_STEP));
    crd_canvas_text(
        canvas, label,
        (CrdRect){pen->box.x + pen->x, pen->box.y + pen->y, pen->box.width - pen->x, LABEL_HEIGHT},
        (CrdTextStyle){LABEL_SIZE, false, canvas->theme.dim_text, CRD_ALIGN_START});
    for (int i = 0; i < n_cards; i++) {
        wrap_for(pen, CARD_STEP);
        crd_draw_cards(canvas, crd_card_bit(cards[i]),
                       (CrdRect){pen->box.x + pen->x, pen->box.y + pen->y + LABEL_HEIGHT,
                                 CARD_HEIGHT * crd_cards_aspect(1), CARD_HEIGHT},
                       false);
        pen->x += CARD_STEP;
    }
    pen->x += GROUP_GAP + MAX(0, label_width - n_cards * CARD_STEP);
}

static void draw_set(Pen *pen, const char *label, CrdCardSet set)
{
    CrdCard cards[CRD_N_CARDS];
    draw_group(pen, label, cards, crd_cards_list(set, cards));
}

double crd_draw_card_groups(const CrdCanvas *canvas, const CrdScenario *scenario, CrdRect box)
{
    const CrdScenario in_play = crd_scenario_in_play(scenario);
    Pen pen = {canvas, box, 0, 0};
    for (int seat = 0; seat < in_play.n_seats; seat++)
        draw_set(&pen, crd_seat_title(&in_play, seat).text, in_play.players[seat].cards);
    draw_group(&pen, _("Board"), in_play.board.order, crd_count_bits(in_play.board.cards));
    draw_set(&pen, _("Out of the deck"), in_play.dead);
    return pen.x > 0 ? pen.y + ROW_HEIGHT : 0;
}
