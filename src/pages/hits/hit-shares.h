/* The figures of the Hits page: of whole deals where it has those, and else of the range alone. */
#pragma once

#include "pages/hits/hit-selection.h"
#include "report/deal-report.h"

/* The whole deals that stand in for the counts, or NULL. */
const CrdDealsByOutcome *crd_whole_hits(const CrdReport *report, const CrdHitCounts *counts);
CrdDealsCounted crd_whole_hits_counted(const CrdReport *report, const CrdDealsByOutcome *whole);

/* Whether any of the seat's figures is an estimate. */
bool crd_hits_have_estimates(const CrdReport *report);

/* The deals that bars take their shares of: all of them, or those of one type. */
typedef struct {
    const CrdHitCounts *counts;
    const CrdDealsByOutcome *whole; /* may be NULL */
    double *of_type;                /* by outcome; NULL for all the deals */
    double type_total;
    CrdSum whole_total;
} CrdHitPopulation;

CrdHitPopulation crd_hit_population(const CrdReport *report, const CrdHitCounts *counts);
CrdHitPopulation crd_hit_population_of_type(const CrdReport *report, const CrdHitCounts *counts,
                                            CrdType type);
void crd_hit_population_clear(CrdHitPopulation *population);

CrdShare crd_hit_share(const CrdHitPopulation *population, CrdHitBars bars, GStringChunk *store);
/* The same, but an estimate too is sure of what the range alone never makes, or always does. */
CrdShare crd_hit_share_to_show(const CrdHitPopulation *population, CrdHitBars bars,
                               GStringChunk *store);

/* False only if it is certain that no deal passes. */
bool crd_hit_set_can_happen(const CrdReport *report, CrdHitSet set);

/* The set must have whole deals. */
CrdWorking *crd_whole_hits_working(const CrdReport *report, CrdHitSet set, const char *subject);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CrdHitPopulation, crd_hit_population_clear)
