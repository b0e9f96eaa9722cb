/* From a scenario and a view to a report: count, make marks, compare, explain, conceal, and word.
 */
#pragma once

#include "report/report.h"

/* Each side has its own memo, so that an edit of one counts nothing again for the other. */
typedef struct {
    const CrdScenario *scenario;
    CrdMemo *memo;
} CrdSide;

/* NULL when the job is stopped. With no pinned scenario nothing is compared. */
CrdReport *crd_report_new_compared(CrdSide present, CrdSide pinned, const CrdView *view,
                                   CrdJob *job);
CrdReport *crd_report_new(const CrdScenario *scenario, const CrdView *view, CrdJob *job);
/* The range grid alone. It looks at no board, so it needs no worker. `pinned` may be NULL. */
CrdReport *crd_report_new_compared_grid(const CrdScenario *present, const CrdScenario *pinned,
                                        const CrdView *view);
