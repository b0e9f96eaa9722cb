/* Straights in a set of ranks, all ten at once. A straight's height is 1 from the ace to the five
 * and 10 from the ten to the ace; 0 is no straight. */
#pragma once

#include "core/card.h"

/* Each rank one bit up, with the ace also just below the deck's lowest rank. */
static inline uint32_t crd_straight_line(CrdRankSet ranks, CrdDeck deck)
{
    return ranks << 1 | (ranks >> CRD_ACE) << crd_deck_lowest_rank(deck);
}

static inline int crd_straight_height(CrdRankSet ranks, CrdDeck deck)
{
    const uint32_t line = crd_straight_line(ranks, deck);
    const uint32_t two_in_a_row = line & line >> 1;
    const uint32_t starts = two_in_a_row & two_in_a_row >> 2 & line >> 4;
    return crd_highest_bit(starts << 1 | 1);
}

/* Whether some straight has three of the ranks. */
static inline bool crd_straight_is_possible(CrdRankSet ranks, CrdDeck deck)
{
    const uint32_t line = crd_straight_line(ranks, deck);
    /* From the lowest of the three, two more within the next four. */
    const uint32_t both = line & line >> 1;
    const uint32_t either = line | line >> 1;
    return line & (both >> 1 | both >> 3 | (either >> 1 & either >> 3));
}

/* The ranks for which the other four of some straight are there. */
static inline CrdRankSet crd_straight_outs(CrdRankSet ranks, CrdDeck deck)
{
    const uint32_t line = crd_straight_line(ranks, deck);
    const uint32_t two = line & line >> 1;
    const uint32_t three = two & line >> 2;
    const uint32_t four = two & two >> 2;
    const uint32_t gaps = four >> 1 | (line << 1 & three >> 1) | (two << 2 & two >> 1) |
                          (three << 3 & line >> 1) | four << 4;
    return (gaps >> 1 & crd_deck_ranks(deck)) | (gaps >> crd_deck_lowest_rank(deck) & 1) << CRD_ACE;
}

/* The height of the best straight that two more ranks can make. */
static inline int crd_straight_best_possible(CrdRankSet ranks, CrdDeck deck)
{
    const uint32_t line = crd_straight_line(ranks, deck);
    const uint32_t five_in_a_row = 0x1f;
    for (int height = CRD_TEN + 2; height > (int)crd_deck_lowest_rank(deck); height--) {
        if (crd_count_bits(line >> (height - 1) & five_in_a_row) >= 3)
            return height;
    }
    return 0;
}

/* The most distinct ranks inside any one straight of the deck. */
static inline int crd_ranks_in_straight(CrdRankSet ranks, CrdDeck deck)
{
    enum { STRAIGHT_LENGTH = 5 };
    const uint32_t line = crd_straight_line(ranks, deck);
    /* All straights at once: a bit of at_least[n] is set where the one from there has n ranks. */
    CrdRankSet at_least[STRAIGHT_LENGTH + 1] = {~(CrdRankSet)0};
#pragma GCC unroll 5
    for (int step = 0; step < STRAIGHT_LENGTH; step++) {
#pragma GCC unroll 5
        for (int n = step + 1; n > 0; n--)
            at_least[n] |= at_least[n - 1] & line >> step;
    }
    int most = 0;
#pragma GCC unroll 5
    for (int n = 1; n <= STRAIGHT_LENGTH; n++)
        most += at_least[n] != 0;
    return most;
}

/* The most ranks in a row. */
static inline int crd_longest_run(CrdRankSet ranks, CrdDeck deck)
{
    int run = 0;
    for (uint32_t line = crd_straight_line(ranks, deck); line; line &= line >> 1)
        run++;
    return run;
}
