#include "count/memo.h"

typedef struct {
    CrdScenario scenario;
    uint64_t variant;
    void *value;
    GDestroyNotify destroy;
} Shelf;

struct CrdMemo {
    GHashTable *shelves;
    bool lasts;
};

static void shelf_free(Shelf *shelf)
{
    crd_scenario_clear(&shelf->scenario);
    shelf->destroy(shelf->value);
    g_free(shelf);
}

CrdMemo *crd_memo_new(void)
{
    CrdMemo *memo = g_new0(CrdMemo, 1);
    memo->shelves =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)shelf_free);
    return memo;
}

CrdMemo *crd_memo_new_lasting(void)
{
    CrdMemo *memo = crd_memo_new();
    memo->lasts = true;
    return memo;
}

bool crd_memo_lasts(const CrdMemo *memo)
{
    return memo->lasts;
}

void crd_memo_free(CrdMemo *memo)
{
    g_hash_table_unref(memo->shelves);
    g_free(memo);
}

void *crd_memo_find(const CrdMemo *memo, CrdMemoKey key)
{
    const Shelf *shelf = g_hash_table_lookup(memo->shelves, key.shelf);
    return shelf && shelf->variant == key.variant &&
                   crd_scenario_counts_alike(&shelf->scenario, key.scenario)
               ? shelf->value
               : NULL;
}

void *crd_memo_keep(CrdMemo *memo, CrdMemoKey key, void *value, GDestroyNotify destroy)
{
    if (value) {
        const Shelf shelf = {crd_scenario_copy(key.scenario), key.variant, value, destroy};
        g_hash_table_insert(memo->shelves, g_strdup(key.shelf), g_memdup2(&shelf, sizeof shelf));
    }
    return value;
}

void *crd_memo_share(void *counts)
{
    return counts ? g_atomic_rc_box_acquire(counts) : NULL;
}
