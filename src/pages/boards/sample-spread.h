/* Repeated samples of one size: a histogram of their shares, beside the binomial distribution. */
#pragma once

#include "pages/boards/sample-share.h"

CrdChart *crd_spread_chart_new(const CrdReport *report);
