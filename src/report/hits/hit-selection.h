/* The selected bars of the Hits page, and the range that they leave. */
#pragma once

#include "hit-bars.h"
#include "report.h"

/* Ends the key of a mark to mean that bar and the better ones. */
#define CRD_OR_BETTER "+"

typedef struct {
    const CrdHitCounts *counts;
    CrdHitBars bars;
} CrdHitSet;

/* Of the later street if asked for and counted, and otherwise of the scenario's. */
const CrdHitCounts *crd_report_hits(const CrdReport *report, bool later);

CrdHitSet crd_hits_selected(const CrdReport *report);
/* No bars unless the mark is one. */
CrdHitSet crd_hits_of_mark(const CrdReport *report, const CrdMarkId *mark);

/* Each combo's weight in the range, times the share of its deals that are in the set. */
void crd_hits_narrow(const CrdReport *report, CrdHitSet set, CrdRange *range);

/* Selects the bar, or drops it. False for a mark that is no bar. */
bool crd_hits_press(CrdView *view, CrdDeck deck, const CrdMarkId *mark);
