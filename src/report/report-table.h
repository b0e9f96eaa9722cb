/* The figures of a report as a table, beside the pinned ones where it compares. */
#pragma once

#include "report/report.h"

/* The figures of one chart, or of the page when `chart` is NULL. */
CrdTable *crd_report_tabulate(const CrdReport *report, const CrdChart *chart);
/* The report whose scenario those figures are of: the pinned one, for a chart that only it has. */
const CrdReport *crd_report_behind(const CrdReport *report, const CrdChart *chart);

/* The figures of the page by keys that have passed its show_by. */
CrdTable *crd_report_tabulate_by(const CrdReport *report, const char *by);
