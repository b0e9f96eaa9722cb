/* The range grid, while bars of the Hits page are selected or pointed at. */
#pragma once

#include "pages/hits/hit-selection.h"

/* Lights the part of each cell that is in the set, and has the grid count those combos. */
void crd_hits_light_grid(CrdReport *report, CrdHitSet set);
