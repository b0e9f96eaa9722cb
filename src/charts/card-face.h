/* A playing card. Suits are drawn as shapes, so that they look the same with any font. */
#pragma once

#include "charts/canvas.h"

/* The rank and the suit in one colour: side by side in a wide box, stacked in a tall one. */
void crd_draw_card_index(const CrdCanvas *canvas, CrdCard card, CrdRect box, CrdColor color);

/* Side by side, as large as fits, in the middle of the box. Returns what they cover. */
CrdRect crd_draw_cards(const CrdCanvas *canvas, CrdCardSet cards, CrdRect box, bool faded);

/* Width over height of that many cards side by side. */
double crd_cards_aspect(int n_cards);
