/* Says why a count of deals has no answer. */
#pragma once

#include "core/scenario.h"
#include "count/precision.h"

/* For a count that found no deal, or whose verdict is not an answer. It dealt in `seats`, and a
 * board of `board_size` cards (0 for none). Names the seats and cards at fault. NULL if the only
 * cause is a filter that no board passes, which is an answer and not a fault. */
char *crd_explain_no_deal(const CrdScenario *scenario, CrdSeatSet seats, int board_size,
                          const CrdProvenance *provenance);

/* "3 seconds", "4 hours" */
char *crd_duration_in_words(double seconds);
