/* Chooses how to count, and keeps what the next count can use. */
#include "equity.h"

#include "binomial.h"
#include "equity/classes/equity-classes.h"
#include "equity/pairs/pair-table.h"
#include "equity/sweep/equity-sweep.h"
#include "equity/sweep/showdown-count.h"

struct CrdEquityCache {
    CrdScenario known; /* what the rest was made for; it has no ranges */
    CrdMatchups *matchups;
    CrdDuels *duels;
    CrdPairTable *pairs;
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
    g_clear_pointer(&cache->pairs, crd_pair_table_free);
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
    return (double)crd_binomial(CRD_BOARD_CARDS - n_known, (int)scenario->street - n_known);
}

static bool count_by_pairs(const CrdScenario *scenario, const CrdRange holdings[static CRD_N_SEATS],
                           CrdEquityCache *cache, CrdEquityCounts *counts, CrdJob *job)
{
    if (cache && !cache->pairs) {
        CrdRange live[CRD_N_SEATS];
        for (int seat = 0; seat < CRD_N_SEATS; seat++)
            crd_scenario_holdings(&cache->known, seat, &live[seat]);
        cache->pairs = crd_pair_table_new(scenario, live, job);
    }
    g_autoptr(CrdPairTable) passing = cache ? NULL : crd_pair_table_new(scenario, holdings, job);
    const CrdPairTable *table = cache ? cache->pairs : passing;
    if (!table || crd_job_stopped(job))
        return false;
    crd_pair_table_weigh(table, holdings, counts);
    return true;
}

static bool has_two_picked(const CrdScenario *scenario)
{
    return crd_player_has_both_cards(&scenario->players[CRD_YOU]) ||
           crd_player_has_both_cards(&scenario->players[CRD_OPPONENT]);
}

static bool count_before_flop(const CrdScenario *scenario,
                              const CrdRange holdings[static CRD_N_SEATS], CrdEquityCache *cache,
                              CrdEquityCounts *counts, CrdJob *job)
{
    if (scenario->filter)
        return has_two_picked(scenario)
                   ? crd_equity_by_sweep(scenario, holdings, false, cache ? &cache->duels : NULL,
                                         counts, job)
                   : count_by_pairs(scenario, holdings, cache, counts, job);

    if (!crd_equity_by_classes(scenario, holdings, cache ? &cache->matchups : NULL, counts, job))
        return false;
    const double ways = ways_to_deal_a_board(scenario);
    for (int seat = 0; seat < CRD_N_SEATS; seat++) {
        for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
            CrdShowdown *own = &counts->by_combo[seat][combo];
            *own = (CrdShowdown){own->wins * ways, own->ties * ways, own->deals * ways};
        }
    }
    return true;
}

/* The tables give the figures by combo, which leaves the boards to be swept for one seat only. */
static bool count_cards_before_flop(const CrdScenario *scenario,
                                    const CrdRange holdings[static CRD_N_SEATS],
                                    CrdEquityCache *cache, CrdEquityCounts *counts, CrdJob *job)
{
    const CrdJobPhase whole = crd_job_phase(job);
    const bool done = crd_job_enter(job, whole, 0, 0.2) &&
                      count_before_flop(scenario, holdings, cache, counts, job) &&
                      crd_job_enter(job, whole, 0.2, 1) &&
                      crd_count_showdowns(scenario, holdings, CRD_FIGURES_BY_CARD, counts, job);
    crd_job_leave(job, whole);
    return done;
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
    bool done = false;
    if (crd_count_bits(scenario->board) >= CRD_FLOP)
        done = crd_equity_by_sweep(scenario, holdings, by_card, cache ? &cache->duels : NULL,
                                   counts, job);
    else if (by_card)
        done = count_cards_before_flop(scenario, holdings, cache, counts, job);
    else
        done = count_before_flop(scenario, holdings, cache, counts, job);
    if (!done)
        return NULL;

    for (int seat = 0; seat < CRD_N_SEATS; seat++) {
        for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
            crd_showdown_add(&counts->total[seat], counts->by_combo[seat][combo]);
        }
    }
    return g_steal_pointer(&counts);
}
