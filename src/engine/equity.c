/* Chooses how to count, and keeps what the next count can use. */
#include "equity.h"

#include "equity-classes.h"
#include "equity-sweep.h"

struct CrdEquityCache {
    CrdScenario known; /* what the rest was made for; it has no ranges */
    CrdMatchups *matchups;
    CrdDuels *duels;
};

CrdEquityCache *crd_equity_cache_new(void)
{
    return g_new0(CrdEquityCache, 1);
}

static void cache_clear(CrdEquityCache *cache)
{
    crd_scenario_clear(&cache->known);
    g_clear_pointer(&cache->matchups, crd_matchups_free);
    g_clear_pointer(&cache->duels, crd_duels_free);
}

void crd_equity_cache_free(CrdEquityCache *cache)
{
    cache_clear(cache);
    g_free(cache);
}

static void cache_turn_to(CrdEquityCache *cache, const CrdScenario *scenario)
{
    const CrdScenario known = crd_scenario_without_ranges(scenario);
    if (!crd_scenario_equal(&known, &cache->known)) {
        cache_clear(cache);
        cache->known = crd_scenario_copy(&known);
    }
}

/* A five-card board is dealt once for each way to choose which of its new cards complete the
 * street. */
static double ways_to_deal_a_board(const CrdScenario *scenario)
{
    const int n_known = crd_count_bits(scenario->board);
    double ways = 1;
    for (int i = 0; i < (int)scenario->street - n_known; i++)
        ways = ways * (CRD_BOARD_CARDS - n_known - i) / (i + 1);
    return ways;
}

CrdEquityCounts *crd_count_equity(const CrdScenario *scenario, bool by_card, CrdEquityCache *cache,
                                  CrdJob *job)
{
    CrdRange holdings[CRD_N_SEATS];
    for (int seat = 0; seat < CRD_N_SEATS; seat++)
        crd_scenario_holdings(scenario, seat, &holdings[seat]);
    if (cache)
        cache_turn_to(cache, scenario);

    g_autoptr(CrdEquityCounts) counts = g_atomic_rc_box_new0(CrdEquityCounts);
    const bool by_classes =
        !by_card && !scenario->filter && crd_count_bits(scenario->board) < CRD_FLOP;
    if (by_classes ? !crd_equity_by_classes(scenario, holdings, cache ? &cache->matchups : NULL,
                                            counts, job)
                   : !crd_equity_by_sweep(scenario, holdings, by_card, cache ? &cache->duels : NULL,
                                          counts, job))
        return NULL;

    const double ways = by_classes ? ways_to_deal_a_board(scenario) : 1;
    for (int seat = 0; seat < CRD_N_SEATS; seat++) {
        for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
            CrdShowdown *own = &counts->by_combo[seat][combo];
            *own = (CrdShowdown){own->wins * ways, own->ties * ways, own->deals * ways};
            crd_showdown_add(&counts->total[seat], *own);
        }
    }
    return g_steal_pointer(&counts);
}
