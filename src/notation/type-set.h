/* A set of the 169 types, a bit each. */
#pragma once

#include "core/combo.h"

enum { CRD_TYPE_SET_WORDS = 3, CRD_TYPE_SET_WORD_BITS = 64 };

typedef struct {
    uint64_t words[CRD_TYPE_SET_WORDS];
} CrdTypeSet;

static inline CrdTypeSet crd_type_set_full(void)
{
    const uint64_t last = ((uint64_t)1 << CRD_N_TYPES % CRD_TYPE_SET_WORD_BITS) - 1;
    return (CrdTypeSet){{UINT64_MAX, UINT64_MAX, last}};
}

static inline bool crd_type_set_is_empty(const CrdTypeSet *set)
{
    return (set->words[0] | set->words[1] | set->words[2]) == 0;
}

static inline void crd_type_set_add(CrdTypeSet *set, CrdType type)
{
    set->words[type / CRD_TYPE_SET_WORD_BITS] |= (uint64_t)1 << type % CRD_TYPE_SET_WORD_BITS;
}

/* The set must not be empty. */
static inline CrdType crd_type_set_pop(CrdTypeSet *set)
{
    int word = 0;
    while (word < CRD_TYPE_SET_WORDS - 1 && set->words[word] == 0)
        word++;
    const int bit = crd_lowest_bit(set->words[word]);
    set->words[word] &= set->words[word] - 1;
    return (CrdType)(word * CRD_TYPE_SET_WORD_BITS + bit);
}

/* Takes the wanted types out of `pool`, and returns those that it had. */
static inline CrdTypeSet crd_type_set_take(CrdTypeSet *pool, CrdTypeSet wanted)
{
    for (int word = 0; word < CRD_TYPE_SET_WORDS; word++) {
        wanted.words[word] &= pool->words[word];
        pool->words[word] &= ~wanted.words[word];
    }
    return wanted;
}
