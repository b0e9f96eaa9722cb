/* Counts the ways to seat two or three wide ranges on one board, without listing them. */
#pragma once

#include "count/general/pot-shares.h"
#include "count/general/seating-plan.h"
#include "count/vector.h"

/* The narrow seats, with a hand each. */
typedef struct {
    CrdCardSet taken; /* with the board */
    double weight;
    CrdStrength best; /* of those that contend; 0 if none does */
    CrdSeatSet winners;
    int16_t n_winners;
} CrdPartialDeal;

/* The lineup's hands that one board leaves to the wide seats. */
typedef struct {
    int length;
    uint16_t hands[CRD_N_COMBOS + 1];                     /* at a showdown, the weakest first */
    CrdStrength strengths[CRD_ROUND_UP(CRD_N_COMBOS, 8)]; /* by place in the lineup */
} CrdRankedHands;

/* A set of wide seats has a bit for each place in the plan. */
enum { CRD_N_WIDE_SETS = 1 << CRD_MOST_WIDE_SEATS };

/* The weight of the wide seats' hands alone, by the set of them that has the best hand. */
typedef struct {
    double beating[CRD_N_WIDE_SETS]; /* the narrow seats' best */
    double tying[CRD_N_WIDE_SETS];   /* with it. The empty set has the hands that all lose to it */
} CrdWideSeatings;

typedef struct {
    const CrdLineup *lineup;
    const CrdSeatingPlan *plan;
    const CrdRankedHands *ranked;
    CrdPartialDeal around;
    /* If the first wide seat is in view, gets its figures, times the weight of `around`. */
    CrdF64x4 *by_hand;
    CrdWideSeatings seatings; /* the answer */
} CrdWideCount;

/* Room for one thread's work. Free it with g_aligned_free(). */
typedef union CrdWideRoom CrdWideRoom;
CrdWideRoom *crd_wide_room_new(void);

void crd_count_wide_seats(CrdWideCount *count, CrdWideRoom *room);
