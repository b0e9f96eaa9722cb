#include "count/memo.h"

typedef struct {
    CrdScenario scenario;
    uint64_t variant;
    void *value;
    GDestroyNotify destroy;
} Entry;

struct CrdMemo {
    GHashTable *entries;
    bool lasts;
};

static void entry_free(Entry *entry)
{
    crd_scenario_clear(&entry->scenario);
    entry->destroy(entry->value);
    g_free(entry);
}

CrdMemo *crd_memo_new(void)
{
    CrdMemo *memo = g_new0(CrdMemo, 1);
    memo->entries =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)entry_free);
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

void crd_memo_forget(CrdMemo *memo)
{
    g_hash_table_remove_all(memo->entries);
}

void crd_memo_free(CrdMemo *memo)
{
    g_hash_table_unref(memo->entries);
    g_free(memo);
}

void *crd_memo_find(const CrdMemo *memo, CrdMemoKey key)
{
    const Entry *entry = g_hash_table_lookup(memo->entries, key.name);
    return entry && entry->variant == key.variant &&
                   crd_scenario_counts_alike(&entry->scenario, key.scenario)
               ? entry->value
               : NULL;
}

void *crd_memo_keep(CrdMemo *memo, CrdMemoKey key, void *value, GDestroyNotify destroy)
{
    if (value) {
        const Entry entry = {crd_scenario_copy(key.scenario), key.variant, value, destroy};
        g_hash_table_insert(memo->entries, g_strdup(key.name), g_memdup2(&entry, sizeof entry));
    }
    return value;
}

void *crd_memo_share(void *counts)
{
    return counts ? g_atomic_rc_box_acquire(counts) : NULL;
}
