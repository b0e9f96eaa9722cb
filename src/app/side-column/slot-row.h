/* The known cards, in their slots.
 *
 * Signals: "aimed" gives an empty slot that was pressed, and "returned" a card that was. */
#pragma once

#include "app/chart/painted.h"
#include "app/model/slots.h"

#define CRD_TYPE_SLOT_ROW (crd_slot_row_get_type())
G_DECLARE_FINAL_TYPE(CrdSlotRow, crd_slot_row, CRD, SLOT_ROW, CrdPainted)

void crd_slot_row_show(CrdSlotRow *self, const CrdScenario *scenario, const CrdSlots *slots);
