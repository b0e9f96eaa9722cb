/* One share of a sample, followed as the sample grows. */
#pragma once

#include "pages/boards/boards-counts.h"

#define CRD_CHART_RUNNING "running"

/* The share of matches; without a filter, that of one bar. */
typedef struct {
    bool of_matches;
    CrdDimension dimension;
    int value;
    double exact;
} CrdFollowedShare;

typedef struct {
    double low;
    double high;
} CrdInterval;

/* The bar is the selected one, or else the first histogram's that is nearest to a half. */
CrdFollowedShare crd_followed_share(const CrdReport *report);

/* Where 95% of the samples of this size have their share, by the normal approximation. */
CrdInterval crd_share_band(double exact, double size);

CrdChart *crd_running_chart_new(const CrdReport *report);
