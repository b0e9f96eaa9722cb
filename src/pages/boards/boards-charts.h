/* The charts of the Boards page. */
#pragma once

#include "pages/boards/boards-counts.h"

#define CRD_CHART_THREE_WAY "three-way"

/* However many histograms the page shows, they end before this band. */
enum { CRD_BAND_AFTER_HISTOGRAMS = CRD_N_DIMENSIONS };

CrdChart *crd_histogram_new(const CrdReport *report, CrdDimension dimension);
CrdChart *crd_three_way_new(const CrdReport *report);

/* The boards that a bar or a cell stands for. False for any other mark. */
bool crd_mark_cell(const CrdMarkId *mark, CrdCell *cell);
