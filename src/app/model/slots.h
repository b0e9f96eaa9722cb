/* The slots that the known cards lie in, and the one that the picker's next card goes to.
 *
 * The hand's slots show the seat in view. A window starts with the opponent in view, whose range
 * is the one to paint, but with your hand in the slots, since the first cards picked are yours. */
#pragma once

#include "app/model/model.h"

/* The first slot of each kind. The dead cards share one, which is never full. */
enum {
    CRD_SLOT_HAND,
    CRD_SLOT_BOARD = CRD_HOLE_CARDS,
    CRD_SLOT_DEAD = CRD_SLOT_BOARD + CRD_BOARD_CARDS,
};

typedef struct {
    CrdSeat seat;                    /* whose hand is shown */
    CrdCardSet cards[CRD_SLOT_DEAD]; /* one or none in each */
    int target;                      /* an empty slot, or the dead cards' */

    CrdSeat seat_in_view;
    bool has_range;
} CrdSlots;

CrdSlots crd_slots_for(const CrdScenario *scenario, CrdSeat seat_in_view);
void crd_slots_show_seat(CrdSlots *slots, const CrdScenario *scenario, CrdSeat seat);
/* After any change. A slot that it has emptied becomes the target, and a full target moves on. */
void crd_slots_follow(CrdSlots *slots, const CrdScenario *scenario, CrdSeat seat_in_view);

/* Puts a card of the deck in the target, or returns a known one. */
bool crd_slots_pick(CrdSlots *slots, CrdModel *model, CrdCard card, GError **error);
