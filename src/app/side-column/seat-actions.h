/* The "win." actions that add, rename, fold and remove seats. The side column has "win.seat",
 * which brings one into view. Their parameter is the seat's place, from 0. */
#pragma once

#include "app/widgets/part.h"

void crd_add_seat_actions(CrdPart *part);
GMenuModel *crd_seat_menu_new(CrdSeat seat, bool folded);

/* False for a seat that the table does not have. */
bool crd_seat_of_target(CrdModel *model, GVariant *target, CrdSeat *seat);
