/* The lines of a hand that move chips, and the state of its reading. */
#pragma once

#include "notation/history-lines.h"

typedef struct {
    CrdSlice name;
    CrdAmount number; /* of the seat */
    CrdAmount in_front;
    CrdAmount spent;
    bool folded;
} CrdSeatReading;

typedef struct {
    CrdPlayedHand *hand;
    CrdHistoryLines lines;
    CrdSeatReading seats[CRD_MAX_SEATS]; /* by player */
    CrdCardSet seen;
    bool has_small_blind;
    bool in_summary;
    bool has_total;
    bool has_board;
    CrdAmount returned_unsaid;
    GError **error;
} CrdHandReading;

/* Takes an amount from the start of `rest`, or fails. */
bool crd_reading_take_amount(CrdHandReading *reading, CrdSlice *rest, CrdAmount *amount);

/* Whether it starts with “folds”, “posts the ante” or the like. */
bool crd_is_betting(CrdSlice words);
/* `words` follow the player's name. Any that are no betting are passed over. */
bool crd_read_betting(CrdHandReading *reading, int player, CrdSlice words);
bool crd_read_uncalled_bet(CrdHandReading *reading, int player, CrdSlice amount);
/* At the end of a round. Older files do not say that an uncalled bet is returned. */
bool crd_end_betting(CrdHandReading *reading);
/* Compares the summary's total with the betting. */
bool crd_read_total_pot(CrdHandReading *reading, CrdSlice amount);
