/* Compare: a report of the present scenario whose figures stand beside a pinned scenario's. Both
 * are composed with the same view, and merged by chart id and mark key. */
#pragma once

#include "report/report.h"

/* Each side has its own memo, so that an edit of one counts nothing again for the other. */
typedef struct {
    const CrdScenario *scenario;
    CrdMemo *memo;
} CrdSide;

/* With no pinned scenario it is the plain report. NULL when the job is stopped. */
CrdReport *crd_report_new_compared(CrdSide present, CrdSide pinned, const CrdView *view,
                                   CrdJob *job);
/* The range grid alone. `pinned` may be NULL. */
CrdReport *crd_report_new_compared_grid(const CrdScenario *present, const CrdScenario *pinned,
                                        const CrdView *view);

/* The pinned scenario's chart that one of the report's is compared with; NULL if it has none. */
const CrdChart *crd_pinned_chart(const CrdReport *report, const CrdChart *chart);
