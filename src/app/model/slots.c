#include "app/model/slots.h"

static int first_empty(const CrdSlots *slots, int from)
{
    int slot = from;
    while (slot < CRD_SLOT_DEAD && slots->cards[slot])
        slot++;
    return slot;
}

/* A hand has no order, so its cards keep the slots that they were given. */
static void lay_hand(CrdSlots *slots, CrdCardSet hand)
{
    CrdCardSet rest = hand;
    for (int slot = CRD_SLOT_HAND; slot < CRD_SLOT_BOARD; slot++) {
        slots->cards[slot] &= hand;
        rest &= ~slots->cards[slot];
    }
    CrdCard added[CRD_N_CARDS];
    const int n_added = crd_cards_list(rest, added);
    for (int i = 0; i < n_added; i++) {
        const bool aimed =
            n_added == 1 && slots->target < CRD_SLOT_BOARD && !slots->cards[slots->target];
        slots->cards[aimed ? slots->target : first_empty(slots, CRD_SLOT_HAND)] =
            crd_card_bit(added[i]);
    }
}

static void lay_cards(CrdSlots *slots, const CrdScenario *scenario)
{
    const CrdKnownBoard *board = &scenario->board;
    lay_hand(slots, scenario->players[slots->seat].cards);
    for (int i = 0; i < CRD_BOARD_CARDS; i++)
        slots->cards[CRD_SLOT_BOARD + i] =
            crd_board_slot_is_filled(board, i) ? crd_card_bit(board->order[i]) : 0;
    slots->has_range = scenario->players[slots->seat].range != NULL;
}

/* A seat that has a range is not waiting for cards. */
void crd_slots_show_seat(CrdSlots *slots, const CrdScenario *scenario, CrdSeat seat)
{
    slots->seat = seat;
    slots->target = CRD_SLOT_HAND;
    lay_cards(slots, scenario);
    slots->target = first_empty(slots, slots->has_range ? CRD_SLOT_BOARD : CRD_SLOT_HAND);
}

CrdSlots crd_slots_for(const CrdScenario *scenario, CrdSeat seat_in_view)
{
    CrdSlots slots = {.seat_in_view = seat_in_view};
    const bool yours = seat_in_view == CRD_OPPONENT && !scenario->players[CRD_OPPONENT].cards;
    crd_slots_show_seat(&slots, scenario, yours ? CRD_YOU : seat_in_view);
    return slots;
}

void crd_slots_follow(CrdSlots *slots, const CrdScenario *scenario, CrdSeat seat_in_view)
{
    if (seat_in_view != slots->seat_in_view || (int)slots->seat >= scenario->n_seats) {
        slots->seat_in_view = seat_in_view;
        crd_slots_show_seat(slots, scenario, seat_in_view);
        return;
    }
    const CrdSlots before = *slots;
    lay_cards(slots, scenario);
    for (int slot = CRD_SLOT_HAND; slot < CRD_SLOT_DEAD; slot++) {
        if (before.cards[slot] && !slots->cards[slot]) {
            slots->target = slot;
            return;
        }
    }
    const bool in_hand = slots->target < CRD_SLOT_BOARD;
    if (in_hand && slots->has_range && !before.has_range)
        slots->target = first_empty(slots, CRD_SLOT_BOARD);
    else if (slots->target < CRD_SLOT_DEAD && slots->cards[slots->target])
        slots->target = first_empty(slots, in_hand ? CRD_SLOT_HAND : CRD_SLOT_BOARD);
}

bool crd_slots_pick(CrdSlots *slots, CrdModel *model, CrdCard card, GError **error)
{
    g_auto(CrdScenario) draft = crd_model_draft(model);
    const CrdRole role = crd_scenario_role_of(&draft, card);
    if (role < CRD_ROLE_BOARD && role != crd_seat_role(slots->seat))
        crd_slots_show_seat(slots, &draft, (CrdSeat)role);

    if (role != CRD_ROLE_NONE)
        crd_scenario_move_cards(&draft, crd_card_bit(card), CRD_ROLE_NONE);
    else if (slots->target == CRD_SLOT_DEAD)
        crd_scenario_move_cards(&draft, crd_card_bit(card), CRD_ROLE_DEAD);
    else if (slots->target >= CRD_SLOT_BOARD)
        crd_scenario_deal_to_slot(&draft, slots->target - CRD_SLOT_BOARD, card);
    else
        crd_scenario_move_cards(&draft, crd_card_bit(card), crd_seat_role(slots->seat));
    return crd_model_edit(model, &draft, NULL, error);
}
