/* A drop-down that chooses one of a report's charts. */
#pragma once

#include "report/report.h"

#include <gtk/gtk.h>

/* Lists the report's charts and the range grid, and selects `wanted` or else the first entry.
 * `page` is the title of a first entry for the whole page, or NULL. The report may be NULL.
 * `*ids`, NULL at first, is replaced by the entries' CrdChartIds. */
void crd_chart_choice_fill(GtkDropDown *choice, GArray **ids, const CrdReport *report,
                           const char *page, const char *wanted);
/* Empty for the page. */
CrdChartId crd_chart_choice_get(GtkDropDown *choice, const GArray *ids);
