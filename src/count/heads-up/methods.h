/* Two seats to showdown, exactly, by the cheapest method that supports the question. */
#pragma once

#include "count/heads-up/heads-up.h"

/* The filter applies on the scenario's street, and the rest of the board is then dealt as a set.
 * `cache` may be NULL. NULL when the job is stopped. */
CrdEquityCounts *crd_count_heads_up(const CrdScenario *scenario, bool by_card,
                                    CrdEquityCache *cache, CrdJob *job);

/* What the model of the cost expects of that call. */
double crd_heads_up_seconds(const CrdScenario *scenario, bool by_card, const CrdEquityCache *cache);

typedef enum { CRD_FIGURES_BY_COMBO = 1 << 0, CRD_FIGURES_BY_CARD = 1 << 1 } CrdEquityFigures;

typedef struct {
    const char *name;
    CrdEquityFigures figures;
    int fewest_known; /* board cards */
    int most_known;
    bool takes_filter;
    bool needs_picked_hand;
    double seconds; /* roughly, on two cores, for the widest question that it supports */
    /* It has one of these two: */
    const CrdTableKind *table;
    bool (*count)(const CrdScenario *scenario, CrdEquityCounts *counts, CrdJob *job);
} CrdEquityMethod;

/* The list ends with one that has no name. */
extern const CrdEquityMethod crd_equity_methods[];
bool crd_equity_method_supports(const CrdEquityMethod *method, const CrdScenario *scenario);
/* Adds the method's figures to `counts`, but for the totals. False when the job is stopped. */
bool crd_equity_method_count(const CrdEquityMethod *method, const CrdScenario *scenario,
                             bool by_card, CrdEquityCache *cache, CrdEquityCounts *counts,
                             CrdJob *job);
