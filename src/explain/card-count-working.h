/* The working for boards that are chosen by how many cards they have of one set. */
#pragma once

#include "explain/working.h"

/* NULL unless the scenario's filter looks at no more than that, and some board passes it. `boards`
 * are the engine's counts. */
CrdWorking *crd_card_count_working(const CrdScenario *scenario, CrdTally boards);
