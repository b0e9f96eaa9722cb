/* One chart on screen: its picture, and a widget over each of its marks.
 *
 * Signal: "shown", when it has been given a chart. */
#pragma once

#include "app/chart/mark-widget.h"
#include "charts/painter.h"
#include "report/report.h"

#define CRD_TYPE_CHART_VIEW (crd_chart_view_get_type())
G_DECLARE_FINAL_TYPE(CrdChartView, crd_chart_view, CRD, CHART_VIEW, GtkWidget)

/* The room that the buttons take at the end of the title, in canvas units. */
enum { CRD_CHART_BUTTONS_WIDTH = 50 };

/* `chart` belongs to `report`. A frame with a title inset gets buttons. */
void crd_chart_view_show(CrdChartView *self, CrdReport *report, const CrdChart *chart,
                         CrdFrame frame);
/* Draws at its present size ahead of the frame, to use the time while the worker counts. */
void crd_chart_view_draw_ahead(CrdChartView *self);
const CrdReport *crd_chart_view_get_report(CrdChartView *self);
const CrdChart *crd_chart_view_get_chart(CrdChartView *self);
bool crd_chart_view_is_paintable(CrdChartView *self);

/* Widget pixels to a canvas unit. Takes effect at the next allocation. */
void crd_chart_view_set_zoom(CrdChartView *self, double zoom, bool staged);
/* In a presentation, the size in device pixels of the smallest text or dot that it drew. */
double crd_chart_view_get_smallest(CrdChartView *self);

/* These are NULL where there is no such mark. */
CrdMarkWidget *crd_chart_view_find_mark(CrdChartView *self, const char *key);
CrdMarkWidget *crd_chart_view_mark_at(CrdChartView *self, double x, double y);
/* Of CrdInkedText, in device pixels. They last until the next drawing. */
const GArray *crd_chart_view_get_texts(CrdChartView *self);
/* The title, label or note that is drawn there, or NULL. It lasts until the next drawing. */
const char *crd_chart_view_text_at(CrdChartView *self, double x, double y);
