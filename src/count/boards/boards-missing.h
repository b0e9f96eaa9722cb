/* How many matching boards each combo of one player fits. It does not depend on any range. */
#pragma once

#include "core/scenario.h"
#include "count/job.h"

typedef struct {
    double by_combo[CRD_N_COMBOS];
} CrdBoardsMissing;

/* NULL when the job is stopped. */
CrdBoardsMissing *crd_count_boards_missing(const CrdScenario *scenario, CrdSeat seat, CrdJob *job);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CrdBoardsMissing, g_atomic_rc_box_release)
