/* What a board weighs in deals: the weight of the holdings, or pairs of holdings, that fit around
 * it. It is exactly 0 when none fits, and a whole number when every weight is 0 or 1. */
#pragma once

#include "core/scenario.h"
#include "count/boards/board-catalog.h"

/* A part for each tier of one range with each of the other. Nearly every range has one tier. */
typedef GPtrArray CrdWeigher;

/* For two seats. The opponent is always dealt a holding, and you are when you have a range. The
 * boards to weigh must be ones that the scenario allows. */
CrdWeigher *crd_weigher_new(const CrdScenario *scenario);

/* Writes the weight of each of `suitings`, and may write nonsense for the rest. It keeps partial
 * sums in the weigher, so it is for one thread, and is quickest on groups in the catalog's order.
 */
void crd_weigh_group(CrdWeigher *weigher, const CrdBoardGroup *group, const CrdSuitings *suitings,
                     double weights[static CRD_N_SUITINGS]);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdWeigher, g_ptr_array_unref)
