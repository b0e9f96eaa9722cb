/* Draws independent deals, and adds them up as the general count would add up all of them. */
#pragma once

#include "count/estimate/dealer.h"
#include "count/estimate/rounds.h"
#include "count/general/deal-sums.h"

/* For a question with no showdown. NULL when the job is stopped. */
CrdDealSums *crd_estimate_deals(const CrdDealer *dealer, CrdEstimateRun *run);

/* For a question by rows of boards: the widest margin of the figures that will be made of them. */
typedef struct {
    double (*widest)(const CrdSeatSums *by_row, const void *data);
    const void *data;
} CrdRowMargin;

/* It goes on until that margin is within the run's. */
CrdDealSums *crd_estimate_rows(const CrdDealer *dealer, const CrdRowMargin *held,
                               CrdEstimateRun *run);
