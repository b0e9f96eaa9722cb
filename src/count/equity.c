/* Chooses how to count, and keeps what the next count can use. */
#include "count/equity.h"

#include "core/binomial.h"
#include "count/heads-up/classes/matchups.h"
#include "count/heads-up/pairs/pair-table.h"
#include "count/heads-up/runouts/runout-table.h"
#include "count/heads-up/sweep/picked-cards.h"
#include "count/heads-up/sweep/showdown-count.h"

typedef struct {
    bool is_counted;
    bool has_cards; /* the cache's `by_card` goes with it */
    CrdRange opposing;
    CrdFacing facing;
} Seat;

struct CrdEquityCache {
    CrdScenario known; /* what the rest was made for; it has no ranges */
    bool is_for_one_count;
    /* At most one of these four tables: */
    CrdMatchups *matchups;
    CrdDuels *duels;
    CrdPairTable *pairs;
    CrdRunoutTable *runouts;
    Seat seats[CRD_MAX_SEATS];
    CrdFacing *by_card; /* yours, for each next card */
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
    g_clear_pointer(&cache->runouts, crd_runout_table_free);
    for (int seat = 0; seat < CRD_MAX_SEATS; seat++)
        cache->seats[seat].is_counted = false;
}

void crd_equity_cache_free(CrdEquityCache *cache)
{
    cache_clear(cache);
    g_free(cache->by_card);
    g_free(cache);
}

static void cache_turn_to(CrdEquityCache *cache, const CrdScenario *scenario)
{
    const CrdScenario known = crd_scenario_without_ranges(scenario);
    if (!crd_scenario_counts_alike(&known, &cache->known)) {
        cache_clear(cache);
        cache->known = crd_scenario_copy(&known);
    }
}

/* A table that is kept serves any ranges. False when the job is stopped. */
static bool make_table(CrdEquityCache *cache, const CrdRange holdings[static CRD_MAX_SEATS],
                       CrdJob *job)
{
    const CrdScenario *known = &cache->known;
    if (cache->matchups || cache->pairs || cache->runouts)
        return true;
    if (crd_count_bits(known->board.cards) >= CRD_FLOP) {
        cache->runouts = crd_runout_table_new(known);
        return true;
    }
    CrdRange live[CRD_MAX_SEATS];
    for (int seat = 0; seat < CRD_MAX_SEATS; seat++)
        crd_scenario_holdings(known, seat, &live[seat]);
    const CrdRange *ranges = cache->is_for_one_count ? holdings : live;
    if (known->filter)
        cache->pairs = crd_pair_table_new(known, ranges, job);
    else
        cache->matchups = crd_matchups_new(known, ranges, job);
    return cache->pairs || cache->matchups;
}

static bool face(CrdEquityCache *cache, CrdSeat seat, const CrdRange *opposing, bool by_card,
                 CrdJob *job)
{
    Seat *kept = &cache->seats[seat];
    if (kept->is_counted && (kept->has_cards || !by_card) &&
        crd_range_equal(&kept->opposing, opposing))
        return true;
    if (by_card && !cache->by_card)
        cache->by_card = g_new(CrdFacing, CRD_N_CARDS);
    /* A repaint is short, and leaves the other cores to the window. */
    const bool is_first = !kept->is_counted;
    kept->opposing = *opposing;
    kept->has_cards = by_card;
    kept->is_counted = true;
    if (cache->runouts)
        kept->is_counted = crd_runout_table_face(
            cache->runouts,
            &(CrdRunoutCount){opposing, &kept->facing, by_card ? cache->by_card : NULL, is_first},
            job);
    else if (cache->pairs)
        crd_pair_table_face(cache->pairs, opposing, &kept->facing);
    else
        crd_matchups_face(cache->matchups, seat, opposing, &kept->facing);
    return kept->is_counted;
}

/* A five-card board is dealt once for each way to choose which of its new cards complete the
 * street. */
static double ways_to_deal_a_board(const CrdScenario *scenario)
{
    const int n_known = crd_count_bits(scenario->board.cards);
    return (double)crd_binomial(CRD_BOARD_CARDS - n_known, (int)scenario->street - n_known);
}

static CrdShowdown weigh(const CrdFacing *facing, const CrdRange *range)
{
    CrdShowdown sum = {0};
    for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
        if (range->weights[combo] > 0)
            crd_showdown_add(&sum,
                             crd_showdown_times(facing->by_combo[combo], range->weights[combo]));
    }
    return sum;
}

