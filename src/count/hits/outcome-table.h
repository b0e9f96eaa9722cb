/* Whole numbers of boards by outcome and combo, while hits are being counted. The range's weights
 * come in only at the end, so that taking boards out of an outcome again is exact. */
#pragma once

#include "core/outcome.h"
#include "count/hits/group-tally.h"

enum { CRD_OUTCOME_BITS = 11, CRD_OUTCOME_BUCKETS = 1 << CRD_OUTCOME_BITS };
_Static_assert(40 * 42 < CRD_OUTCOME_BUCKETS,
               "there is room for 40 made hands, with grade and category, times 42 sets of draws");
_Static_assert(CRD_MOST_WAYS_IN_ALL <= INT32_MAX, "a lane holds the ways of all boards");

typedef struct {
    CrdBySuits by_ranks[CRD_N_RANK_PAIRS];
    CrdOutcome outcome;
} CrdOutcomeRow;

/* An open hash table, because it is asked millions of times. */
typedef struct {
    uint32_t keys[CRD_OUTCOME_BUCKETS];
    CrdOutcomeRow *rows[CRD_OUTCOME_BUCKETS];
} CrdOutcomeTable;

static inline uint32_t crd_outcome_key(CrdOutcome outcome)
{
    return outcome.made | outcome.grade << 8 | outcome.category << 16 |
           (uint32_t)outcome.draws << 24;
}

static inline CrdOutcomeRow *crd_outcome_table_row(CrdOutcomeTable *table, CrdOutcome outcome)
{
    const uint32_t golden_ratio = 0x9e3779b9;
    const uint32_t key = crd_outcome_key(outcome);
    uint32_t bucket = key * golden_ratio >> (32 - CRD_OUTCOME_BITS);
    while (G_UNLIKELY(table->keys[bucket] != key) && table->rows[bucket])
        bucket = (bucket + 1) % CRD_OUTCOME_BUCKETS;
    if (G_UNLIKELY(!table->rows[bucket])) {
        table->keys[bucket] = key;
        table->rows[bucket] = g_aligned_alloc0(1, sizeof(CrdOutcomeRow), _Alignof(CrdOutcomeRow));
        table->rows[bucket]->outcome = outcome;
    }
    return table->rows[bucket];
}

static inline void crd_outcome_table_free(CrdOutcomeTable *table)
{
    for (int bucket = 0; bucket < CRD_OUTCOME_BUCKETS; bucket++)
        g_aligned_free(table->rows[bucket]);
    g_free(table);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdOutcomeTable, crd_outcome_table_free)
