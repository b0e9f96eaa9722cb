/* The page's charts, and a panel that a page may add as a second child: beside them, or under them
 * in a narrow window. A presentation has no panel. */
#pragma once

#include "report/chart.h"

#include <gtk/gtk.h>

#define CRD_TYPE_PAGE_SPLIT (crd_page_split_get_type())
G_DECLARE_FINAL_TYPE(CrdPageSplit, crd_page_split, CRD, PAGE_SPLIT, GtkWidget)

/* A comparison needs the page's width. */
static inline bool crd_chart_is_in_panel(const CrdChart *chart)
{
    return chart->beside_page && !chart->alone && !chart->compared && !chart->pinned_only;
}
