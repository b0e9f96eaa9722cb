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

CrdHitGroup crd_hits_leading_group(const CrdReport *report);
/* Those of the page's headline: the selected ones, or else the usual. */
CrdNamedHits crd_hits_leading(const CrdReport *report);

/* The bars in words, and where two seats are on show, that they are the owner's. */
char *crd_hits_name(const CrdReport *report, const CrdReport *owner, CrdHitBars bars);

/* `whole` is NULL for figures that leave the other ranges out. */
char *crd_hits_question(const CrdReport *report, const CrdScenario *scenario,
                        const CrdDealsByOutcome *whole);

/* `scenario` is the one that the hits were counted in. */
CrdCaption crd_hits_caption(CrdReport *report, const CrdScenario *scenario, CrdNamedHits hits);
/* That of the report's own scenario, which compares the seats if two are on show. */
CrdCaption crd_hits_headline(CrdReport *report, CrdNamedHits hits);
