/* The report's example deal, drawn as cards beside the headline. */
#pragma once

#include "report/report.h"

#include <gtk/gtk.h>

#define CRD_TYPE_EXAMPLE_VIEW (crd_example_view_get_type())
G_DECLARE_FINAL_TYPE(CrdExampleView, crd_example_view, CRD, EXAMPLE_VIEW, GtkWidget)

/* Blank for a report that has no example. */
void crd_example_view_show(CrdExampleView *self, CrdReport *report);
