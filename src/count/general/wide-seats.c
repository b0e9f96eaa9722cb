#include "count/general/wide-seats.h"

#include <string.h>

enum { CARDS_IN_VECTOR = 16, MOST_LANES = CRD_ROUND_UP(CRD_N_CARDS, CARDS_IN_VECTOR) };

/* Which hands of two other seats to pair: those that are weaker, or those that tie as well. */
typedef enum { NEITHER_TIES, SECOND_MAY_TIE, BOTH_MAY_TIE } Pairings;

#define EIGHT_FROM(n) (n), (n) + 1, (n) + 2, (n) + 3, (n) + 4, (n) + 5, (n) + 6, (n) + 7
static const int16_t lane_numbers[MOST_LANES] = {EIGHT_FROM(0),  EIGHT_FROM(8),  EIGHT_FROM(16),
                                                 EIGHT_FROM(24), EIGHT_FROM(32), EIGHT_FROM(40),
                                                 EIGHT_FROM(48), EIGHT_FROM(56)};

/* Whole percents and the like, 16 to a vector. */
#define NAMED(name) name##_small
#define LANE int16_t
#define SUM int32_t
#define DOT int32_t
#define PRODUCT int64_t
#define TOTAL int64_t
#include "count/general/wide-seats-kernel.h"

/* What solvers write, with up to six decimals. */
#define NAMED(name) name##_medium
#define LANE int32_t
#define SUM int64_t
#define DOT int64_t
#define PRODUCT int64_t
#define TOTAL double
#include "count/general/wide-seats-kernel.h"

#define NAMED(name) name##_large
#define LANE int64_t
#define SUM int64_t
#define DOT __int128
#define PRODUCT __int128
#define TOTAL double
#include "count/general/wide-seats-kernel.h"

union CrdWideRoom {
    Room_small small;
    Room_medium medium;
    Room_large large;
};

CrdWideRoom *crd_wide_room_new(void)
{
    return g_aligned_alloc(1, sizeof(CrdWideRoom), _Alignof(CrdWideRoom));
}

static void count_body(CrdWideCount *count, CrdWideRoom *room)
{
    /* Only the cards that are left get a lane, so that most counts need three vectors or two. */
    uint8_t lanes[CRD_N_CARDS];
    int n_lanes = 0;
    for (CrdCardSet rest = count->lineup->held & ~count->around.taken; rest;)
        lanes[crd_cards_pop(&rest)] = n_lanes++;

    count->seatings = (CrdWideSeatings){0};
    if (count->plan->units > CRD_UNITS_SMALL && count->plan->n_wide == 2)
        count_large(count, &room->large, lanes, 0);
    else if (count->plan->units == CRD_UNITS_LARGE)
        count_large(count, &room->large, lanes, MAX(n_lanes, 1));
    else if (count->plan->units == CRD_UNITS_MILLIONTHS && n_lanes <= 3 * CARDS_IN_VECTOR)
        count_medium(count, &room->medium, lanes, 3 * CARDS_IN_VECTOR);
    else if (count->plan->units == CRD_UNITS_MILLIONTHS)
        count_medium(count, &room->medium, lanes, MOST_LANES);
    else if (count->plan->n_wide == 2)
        count_small(count, &room->small, lanes, 0);
    else if (n_lanes <= 2 * CARDS_IN_VECTOR)
        count_small(count, &room->small, lanes, 2 * CARDS_IN_VECTOR);
    else if (n_lanes <= 3 * CARDS_IN_VECTOR)
        count_small(count, &room->small, lanes, 3 * CARDS_IN_VECTOR);
    else
        count_small(count, &room->small, lanes, MOST_LANES);
}

CRD_EXPORT_KERNEL(crd_count_wide_seats, count_body, (CrdWideCount * count, CrdWideRoom *room),
                  (count, room))