/* Only a known flop or turn has figures by card this way. */
static bool count_by_table(CrdEquityCache *cache, const CrdRange holdings[static CRD_MAX_SEATS],
                           bool by_card, CrdEquityCounts *counts, CrdJob *job)
{
    const CrdJobPhase whole = crd_job_phase(job);
    const double table_share = crd_count_bits(cache->known.board.cards) < CRD_FLOP ? 0.98 : 0.1;
    const double halfway = (1 + table_share) / 2;
    const bool done = crd_job_enter(job, whole, 0, table_share) &&
                      make_table(cache, holdings, job) &&
                      crd_job_enter(job, whole, table_share, halfway) &&
                      face(cache, CRD_YOU, &holdings[CRD_OPPONENT], by_card, job) &&
                      crd_job_enter(job, whole, halfway, 1) &&
                      face(cache, CRD_OPPONENT, &holdings[CRD_YOU], false, job);
    crd_job_leave(job, whole);
    if (!done)
        return false;

    const double ways = cache->matchups ? ways_to_deal_a_board(&cache->known) : 1;
    for (int seat = 0; seat < CRD_MAX_SEATS; seat++) {
        for (int combo = 0; combo < CRD_N_COMBOS; combo++)
            counts->by_combo[seat][combo] = crd_showdown_times(
                cache->seats[seat].facing.by_combo[combo], holdings[seat].weights[combo] * ways);
    }
    for (int card = 0; by_card && card < CRD_N_CARDS; card++)
        counts->by_card[card] = weigh(&cache->by_card[card], &holdings[CRD_YOU]);
    return true;
}

static bool has_two_picked(const CrdScenario *scenario)
{
    return crd_player_has_both_cards(&scenario->players[CRD_YOU]) ||
           crd_player_has_both_cards(&scenario->players[CRD_OPPONENT]);
}

static bool count_before_flop(CrdEquityCache *cache, const CrdRange holdings[static CRD_MAX_SEATS],
                              CrdEquityCounts *counts, CrdJob *job)
{
    return cache->known.filter && has_two_picked(&cache->known)
               ? crd_equity_of_picked(&cache->known, holdings, &cache->duels, counts, job)
               : count_by_table(cache, holdings, false, counts, job);
}

/* The tables give the figures by combo, which leaves the boards to be swept for one seat only. */
static bool count_cards_before_flop(CrdEquityCache *cache,
                                    const CrdRange holdings[static CRD_MAX_SEATS],
                                    CrdEquityCounts *counts, CrdJob *job)
{
    const CrdJobPhase whole = crd_job_phase(job);
    const bool done =
        crd_job_enter(job, whole, 0, 0.2) && count_before_flop(cache, holdings, counts, job) &&
        crd_job_enter(job, whole, 0.2, 1) &&
        crd_count_showdowns(&cache->known, holdings, CRD_FIGURES_BY_CARD, counts, job);
    crd_job_leave(job, whole);
    return done;
}

static CrdEquityCounts *count_with(CrdEquityCache *cache, const CrdScenario *scenario, bool by_card,
                                   CrdJob *job)
{
    CrdRange holdings[CRD_MAX_SEATS];
    for (int seat = 0; seat < CRD_MAX_SEATS; seat++)
        crd_scenario_holdings(scenario, seat, &holdings[seat]);
    cache_turn_to(cache, scenario);

    g_autoptr(CrdEquityCounts) counts = g_atomic_rc_box_new0(CrdEquityCounts);
    const int n_known = crd_count_bits(scenario->board.cards);
    bool done = false;
    if (n_known == CRD_RIVER)
        done = crd_count_showdowns(scenario, holdings, CRD_FIGURES_BY_COMBO, counts, job);
    else if (n_known >= CRD_FLOP)
        done = count_by_table(cache, holdings, by_card, counts, job);
    else if (by_card)
        done = count_cards_before_flop(cache, holdings, counts, job);
    else
        done = count_before_flop(cache, holdings, counts, job);
    if (!done)
        return NULL;

    for (int seat = 0; seat < CRD_MAX_SEATS; seat++) {
        for (int combo = 0; combo < CRD_N_COMBOS; combo++) {
            crd_showdown_add(&counts->total[seat], counts->by_combo[seat][combo]);
        }
    }
    return g_steal_pointer(&counts);
}

CrdEquityCounts *crd_count_equity(const CrdScenario *scenario, bool by_card, CrdEquityCache *cache,
                                  CrdJob *job)
{
    if (cache)
        return count_with(cache, scenario, by_card, job);
    g_autoptr(CrdEquityCache) passing = crd_equity_cache_new();
    passing->is_for_one_count = true;
    return count_with(passing, scenario, by_card, job);
}
