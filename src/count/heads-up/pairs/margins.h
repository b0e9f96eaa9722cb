/* A table of margins has an entry for each way to give every slot of a row a suit or leave it open:
 * a digit in base five for each slot, 0 for open and otherwise one more than the suit. */
#pragma once

#include "count/boards/suitings.h"
#include "count/heads-up/duel.h"

enum {
    CRD_MARGIN_BASE = CRD_N_SUITS + 1,
    CRD_BOARD_MARGINS = 5 * 5 * 5 * 5 * 5,

    /* A meeting is two holes in a row of slots: one's high and low rank, then the other's. */
    CRD_MEETING_SLOTS = 2 * CRD_HOLE_CARDS,
    CRD_MEETING_SUITINGS = 4 * 4 * 4 * 4,
    CRD_MEETING_MARGINS = 5 * 5 * 5 * 5,
};

typedef struct {
    CrdHole own;
    CrdHole other;
    CrdRank ranks[CRD_MEETING_SLOTS];
} CrdMeeting;

/* Boards, each times its ways, as one hand fares on them against another. */
typedef struct {
    int32_t wins;
    int32_t ties;
    int32_t losses;
} CrdRecord;

static inline int crd_margin_stride(int slot)
{
    static const int strides[CRD_BOARD_CARDS] = {1, 5, 25, 125, 625};
    return strides[slot];
}

/* `slots` has a bit for each slot that is not open, and `suiting` lists the suits of only those. */
static inline int crd_margin_place(unsigned slots, unsigned suiting)
{
    int place = 0;
    for (; slots; slots &= slots - 1, suiting >>= 2)
        place += crd_margin_stride(crd_lowest_bit(slots)) * (int)(1 + (suiting & 3));
    return place;
}

/* Turns a meeting's table from the boards that have the cards to those that miss them, for the
 * suits from `first_suit` on. Its entries may be of any type that subtracts. */
#define CRD_MARGINS_TURN_TO_MISSES(table, first_suit)                                              \
    do {                                                                                           \
        for (int step = 1; step < CRD_MEETING_MARGINS; step *= CRD_MARGIN_BASE)                    \
            for (int start = 0; start < CRD_MEETING_MARGINS; start += CRD_MARGIN_BASE * step)      \
                for (int digit = 1 + (first_suit); digit < CRD_MARGIN_BASE; digit++)               \
                    for (int open = start; open < start + step; open++)                            \
                        (table)[open + digit * step] =                                             \
                            (table)[open] - (table)[open + digit * step];                          \
    } while (0)

static inline CrdCard crd_meeting_card(const CrdMeeting *meeting, CrdSuiting suiting, int slot)
{
    return crd_card(meeting->ranks[slot], crd_suiting_suit(suiting, slot));
}
