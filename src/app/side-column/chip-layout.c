#include "app/side-column/chip-layout.h"

#include "app/chart/painted.h"
#include "app/side-column/seat-label.h"
#include "charts/card-face.h"

#include <math.h>

enum { HEIGHT = 26, GAP = 4, TEXT_SIZE = 13, ARROW_WIDTH = 20, CARD_WIDTH = 21 };
enum { WIDEST_LABEL = 110, WIDEST_TIGHT_LABEL = 84, SHORT_NAME = 3 /* characters */ };

static double padding_of(const CrdChipLayout *layout)
{
    return layout->zoom * (layout->style == CRD_CHIPS_ROOMY ? 10 : 6);
}

static CrdCardSet cards_on(const CrdChips *chips, CrdSeat seat)
{
    return seat == chips->in_slots ? 0 : chips->each[seat].cards;
}

static CrdSeatLabel label_of(const CrdChips *chips, CrdSeat seat, const CrdChipLayout *layout)
{
    static const char *const numbers[CRD_MAX_SEATS] = {"1", "2", "3", "4", "5",
                                                       "6", "7", "8", "9", "10"};
    const CrdChip *chip = &chips->each[seat];
    const bool in_view = seat == chips->in_view;
    const bool numbered = layout->style == CRD_CHIPS_NUMBERED && !in_view &&
                          g_utf8_strlen(chip->title, -1) > SHORT_NAME;
    return (CrdSeatLabel){seat, numbered ? numbers[seat] : chip->title, TEXT_SIZE * layout->zoom,
                          in_view, chip->folded};
}

/* As if in bold, so that choosing a roomy chip moves none. */
static double label_width(const CrdCanvas *canvas, CrdSeatLabel label, const CrdChipLayout *layout)
{
    const bool roomy = layout->style == CRD_CHIPS_ROOMY;
    label.bold = label.bold || roomy;
    return MIN(crd_seat_label_width(canvas, &label),
               layout->zoom * (roomy ? WIDEST_LABEL : WIDEST_TIGHT_LABEL));
}

/* Moves `last` on to the next place. */
static CrdRect place_next(CrdChipLayout *layout, CrdRect *last, double width, double room)
{
    last->x += last->width + GAP;
    last->width = ceil(width);
    if (last->x > 0 && last->x + last->width > room) {
        last->x = 0;
        last->y += last->height + GAP;
        layout->n_rows++;
    }
    return *last;
}

static CrdChipLayout lay_out_in(const CrdCanvas *canvas, const CrdChips *chips, CrdChipRoom room,
                                CrdChipStyle style)
{
    CrdChipLayout layout = {.style = style, .zoom = room.zoom, .n_rows = 1};
    CrdRect last = {-GAP, 0, 0, ceil(HEIGHT * room.zoom)};
    for (CrdSeat seat = 0; (int)seat < chips->length; seat++) {
        const bool has_arrow = style == CRD_CHIPS_ROOMY || seat == chips->in_view;
        const int n_cards = crd_count_bits(cards_on(chips, seat));
        const double end = has_arrow ? ceil(ARROW_WIDTH * room.zoom) : padding_of(&layout);
        const double width = padding_of(&layout) +
                             label_width(canvas, label_of(chips, seat, &layout), &layout) +
                             room.zoom * (n_cards * CARD_WIDTH + (n_cards ? 3 : 0)) + end;
        CrdRect chip = layout.chips[seat] = place_next(&layout, &last, width, room.width);
        layout.arrows[seat] = crd_rect_cut_right(&chip, has_arrow ? end : 0);
    }
    if (chips->length < CRD_MAX_SEATS)
        layout.plus = place_next(&layout, &last, last.height, room.width);
    layout.trailer = place_next(&layout, &last, room.trailer_width, room.width);
    layout.trailer.width =
        CLAMP(floor(room.width - layout.trailer.x), room.trailer_width, room.trailer_wish);
    layout.trailer.x = room.width - layout.trailer.width;
    return layout;
}

CrdChipLayout crd_lay_out_chips(const CrdCanvas *canvas, const CrdChips *chips, CrdChipRoom room)
{
    const CrdChipLayout roomy = lay_out_in(canvas, chips, room, CRD_CHIPS_ROOMY);
    if (roomy.n_rows == 1)
        return roomy;
    const CrdChipLayout tight = lay_out_in(canvas, chips, room, CRD_CHIPS_TIGHT);
    if (tight.n_rows > 2)
        return lay_out_in(canvas, chips, room, CRD_CHIPS_NUMBERED);
    return tight.n_rows < roomy.n_rows ? tight : roomy;
}

static void draw_chip(const CrdCanvas *canvas, const CrdChips *chips, CrdSeat seat,
                      const CrdChipLayout *layout)
{
    const CrdTheme *theme = &canvas->theme;
    const bool in_view = seat == chips->in_view;
    const CrdSeatLabel label = label_of(chips, seat, layout);
    const CrdRect arrow = layout->arrows[seat];
    CrdRect box = layout->chips[seat];
    crd_canvas_fill(canvas, box, box.height / 2,
                    in_view ? theme->card : crd_empty_slot_color(theme));
    if (in_view)
        crd_canvas_outline(canvas, box, box.height / 2, 1, theme->tones[crd_seat_tone(seat)]);
    crd_rect_cut_left(&box, padding_of(layout));
    crd_draw_seat_label(canvas, &label,
                        crd_rect_cut_left(&box, label_width(canvas, label, layout)));
    crd_rect_cut_left(&box, 3 * layout->zoom);
    CrdCard cards[CRD_N_CARDS];
    const int n_cards = crd_cards_list(cards_on(chips, seat), cards);
    for (int i = 0; i < n_cards; i++) {
        const CrdRect face =
            crd_rect_inset(crd_rect_cut_left(&box, CARD_WIDTH * layout->zoom), 0.5, 4);
        crd_canvas_fill(canvas, face, 3, theme->card);
        crd_draw_card_index(canvas, cards[i], crd_rect_inset(face, -1, -1),
                            theme->suits[crd_card_suit(cards[i])]);
    }
    if (arrow.width > 0)
        crd_canvas_arrow(canvas,
                         (CrdRect){arrow.x + 0.2 * arrow.width, arrow.y + 0.43 * arrow.height,
                                   0.38 * arrow.width, 0.19 * arrow.height},
                         false, theme->dim_text);
}

void crd_draw_chips(const CrdCanvas *canvas, const CrdChips *chips, const CrdChipLayout *layout)
{
    for (CrdSeat seat = 0; (int)seat < chips->length; seat++)
        draw_chip(canvas, chips, seat, layout);
    if (layout->plus.width <= 0)
        return;
    crd_canvas_fill(canvas, layout->plus, layout->plus.height / 2,
                    crd_empty_slot_color(&canvas->theme));
    crd_canvas_text(canvas, "+", layout->plus,
                    (CrdTextStyle){16 * layout->zoom, false, canvas->theme.text, CRD_ALIGN_CENTER});
}
