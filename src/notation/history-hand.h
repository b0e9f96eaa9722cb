/* The text of one hand from PokerStars or GGPoker. */
#pragma once

#include "notation/history-lines.h"

/* `text` is one hand, and starts on that line of its file. An error names the line at fault. */
bool crd_read_played_hand(CrdSlice text, int first_line, CrdPlayedHand *hand, GError **error);
