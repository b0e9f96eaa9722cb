/* What the counts of a lesson's step are taken under. */
#pragma once

#include "count/job.h"
#include "count/memo.h"

#include <gmp.h>

typedef struct {
    const CrdScenario *scenario;
    CrdSeat player;
    CrdMemo *memo;
    CrdJob *job; /* may be NULL */
} CrdCountSetting;
