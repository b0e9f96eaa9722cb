/* The general count, which is right for any table: every class of boards, and every seating on it.
 */
#pragma once

#include "count/general/deal-sums.h"
#include "count/job.h"

/* NULL when the job is stopped. */
CrdDealSums *crd_count_exactly(const CrdLineup *lineup, CrdJob *job);
