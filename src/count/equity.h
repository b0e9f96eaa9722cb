/* Two players to showdown, exactly. */
#pragma once

#include "core/scenario.h"
#include "count/job.h"

/* Deals, each weighing the product of its two combos' weights. */
typedef struct {
    double wins;
    double ties;
    double deals;
} CrdShowdown;

typedef struct {
    CrdShowdown total[CRD_MAX_SEATS];
    CrdShowdown by_combo[CRD_MAX_SEATS]
                        [CRD_N_COMBOS]; /* each seat's own wins, with each of its combos */
    /* Yours, in the deals where the card is among the next ones dealt: those that complete the
     * street, or the later ones when the street is complete. Only if it was asked for. */
    CrdShowdown by_card[CRD_N_CARDS];
} CrdEquityCounts;

/* Keeps what a repaint leaves unchanged, from one count to the next on one thread. */
typedef struct CrdEquityCache CrdEquityCache;
CrdEquityCache *crd_equity_cache_new(void);
void crd_equity_cache_free(CrdEquityCache *cache);

/* The filter applies on the scenario's street, and the rest of the board is then dealt as a set.
 * `cache` may be NULL. NULL when the job is stopped. */
CrdEquityCounts *crd_count_equity(const CrdScenario *scenario, bool by_card, CrdEquityCache *cache,
                                  CrdJob *job);

static inline double crd_showdown_points(CrdShowdown showdown)
{
    return showdown.wins + showdown.ties / 2;
}

static inline void crd_showdown_add(CrdShowdown *sum, CrdShowdown part)
{
    sum->wins += part.wins;
    sum->ties += part.ties;
    sum->deals += part.deals;
}

static inline CrdShowdown crd_showdown_times(CrdShowdown showdown, double times)
{
    return (CrdShowdown){showdown.wins * times, showdown.ties * times, showdown.deals * times};
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdEquityCounts, g_atomic_rc_box_release)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdEquityCache, crd_equity_cache_free)
