#include "count/heads-up/heads-up.h"

typedef struct {
    bool is_counted;
    bool has_cards; /* the cache's `by_card` goes with it */
    CrdRange opposing;
    CrdVersus versus;
} Side;

struct CrdEquityCache {
    CrdScenario known; /* what the table was made for; it has no ranges */
    const CrdTableKind *kind;
    void *table;
    Side sides[CRD_N_SIDES];
    CrdVersus *by_card; /* yours, for each next card */
};

void crd_heads_up_init(CrdHeadsUp *pair, const CrdScenario *scenario)
{
    g_assert(scenario->n_seats == CRD_N_SIDES);
    pair->scenario = scenario;
    for (int side = 0; side < CRD_N_SIDES; side++)
        crd_scenario_holdings(scenario, side, &pair->holdings[side]);
}

CrdEquityCache *crd_equity_cache_new(void)
{
    return g_new0(CrdEquityCache, 1);
}

static void cache_clear(CrdEquityCache *cache)
{
    crd_scenario_clear(&cache->known);
    if (cache->table)
        cache->kind->free(g_steal_pointer(&cache->table));
    for (int side = 0; side < CRD_N_SIDES; side++)
        cache->sides[side].is_counted = false;
}

void crd_equity_cache_free(CrdEquityCache *cache)
{
    cache_clear(cache);
    g_free(cache->by_card);
    g_free(cache);
}

bool crd_equity_cache_has(const CrdEquityCache *cache, const CrdTableKind *kind,
                          const CrdScenario *scenario)
{
    const CrdScenario known = crd_scenario_without_ranges(scenario);
    return cache->table && cache->kind == kind && crd_scenario_counts_alike(&known, &cache->known);
}

/* A table that lasts is made for every live combo, and any other for just those of the pair. */
static bool make_table(CrdEquityCache *cache, const CrdTableKind *kind, const CrdHeadsUp *pair,
                       bool lasts, CrdJob *job)
{
    if (crd_equity_cache_has(cache, kind, pair->scenario))
        return true;
    const CrdScenario known = crd_scenario_without_ranges(pair->scenario);
    cache_clear(cache);
    cache->known = crd_scenario_copy(&known);
    cache->kind = kind;
    CrdHeadsUp live;
    if (lasts)
        crd_heads_up_init(&live, &known);
    cache->table = kind->make(lasts ? &live : pair, job);
    return cache->table != NULL;
}

static bool weigh(CrdEquityCache *cache, const CrdHeadsUp *pair, CrdSeat side, bool by_card,
                  CrdJob *job)
{
    const CrdRange *opposing = &pair->holdings[crd_other_side(side)];
    Side *kept = &cache->sides[side];
    if (kept->is_counted && (kept->has_cards || !by_card) &&
        crd_range_equal(&kept->opposing, opposing))
        return true;
    if (by_card && !cache->by_card)
        cache->by_card = g_new(CrdVersus, CRD_N_CARDS);
    /* A later count is short, and leaves the other cores to the window. */
    const CrdWeighing weighing = {side, opposing, &kept->versus, by_card ? cache->by_card : NULL,
                                  .on_all_cores = !kept->is_counted};
    kept->versus = (CrdVersus){0};
    cache->kind->weigh(cache->table, &weighing, job);
    kept->opposing = *opposing;
    kept->has_cards = by_card;
    kept->is_counted = !crd_job_stopped(job);
    return kept->is_counted;
}

static CrdShowdown total_of(const CrdVersus *versus, const CrdRange *range)
{
    CrdShowdown sum = {0};
    for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
        if (range->weights[combo] > 0)
            crd_showdown_add(&sum,
                             crd_showdown_times(versus->by_combo[combo], range->weights[combo]));
    }
    return sum;
}

bool crd_count_by_table(const CrdTableKind *kind, const CrdScenario *scenario, bool by_card,
                        CrdEquityCache *cache, CrdEquityCounts *counts, CrdJob *job)
{
    const bool lasts = cache != NULL;
    g_autoptr(CrdEquityCache) passing = lasts ? NULL : crd_equity_cache_new();
    cache = lasts ? cache : passing;
    CrdHeadsUp pair;
    crd_heads_up_init(&pair, scenario);
    const CrdJobPhase whole = crd_job_phase(job);
    const double halfway = (1 + kind->making) / 2;
    const bool done =
        crd_job_enter(job, whole, 0, kind->making) && make_table(cache, kind, &pair, lasts, job) &&
        crd_job_enter(job, whole, kind->making, halfway) &&
        weigh(cache, &pair, CRD_YOU, by_card, job) && crd_job_enter(job, whole, halfway, 1) &&
        weigh(cache, &pair, CRD_OPPONENT, false, job);
    crd_job_leave(job, whole);

    if (!done)
        return false;

    for (int side = 0; side < CRD_N_SIDES; side++) {
        for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
            const double weight = pair.holdings[side].weights[combo];
            if (weight > 0)
                counts->by_combo[side][combo] =
                    crd_showdown_times(cache->sides[side].versus.by_combo[combo], weight);
        }
    }
    for (int card = 0; by_card && card < CRD_N_CARDS; card++)
        counts->by_card[card] = total_of(&cache->by_card[card], &pair.holdings[CRD_YOU]);
    return true;
}
