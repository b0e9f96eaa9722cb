/* From a scenario and a view to a report. */
#pragma once

#include "report/report.h"

/* Counts, and puts the counts into words and marks. NULL when the job is stopped. */
CrdReport *crd_report_new(const CrdScenario *scenario, const CrdView *view, CrdJob *job);
CrdReport *crd_report_new_remembering(const CrdScenario *scenario, const CrdView *view,
                                      CrdMemo *memo, CrdJob *job);

/* The same in two steps, so that a comparison can come between them. A draft has every chart of the
 * page, with nothing explained, concealed or put into words. `present` is NULL except for a pinned
 * scenario. */
CrdReport *crd_report_draft(const CrdScenario *scenario, const CrdView *view,
                            const CrdReport *present, CrdMemo *memo, CrdJob *job);
/* Of the range grid alone. It looks at no board, so it needs no worker. */
CrdReport *crd_report_draft_grid(const CrdScenario *scenario, const CrdView *view);
void crd_report_finish(CrdReport *draft);
/* The last step of that: hides what the view hides, and words the figures that will be drawn. */
void crd_report_word(CrdReport *draft);
