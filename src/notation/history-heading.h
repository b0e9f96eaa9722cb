/* The line that starts a hand: its site, its game, its stakes and its date. */
#pragma once

#include "notation/history-lines.h"

/* Where in the line a hand starts, or NULL. It knows sites whose hands cannot be read too. */
const char *crd_find_hand_start(CrdSlice line);

/* `text` is a whole hand. Another site, language or game is refused by name. */
bool crd_read_hand_heading(CrdSlice text, CrdPlayedHand *hand, GError **error);

/* The site's number for the hand, such as HD123; empty if the line has none. */
CrdSlice crd_hand_heading_id(CrdSlice line);
