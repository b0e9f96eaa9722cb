/* Deal: the mode of the Boards page that sets a random sample beside the exact counts. */
#pragma once

#include "report/report.h"

#define CRD_CHART_DEALT "dealt"
#define CRD_CHART_RUNNING "running"

/* False too while the page lists a bar's boards or the ranges' changes, which are exact. */
bool crd_view_shows_sample(const CrdView *view);

bool crd_read_sample_size(const char *text, int64_t *size, GError **error);
bool crd_read_seed(const char *text, uint32_t *seed, GError **error);

/* After the exact counts: deals the sample, if the view shows one. */
void crd_sample_count(CrdReport *report, CrdMemo *memo, CrdJob *job);
/* After the page's headline and histograms: turns them to the sample, and adds its own charts. */
void crd_sample_compose(CrdReport *report);

/* The counts that the sample is drawn from. */
static inline const CrdBoardCounts *crd_sample_population(const CrdReport *report)
{
    return report->deals ? report->deals : report->boards;
}
