/* Draws independent deals, and adds them up as the general count would add up all of them. */
#pragma once

#include "count/estimate/dealer.h"
#include "count/estimate/rounds.h"
#include "count/general/deal-sums.h"

/* For a question with no showdown. NULL when the job is stopped. */
CrdDealSums *crd_estimate_deals(const CrdDealer *dealer, CrdEstimateRun *run);
