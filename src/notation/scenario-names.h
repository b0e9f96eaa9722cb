/* The fixed English names of decks, streets, seats and roles, as flags and files spell them. */
#pragma once

#include "core/scenario.h"

const char *crd_deck_name(CrdDeck deck);
const char *crd_street_name(CrdStreet street);
const char *crd_seat_name(CrdSeat seat);   /* you, opponent, 3 */
const char *crd_seat_number(CrdSeat seat); /* 1, 2, 3 */
const char *crd_role_name(CrdRole role);

bool crd_read_deck(const char *text, CrdDeck *deck, GError **error);
bool crd_read_street(const char *text, CrdStreet *street, GError **error);
bool crd_read_seat(const char *text, CrdSeat *seat, GError **error);
/* Fails for a seat that the table does not have. */
bool crd_check_seat(const CrdScenario *scenario, CrdSeat seat, GError **error);
/* Makes one line of the text; a blank one gives the seat its usual name back. */
bool crd_read_player_name(const char *text, CrdPlayer *player, GError **error);
