/* Equity between two players, from a table that serves any ranges. The table gives each combo's
 * figures *versus* the other range. A player's own weights only multiply those, so a change of one
 * range needs only the other player's counted again. */
#pragma once

#include "count/job.h"
#include "count/showdown.h"

/* The sides are CRD_YOU and CRD_OPPONENT. */
enum { CRD_N_SIDES = 2 };

static inline CrdSeat crd_other_side(CrdSeat side)
{
    return side == CRD_YOU ? CRD_OPPONENT : CRD_YOU;
}

typedef struct {
    const CrdScenario *scenario; /* for its known cards and its filter */
    CrdRange holdings[CRD_N_SIDES];
} CrdHeadsUp;

/* It borrows the scenario, which has just two seats. */
void crd_heads_up_init(CrdHeadsUp *pair, const CrdScenario *scenario);

/* Each combo at weight 1 against one range. The figures of a combo that the side cannot hold mean
 * nothing. */
typedef struct {
    CrdShowdown by_combo[CRD_N_COMBOS];
} CrdVersus;

typedef struct {
    CrdSeat side;
    const CrdRange *opposing; /* within the other side's holdings in the table */
    CrdVersus *versus;
    CrdVersus *by_card; /* NULL, or gets the same for the deals in which each card comes next */
    bool on_all_cores;
} CrdWeighing;

typedef struct {
    void *(*make)(const CrdHeadsUp *pair, CrdJob *job); /* NULL when the job is stopped */
    void (*weigh)(void *table, const CrdWeighing *weighing, CrdJob *job);
    GDestroyNotify free;
    double making; /* the part of a first count that it takes */
} CrdTableKind;

/* methods.c says what each supports. */
extern const CrdTableKind crd_duel_table, crd_pair_table, crd_picked_table, crd_runout_table;

/* Keeps what a change of range leaves as it was, from one count to the next on one thread. */
typedef struct CrdEquityCache CrdEquityCache;
CrdEquityCache *crd_equity_cache_new(void);
void crd_equity_cache_free(CrdEquityCache *cache);
bool crd_equity_cache_has(const CrdEquityCache *cache, const CrdTableKind *kind,
                          const CrdScenario *scenario);

/* Fills in the figures by combo, and by card if asked. `cache` may be NULL. False when stopped. */
bool crd_count_by_table(const CrdTableKind *kind, const CrdScenario *scenario, bool by_card,
                        CrdEquityCache *cache, CrdEquityCounts *counts, CrdJob *job);

/* Adds to the figures by card, where no table gives them. False when the job is stopped. */
bool crd_sweep_next_cards(const CrdScenario *scenario, CrdEquityCounts *counts, CrdJob *job);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdEquityCache, crd_equity_cache_free)
