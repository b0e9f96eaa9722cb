#include "count/hits/hit-ledger.h"

/* Where a page keeps a combo of the range. */
typedef struct {
    CrdCombo combo;
    uint8_t ranks;
    uint8_t suits;
} Entry;

typedef struct {
    int length;
    Entry entries[CRD_N_COMBOS];
} Entries;

static void list_entries(const CrdRange *holdings, Entries *list)
{
    list->length = 0;
    for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
        if (holdings->weights[combo] > 0) {
            const CrdHand hand = crd_combo_hand(combo);
            list->entries[list->length++] =
                (Entry){combo, crd_rank_pair(crd_card_rank(hand.first), crd_card_rank(hand.second)),
                        crd_card_suit(hand.first) * CRD_N_SUITS + crd_card_suit(hand.second)};
        }
    }
}

static int32_t boards_of(const CrdLedgerPage *page, Entry entry)
{
    return page->by_ranks[entry.ranks].counts[entry.suits];
}

static bool has_deals(const CrdLedgerPage *page, const Entries *list)
{
    for (int i = 0; i < list->length; i++) {
        if (boards_of(page, list->entries[i]))
            return true;
    }
    return false;
}

static int compare_pages(const void *a, const void *b)
{
    const uint32_t first =
        GUINT32_SWAP_LE_BE(crd_outcome_key((*(CrdLedgerPage *const *)a)->outcome));
    const uint32_t second =
        GUINT32_SWAP_LE_BE(crd_outcome_key((*(CrdLedgerPage *const *)b)->outcome));
    return (first > second) - (first < second);
}

CrdHitCounts *crd_hit_ledger_weigh(const CrdHitLedger *ledger, const CrdRange *holdings)
{
    Entries list;
    list_entries(holdings, &list);
    const CrdLedgerPage *pages[CRD_LEDGER_BUCKETS];
    int n = 0;
    for (int bucket = 0; bucket < CRD_LEDGER_BUCKETS; bucket++) {
        if (ledger->pages[bucket] && has_deals(ledger->pages[bucket], &list))
            pages[n++] = ledger->pages[bucket];
    }
    qsort(pages, n, sizeof pages[0], compare_pages);

    /* Never NULL, so that a combo's row can be taken even when nothing matches. */
    const size_t room = MAX(n, 1);
    CrdHitCounts *counts = g_atomic_rc_box_new0(CrdHitCounts);
    counts->n_outcomes = n;
    counts->outcomes = g_new0(CrdOutcome, room);
    counts->by_outcome = g_new0(double, room);
    counts->by_combo = g_new0(double, room *CRD_N_COMBOS);
    for (int i = 0; i < list.length; i++) {
        const Entry entry = list.entries[i];
        double *row = &counts->by_combo[(size_t)entry.combo * n];
        for (int outcome = 0; outcome < n; outcome++) {
            row[outcome] = holdings->weights[entry.combo] * boards_of(pages[outcome], entry);
            counts->by_outcome[outcome] += row[outcome];
        }
    }
    for (int outcome = 0; outcome < n; outcome++) {
        counts->outcomes[outcome] = pages[outcome]->outcome;
        counts->total += counts->by_outcome[outcome];
    }
    return counts;
}

void crd_hit_ledger_free(CrdHitLedger *ledger)
{
    for (int bucket = 0; bucket < CRD_LEDGER_BUCKETS; bucket++)
        g_aligned_free(ledger->pages[bucket]);
    g_free(ledger);
}
