/* Whole numbers of boards by outcome and combo, while hits are being counted. The range's weights
 * come in only at the end, so that taking boards out of an outcome again is exact. */
#pragma once

#include "count/hits/group-tally.h"
#include "count/hits/hit-count.h"

/* Outcomes are few: under 40 made hands with grade and category, times 42 sets of draws. */
enum { CRD_LEDGER_BITS = 11, CRD_LEDGER_BUCKETS = 1 << CRD_LEDGER_BITS };

typedef struct {
    CrdBySuits by_ranks[CRD_N_RANK_PAIRS];
    CrdOutcome outcome;
} CrdLedgerPage;

/* An open hash table, because it is asked millions of times. */
typedef struct {
    uint32_t keys[CRD_LEDGER_BUCKETS];
    CrdLedgerPage *pages[CRD_LEDGER_BUCKETS];
} CrdHitLedger;

static inline uint32_t crd_outcome_key(CrdOutcome outcome)
{
    return outcome.made | outcome.grade << 8 | outcome.category << 16 |
           (uint32_t)outcome.draws << 24;
}

static inline CrdLedgerPage *crd_hit_ledger_page(CrdHitLedger *ledger, CrdOutcome outcome)
{
    const uint32_t golden_ratio = 0x9e3779b9;
    const uint32_t key = crd_outcome_key(outcome);
    uint32_t bucket = key * golden_ratio >> (32 - CRD_LEDGER_BITS);
    while (G_UNLIKELY(ledger->keys[bucket] != key) && ledger->pages[bucket])
        bucket = (bucket + 1) % CRD_LEDGER_BUCKETS;
    if (G_UNLIKELY(!ledger->pages[bucket])) {
        ledger->keys[bucket] = key;
        ledger->pages[bucket] = g_aligned_alloc0(1, sizeof(CrdLedgerPage), _Alignof(CrdLedgerPage));
        ledger->pages[bucket]->outcome = outcome;
    }
    return ledger->pages[bucket];
}

/* The outcomes that the holdings have, in the order of their fields. */
CrdHitCounts *crd_hit_ledger_weigh(const CrdHitLedger *ledger, const CrdRange *holdings);
void crd_hit_ledger_free(CrdHitLedger *ledger);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdHitLedger, crd_hit_ledger_free)
