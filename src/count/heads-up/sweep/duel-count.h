/* Two picked cards against every other combo, a class of boards at a time. */
#pragma once

#include "count/equity.h"

/* Each combo's own showdowns against `picked`, at weight 1. The figures of a combo that holds a
 * known card mean nothing. False when the job is stopped. */
bool crd_count_duels(const CrdScenario *scenario, CrdCardSet picked,
                     CrdShowdown by_combo[static CRD_N_COMBOS], CrdJob *job);
