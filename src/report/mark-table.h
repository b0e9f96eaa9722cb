#pragma once

#include "report/chart.h"

/* A chart as a table of texts for people: a row for each mark, with its name, and each detail under
 * its label. So it is in the user's language and digits, and it hides what the chart hides. */
CrdTable *crd_mark_table_new(const CrdChart *chart);
