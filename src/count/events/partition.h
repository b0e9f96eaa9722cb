/* Splits a set of boards, or of hands, into the classes that have the same facts. */
#pragma once

#include "count/events/facts.h"

/* A bit for each of a group's suitings, or for each of a lineup's hands. */
enum {
    CRD_BITS_IN_VECTOR = 256,
    CRD_MOST_VECTORS = (CRD_N_COMBOS + CRD_BITS_IN_VECTOR - 1) / CRD_BITS_IN_VECTOR
};

typedef struct {
    int n_vectors; /* in each class */
    int length;
    CrdFactSet facts[CRD_N_COMBOS + 1];
    CrdWords classes[(CRD_N_COMBOS + 1) * CRD_MOST_VECTORS];
} CrdPartition;

static inline CrdWords *crd_partition_class(CrdPartition *partition, int index)
{
    return &partition->classes[(ptrdiff_t)index * partition->n_vectors];
}

static inline bool crd_bits_have(const CrdWords *bits, int place)
{
    return ((const uint64_t *)bits)[(unsigned)place / 64] >> (unsigned)place % 64 & 1;
}

static inline void crd_bits_put(CrdWords *bits, int place, bool value)
{
    uint64_t *word = &((uint64_t *)bits)[(unsigned)place / 64];
    *word = (*word & ~((uint64_t)1 << (unsigned)place % 64)) | (uint64_t)value
                                                                   << (unsigned)place % 64;
}

static inline int crd_bits_count_common(const CrdWords *a, const CrdWords *b, int n_vectors)
{
    int count = 0;
    for (int i = 0; i < n_vectors; i++) {
        CRD_FOR_EACH_VECTOR (word, 4)
            count += crd_count_bits(a[i][word] & b[i][word]);
    }
    return count;
}

/* Returns its one class, to be filled. */
static inline CrdWords *crd_partition_start(CrdPartition *partition, int n_vectors)
{
    partition->n_vectors = n_vectors;
    partition->length = 1;
    partition->facts[0] = 0;
    return partition->classes;
}

/* The members of `bits` get the fact. */
static inline void crd_partition_split(CrdPartition *partition, const CrdWords *bits,
                                       CrdFactSet fact)
{
    const int n_vectors = partition->n_vectors;
    int length = partition->length;
    for (int index = length - 1; index >= 0; index--) {
        CrdWords *class = crd_partition_class(partition, index);
        CrdWords *with = crd_partition_class(partition, length);
        CrdU64x4 any_with = {0};
        CrdU64x4 any_without = {0};
        for (int i = 0; i < n_vectors; i++) {
            with[i] = class[i] & bits[i];
            any_with |= with[i];
            any_without |= class[i] & ~bits[i];
        }
        if (!CRD_ANY_OF_4(any_without)) {
            partition->facts[index] |= fact;
        } else if (CRD_ANY_OF_4(any_with)) {
            for (int i = 0; i < n_vectors; i++)
                class[i] &= ~bits[i];
            partition->facts[length++] = partition->facts[index] | fact;
        }
    }
    partition->length = length;
}
