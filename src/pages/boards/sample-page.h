/* Deal: the mode of the Boards page that sets a random sample beside the exact counts. */
#pragma once

#include "pages/boards/boards-counts.h"

#define CRD_CHART_DEALT "dealt"

/* After the page's other counts. It does nothing outside Deal. */
void crd_sample_count(CrdReport *report, CrdMemo *memo, CrdJob *job);
/* After the page's headline and histograms: turns them to the sample, and adds its own charts. */
void crd_sample_compose(CrdReport *report);
