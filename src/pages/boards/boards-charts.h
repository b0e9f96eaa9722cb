/* The charts of the Boards page. */
#pragma once

#include "pages/boards/boards-counts.h"

#define CRD_CHART_THREE_WAY "three-way"

/* However many histograms the page shows, they end before this strip. */
enum { CRD_STRIP_AFTER_HISTOGRAMS = CRD_N_DIMENSIONS };

CrdChart *crd_histogram_new(const CrdReport *report, CrdDimension dimension);
CrdChart *crd_three_way_new(const CrdReport *report);

/* Any chart of exact counts, whether or not the view shows it. NULL for another name. */
CrdChart *crd_boards_chart_named(const CrdReport *report, const char *id);
