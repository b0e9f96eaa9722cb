/* The deck as 13×4 buttons. "picked" gives the card, and whether it was the secondary click. */
#pragma once

#include "app/chart/painted.h"
#include "core/scenario.h"

#define CRD_TYPE_CARD_PICKER (crd_card_picker_get_type())
G_DECLARE_FINAL_TYPE(CrdCardPicker, crd_card_picker, CRD, CARD_PICKER, CrdPainted)

void crd_card_picker_show(CrdCardPicker *self, const CrdScenario *scenario);
/* The line through a dead card. */
void crd_strike_card(const CrdCanvas *canvas, CrdRect box);
