/* What the window's small dialogs share. */
#pragma once

#include "window.h"

/* Puts it over the window, in the window's style, and lets Escape close it. */
void crd_dialog_attach(GtkWindow *dialog, CrdWindow *window);

/* Lists the report's charts and the range grid, and selects `wanted` or else the first entry.
 * `page` is the title of a first entry for the whole page, or NULL. The report may be NULL. */
void crd_chart_choice_fill(GtkDropDown *choice, const CrdReport *report, const char *page,
                           const char *wanted);
/* Empty for the page. */
CrdChartId crd_chart_choice_get(GtkDropDown *choice);
