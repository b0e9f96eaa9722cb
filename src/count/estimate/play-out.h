/* Plays drawn deals to showdown, for one piece of an estimate. A seating is costly to find and says
 * less than a board, so it is played out on several. */
#pragma once

#include "count/estimate/dealer.h"
#include "count/general/pot-shares.h"

/* Immutable. */
typedef struct {
    const CrdDealer *dealer;
    int n_contenders;
    uint8_t contenders[CRD_MAX_SEATS]; /* places in the dealer's order */
    double boards_for_seating;         /* if every try came through */
    CrdI32x4 shares[CRD_N_SEAT_SETS];  /* of the seat in view, by the contenders that win */
} CrdPlayOut;

/* In the lanes of pot-shares.h. All but the first are of the seat in view. */
typedef struct {
    CrdI32x4 seats[CRD_MAX_SEATS];
    CrdI32x4 by_combo[CRD_N_COMBOS];
    CrdI32x4 by_card[CRD_N_CARDS];
    int seatings; /* those that gave a deal */
} CrdPlayedPiece;

void crd_play_out_init(CrdPlayOut *play, const CrdDealer *dealer);
void crd_play_piece(const CrdPlayOut *play, CrdRandom random, CrdPlayedPiece *piece);
