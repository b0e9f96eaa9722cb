/* Seeded random numbers: SplitMix64. GRand would do, but it cannot jump to a place in its sequence,
 * and a draw from it takes longer than a whole deal may. */
#pragma once

#include <stdint.h>

#define CRD_GOLDEN_RATIO ((uint64_t)0x9e3779b97f4a7c15)

typedef struct {
    uint64_t state;
} CrdRandom;

static inline uint64_t crd_scramble(uint64_t bits)
{
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

/* The seed's sequence, from a place in it. */
static inline CrdRandom crd_random_start(uint32_t seed, uint64_t place)
{
    return (CrdRandom){crd_scramble(seed + CRD_GOLDEN_RATIO) + place * CRD_GOLDEN_RATIO};
}

static inline uint64_t crd_random_next(CrdRandom *random)
{
    const uint64_t bits = crd_scramble(random->state);
    random->state += CRD_GOLDEN_RATIO;
    return bits;
}

/* Reads `bits` as a fraction, takes its whole part of `n`, and leaves the rest for another choice.
 * The choices are as even as can be told while the product of their `n` is far below 2⁶⁴. */
static inline uint32_t crd_choose_below(uint64_t *bits, uint32_t n)
{
    const unsigned __int128 product = (unsigned __int128)*bits * n;
    *bits = (uint64_t)product;
    return (uint32_t)(product >> 64);
}

/* One of the bits of `set`, or none if it is empty. */
static inline uint64_t crd_choose_bit(uint64_t *bits, uint64_t set)
{
    for (uint32_t skipped = crd_choose_below(bits, __builtin_popcountll(set)); skipped > 0;
         skipped--)
        set &= set - 1;
    return set & -set;
}

static inline uint32_t crd_random_below(CrdRandom *random, uint32_t n)
{
    uint64_t bits = crd_random_next(random);
    return crd_choose_below(&bits, n);
}
