/* The seats that take part in a question, laid out for the general count and for the estimate. */
#pragma once

#include "core/strength.h"
#include "count/boards/board-rows.h"
#include "count/sum.h"

typedef enum {
    CRD_BREAKDOWN_NONE, /* but by the combo of the seat in view, which every count gives */
    CRD_BREAKDOWN_NEXT_CARD,
    CRD_BREAKDOWN_TEXTURE, /* of every board, whether it passes the filter or not */
    CRD_BREAKDOWN_OUTCOME,
    CRD_BREAKDOWN_BOARD_ROW, /* of the seat in view at a showdown */
} CrdBreakdown;

typedef struct {
    const CrdScenario *scenario;
    CrdSeatSet seats;   /* those that are dealt in */
    CrdSeatSet in_view; /* one of them, or none */
    int to;             /* the street up to which the board is dealt; 0 for no board */
    bool showdown;      /* among the live seats */
    CrdBreakdown breakdown;
    CrdSeatSet
        named; /* those whose cards it looks at, besides the one in view and the contenders */
    const CrdBoardRows *rows; /* for that breakdown */
} CrdDealQuestion;

typedef struct {
    CrdCardSet cards;
    CrdCombo combo;
    CrdHand hand;
    uint8_t hole;
    CrdSeatSet seats; /* those that may hold it */
} CrdLineupHand;

/* Weights are counted in units. Only whole numbers of them can be subtracted without harm. */
typedef enum {
    CRD_UNITS_SMALL,
    CRD_UNITS_MILLIONTHS,
    CRD_UNITS_LARGE,
    CRD_UNITS_FRACTIONAL
} CrdUnits;

/* Up to here, the products of two seats' sums by card add up within 31 bits. */
enum { CRD_MOST_SMALL_UNITS = 126 };

typedef struct {
    CrdSeatSet bit;
    bool contends; /* at the showdown */
    bool holds_any_two;
    CrdUnits kind;
    int n_hands;
    uint16_t hands[CRD_N_COMBOS]; /* places in the lineup's hands */
    double units[CRD_N_COMBOS];   /* by such a place */
} CrdLineupSeat;

/* Immutable. It borrows the question's scenario. */
typedef struct {
    CrdDealQuestion question;
    /* For walking the boards. A card that a seat is sure to hold is dead here. */
    CrdScenario boards;
    CrdCountKind kind;
    bool has_no_deal; /* for want of cards; the rest then means nothing */

    /* The narrowest first. A seat with any two cards that nothing looks at is left out. */
    int n_seats;
    CrdLineupSeat seats[CRD_MAX_SEATS];
    int n_hands;
    CrdLineupHand hands[CRD_N_COMBOS]; /* of all those seats, hole by hole */
    CrdCardSet held;                   /* the cards of those hands */
    int n_cards_left;                  /* by the board and those seats */
    /* From units to deals, with the ways to deal the seats that are left out. By the number of
     * further seats with any two cards that a board lets the count leave out. */
    CrdSum scales[CRD_MAX_SEATS + 1];
    CrdSuitSymmetry symmetry;
} CrdLineup;

/* Free it with g_free(). */
CrdLineup *crd_lineup_new(const CrdDealQuestion *question);

static inline int crd_lineup_cards_to_come(const CrdLineup *lineup)
{
    return MAX(0, lineup->question.to - crd_count_bits(lineup->boards.board.cards));
}
