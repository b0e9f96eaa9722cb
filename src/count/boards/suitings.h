/* Sets of suitings. Fix a board's ranks in a row of slots; a suiting then gives each slot a suit,
 * two bits a slot, and names one board. The 4^5 suitings fit in 16 words, so that a test on all the
 * boards with the same ranks is a few bit operations. */
#pragma once

#include "core/card.h"

enum { CRD_N_SUITINGS = 1024, CRD_SUITING_WORDS = CRD_N_SUITINGS / 64 };

/* The suits of the first three slots choose a bit in a word, and the others choose the word. */
enum { CRD_SLOTS_IN_WORD = 3, CRD_N_SLOT_SETS = 1 << CRD_BOARD_CARDS };

typedef uint16_t CrdSuiting;

typedef struct {
    uint64_t words[CRD_SUITING_WORDS];
} CrdSuitings;

static inline CrdSuit crd_suiting_suit(CrdSuiting suiting, int slot)
{
    return (CrdSuit)(suiting >> (2 * slot) & 3);
}

static inline void crd_suitings_add(CrdSuitings *set, CrdSuiting suiting)
{
    set->words[suiting / 64] |= (uint64_t)1 << (suiting % 64);
}

static inline void crd_suitings_unite(CrdSuitings *restrict set, const CrdSuitings *restrict other)
{
#pragma GCC unroll 16
    for (int i = 0; i < CRD_SUITING_WORDS; i++)
        set->words[i] |= other->words[i];
}

static inline void crd_suitings_intersect(CrdSuitings *restrict set,
                                          const CrdSuitings *restrict other)
{
#pragma GCC unroll 16
    for (int i = 0; i < CRD_SUITING_WORDS; i++)
        set->words[i] &= other->words[i];
}

static inline void crd_suitings_subtract(CrdSuitings *restrict set,
                                         const CrdSuitings *restrict other)
{
#pragma GCC unroll 16
    for (int i = 0; i < CRD_SUITING_WORDS; i++)
        set->words[i] &= ~other->words[i];
}

static inline bool crd_suitings_are_empty(const CrdSuitings *set)
{
    uint64_t any = 0;
    for (int i = 0; i < CRD_SUITING_WORDS; i++)
        any |= set->words[i];
    return any == 0;
}

static inline bool crd_suitings_equal(const CrdSuitings *a, const CrdSuitings *b)
{
    uint64_t any = 0;
    for (int i = 0; i < CRD_SUITING_WORDS; i++)
        any |= a->words[i] ^ b->words[i];
    return any == 0;
}

static inline int crd_suitings_count_common(const CrdSuitings *a, const CrdSuitings *b)
{
    int count = 0;
#pragma GCC unroll 16
    for (int i = 0; i < CRD_SUITING_WORDS; i++)
        count += crd_count_bits(a->words[i] & b->words[i]);
    return count;
}

static inline int crd_suitings_count(const CrdSuitings *set)
{
    return crd_suitings_count_common(set, set);
}

/* The first member from `start` on, or CRD_N_SUITINGS when there is none. */
static inline int crd_suitings_next(const CrdSuitings *set, int start)
{
    for (int word = start / 64; word < CRD_SUITING_WORDS; word++) {
        const int skipped = MAX(0, start - word * 64);
        const uint64_t rest = set->words[word] >> skipped << skipped;
        if (rest)
            return word * 64 + crd_lowest_bit(rest);
    }
    return CRD_N_SUITINGS;
}
