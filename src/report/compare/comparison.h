/* Compare: a report of the present scenario whose figures stand beside a pinned scenario's. Both
 * are composed with the same view, and merged by chart id and mark key. */
#pragma once

#include "report/report.h"

/* Whether the seat in view is one that the pinned table does not have. */
static inline bool crd_pinned_lacks_seat(const CrdScenario *pinned, const CrdView *view)
{
    return (int)view->question.player >= pinned->n_seats;
}

/* Merges the charts of the report's pinned side into its own. */
void crd_report_compare(CrdReport *report);

/* The pinned scenario's chart that one of the report's is compared with; NULL if it has none. */
const CrdChart *crd_pinned_chart(const CrdReport *report, const CrdChart *chart);
