/* The charts of the Hits page, and its table. */
#pragma once

#include "hit-selection.h"

CrdChart *crd_hits_chart_new(const CrdReport *report, CrdHitGroup group, bool later);

/* Fills each cell of the report's grid by how much of it is in the set. */
void crd_hits_light_grid(CrdReport *report, CrdHitSet set);

CrdTable *crd_hits_table(const CrdHitCounts *counts, CrdDeck deck, CrdHitGroup group,
                         CrdHitBars details);
