/* Makes the CrdHitsPageCounts of a report. */
#pragma once

#include "report/report.h"

void crd_hits_count(CrdReport *report, CrdMemo *memo, CrdJob *job);
void crd_hits_free_counts(void *data);
