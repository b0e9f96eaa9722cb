/* A report's charts, laid out as an exported page would be. */
#pragma once

#include "app/model/model.h"

#include <gtk/gtk.h>

#define CRD_TYPE_PAGE_VIEW (crd_page_view_get_type())
G_DECLARE_FINAL_TYPE(CrdPageView, crd_page_view, CRD, PAGE_VIEW, GtkWidget)

void crd_page_view_show(CrdPageView *self, CrdModel *model);

/* A fitted page is a presentation's: in large type, with only the charts that have room. */
void crd_page_view_set_fitted(CrdPageView *self, bool fitted);
/* Turns to the charts that a presentation has had no room for, and then back to the first. */
GAction *crd_page_view_get_more_charts(CrdPageView *self);
