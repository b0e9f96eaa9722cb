/* A played hand's cards in a row: the hero's, and then the board in the order dealt. */
#pragma once

#include "app/chart/painted.h"
#include "core/played-hand.h"

#define CRD_TYPE_ROW_CARDS (crd_row_cards_get_type())
G_DECLARE_FINAL_TYPE(CrdRowCards, crd_row_cards, CRD, ROW_CARDS, CrdPainted)

/* NULL shows none. */
void crd_row_cards_show(CrdRowCards *self, const CrdPlayedHand *hand);
/* The same in words. */
char *crd_row_cards_describe(CrdRowCards *self);
