#include "app/replay/row-cards.h"

#include "charts/card-face.h"
#include "notation/card-text.h"

enum { CARD_WIDTH = 25, CARD_HEIGHT = 33, BOARD_LEFT = CRD_HOLE_CARDS * CARD_WIDTH + 12 };

struct _CrdRowCards {
    CrdPainted parent_instance;
    CrdCardSet held;
    bool has_folded; /* before the flop */
    int board_length;
    CrdCard board[CRD_BOARD_CARDS];
};

G_DEFINE_FINAL_TYPE(CrdRowCards, crd_row_cards, CRD_TYPE_PAINTED)

static void draw(GtkWidget *widget, const CrdCanvas *canvas)
{
    const CrdRowCards *self = CRD_ROW_CARDS(widget);
    CrdRect box = {0, 1, CRD_HOLE_CARDS * CARD_WIDTH, CARD_HEIGHT - 2};
    if (self->held)
        crd_draw_cards(canvas, self->held, box, false);
    box.width = CARD_WIDTH;
    for (int slot = 0; slot < self->board_length; slot++) {
        box.x = BOARD_LEFT + slot * CARD_WIDTH;
        crd_draw_cards(canvas, crd_card_bit(self->board[slot]), box, self->has_folded);
    }
}

static void crd_row_cards_class_init(CrdRowCardsClass *class)
{
    CRD_PAINTED_CLASS(class)->draw = draw;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void crd_row_cards_init(CrdRowCards *self)
{
    gtk_widget_set_size_request(GTK_WIDGET(self), BOARD_LEFT + CRD_BOARD_CARDS * CARD_WIDTH,
                                CARD_HEIGHT);
}

void crd_row_cards_show(CrdRowCards *self, const CrdPlayedHand *hand)
{
    self->held = hand && hand->hero != CRD_NOBODY ? hand->players[hand->hero].cards : 0;
    self->has_folded = self->held && crd_hand_table(hand, CRD_FLOP).players[0] != hand->hero;
    self->board_length = hand ? hand->last_round : 0;
    for (int slot = 0; slot < self->board_length; slot++)
        self->board[slot] = hand->board[slot];
    crd_painted_discard(GTK_WIDGET(self));
}

char *crd_row_cards_describe(CrdRowCards *self)
{
    g_autofree char *held = crd_write_card_symbols(self->held);
    GString *words = g_string_new(held);
    g_string_append(words, self->held && self->board_length > 0 ? " |" : "");
    for (int slot = 0; slot < self->board_length; slot++)
        g_string_append_printf(words, " %s", crd_card_symbol(self->board[slot]).text);
    return g_string_free(words, FALSE);
}
