/* A chip for each seat, and one that adds a seat. They activate the actions of seat-actions.h. A
 * child that a template gives it stands at the end of the last row. */
#pragma once

#include "app/chart/painted.h"
#include "app/model/slots.h"

#define CRD_TYPE_SEAT_CHIPS (crd_seat_chips_get_type())
G_DECLARE_FINAL_TYPE(CrdSeatChips, crd_seat_chips, CRD, SEAT_CHIPS, CrdPainted)

/* A chip shows its seat's picked cards, unless the slots do. */
void crd_seat_chips_show(CrdSeatChips *self, const CrdScenario *scenario, const CrdSlots *slots);
