/* An empty widget that lies over one drawn mark, so that the mark can take the focus and has a name
 * for screen readers. Activating it activates "win.activate-mark". */
#pragma once

#include "question/view.h"
#include "report/chart.h"

#include <gtk/gtk.h>

#define CRD_TYPE_MARK_WIDGET (crd_mark_widget_get_type())
G_DECLARE_FINAL_TYPE(CrdMarkWidget, crd_mark_widget, CRD, MARK_WIDGET, GtkWidget)

/* The mark must last until another is set, or the widget loses its parent. */
void crd_mark_widget_set_mark(CrdMarkWidget *self, const CrdChart *chart, const CrdMark *mark);
/* Costs nothing if it is there already, as most of a page's hundreds are. */
void crd_mark_widget_place(CrdMarkWidget *self, const GtkAllocation *place);
const CrdMarkId *crd_mark_widget_get_id(CrdMarkWidget *self);
/* NULL once it has lost its parent. */
const CrdMark *crd_mark_widget_get_mark(CrdMarkWidget *self);
/* The first call for a mark words it, and gives the widget its accessible name. */
const char *crd_mark_widget_get_description(CrdMarkWidget *self);
/* What its poker words mean; NULL if it has none. */
const char *crd_mark_widget_get_explanation(CrdMarkWidget *self);
