/* What the counts of a lesson's step are taken under. */
#pragma once

#include "count/job.h"
#include "count/memo.h"
#include "question/view.h"

#include <gmp.h>

typedef struct {
    const CrdScenario *scenario;
    CrdSeat player;
    CrdMemo *memo;
    CrdJob *job;         /* may be NULL */
    const CrdView *view; /* whose marks can be counted; NULL if there is none */
} CrdCountSetting;
