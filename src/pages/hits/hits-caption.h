/* What stands above the charts of the Hits page. */
#pragma once

#include "pages/hits/hit-selection.h"

/* The hands that a headline counts. */
typedef struct {
    CrdHitSet set;
    const char *name; /* "top pair or better" */
} CrdNamedHits;

/* The hands of the group that players ask about first. */
CrdNamedHits crd_hits_usual(const CrdHitCounts *counts, CrdHitGroup group, CrdDeck deck);

/* `whole` is NULL for figures that leave the other ranges out. */
char *crd_hits_question(const CrdReport *report, const CrdScenario *scenario,
                        const CrdDealsByOutcome *whole);

/* `scenario` is the one that the hits were counted in. */
CrdCaption crd_hits_caption(CrdReport *report, const CrdScenario *scenario, CrdNamedHits hits);
