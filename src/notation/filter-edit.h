/* Pointing writes text: the filter that a click on a bar or a cell asks for. What was typed about
 * other dimensions stays as it was typed. */
#pragma once

#include "core/scenario.h"

/* The values that the filter picks out with tests on this dimension alone; none if it has no such
 * test at its top level. */
CrdValueSet crd_filter_chosen_values(const CrdScenario *scenario, CrdDimension dimension);

/* Adds the value to the chosen ones, or takes it out. */
char *crd_filter_text_toggling(const CrdScenario *scenario, CrdDimension dimension, int value);

/* Chooses exactly the cell's values, in the dimensions that it has. */
char *crd_filter_text_choosing(const CrdScenario *scenario, const CrdCell *cell);

/* Writes `replacement` wherever the filter has the word. */
char *crd_filter_text_replacing(const CrdFilter *filter, CrdFilterWord word,
                                const char *replacement);
