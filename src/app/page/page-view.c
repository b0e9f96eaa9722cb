#include "app/page/page-view.h"

#include "app/chart/chart-input.h"
#include "app/chart/screen.h"
#include "app/compat/compat.h"
#include "app/widgets/focus.h"
#include "app/widgets/widget.h"
#include "charts/page-layout.h"

#include <math.h>

/* The page's width and the window's height at 1280×720. In a larger window the charts grow. */
enum { USUAL_WIDTH = 812, USUAL_WINDOW_HEIGHT = 720, LEAST_WIDTH = 360, FITTED_WIDTH = 640 };

struct _CrdPageView {
    GtkWidget parent_instance;
    CrdReport *report;
    bool fitted;
};

G_DEFINE_FINAL_TYPE(CrdPageView, crd_page_view, GTK_TYPE_WIDGET)

static double zoom_for(GtkWidget *widget, int width)
{
    GtkRoot *window = gtk_widget_get_root(widget);
    const int height = window ? gtk_widget_get_height(GTK_WIDGET(window)) : 0;
    const double room = MIN((double)width / USUAL_WIDTH, (double)height / USUAL_WINDOW_HEIGHT);
    return MAX(crd_screen_text_zoom(widget), floor(room * 8) / 8);
}

static double least_height(GtkWidget *widget, int width, double zoom)
{
    const CrdReport *report = CRD_PAGE_VIEW(widget)->report;
    const CrdCanvas canvas = crd_screen_canvas(widget, zoom);
    return zoom * crd_page_least_height(&canvas, report, width / zoom,
                                        crd_page_frame(report, CRD_CHART_BUTTONS_WIDTH));
}

static double fitted_zoom(GtkWidget *widget, int width, int height)
{
    const double step = 0.125;
    double zoom = floor((double)width / FITTED_WIDTH / step) * step;
    while (zoom > 0.5 && least_height(widget, width, zoom) > height)
        zoom -= step;
    return MAX(zoom, 0.5);
}

static void crd_page_view_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                  int *minimum, int *natural, int *minimum_baseline,
                                  int *natural_baseline)
{
    const CrdReport *report = CRD_PAGE_VIEW(widget)->report;
    if (orientation == GTK_ORIENTATION_HORIZONTAL) {
        *minimum = LEAST_WIDTH;
    } else if (report && for_size > 0 && !CRD_PAGE_VIEW(widget)->fitted) {
        *minimum = (int)ceil(least_height(widget, for_size, zoom_for(widget, for_size)));
    }
    *natural = *minimum;
}

/* A menu would go on pointing at the old place of its mark, or follow it off the screen. */
static void place_chart(GtkWidget *chart, const GtkAllocation *place)
{
    GtkAllocation old;
    gtk_widget_get_allocation(chart, &old);
    if (old.x != place->x || old.width != place->width || ABS(old.y - place->y) > old.height / 2)
        crd_focus_close_popover_in(chart);
    crd_widget_place(chart, place);
}

static void crd_page_view_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    const CrdReport *report = CRD_PAGE_VIEW(widget)->report;
    if (!report)
        return;
    const double zoom = CRD_PAGE_VIEW(widget)->fitted ? fitted_zoom(widget, width, height)
                                                      : zoom_for(widget, width);
    const CrdCanvas canvas = crd_screen_canvas(widget, zoom);
    g_autofree CrdRect *places = g_new0(CrdRect, report->charts->len);
    crd_page_lay_out(&canvas, report, (CrdRect){0, 0, width / zoom, height / zoom},
                     crd_page_frame(report, CRD_CHART_BUTTONS_WIDTH), places);

    GtkWidget *child = gtk_widget_get_first_child(widget);
    for (guint i = 0; child; i++, child = gtk_widget_get_next_sibling(child)) {
        const CrdRect place = crd_rect_scaled(places[i], zoom);
        crd_chart_view_set_zoom(CRD_CHART_VIEW(child), zoom);
        place_chart(child, &(GtkAllocation){(int)place.x, (int)place.y, (int)place.width,
                                            (int)place.height});
    }
}

static void crd_page_view_dispose(GObject *object)
{
    g_clear_pointer(&CRD_PAGE_VIEW(object)->report, crd_report_unref);
    crd_widget_dispose(object);
}

static void crd_page_view_class_init(CrdPageViewClass *class)
{
    G_OBJECT_CLASS(class)->dispose = crd_page_view_dispose;
    GTK_WIDGET_CLASS(class)->get_request_mode = crd_widget_height_for_width;
    GTK_WIDGET_CLASS(class)->measure = crd_page_view_measure;
    GTK_WIDGET_CLASS(class)->size_allocate = crd_page_view_size_allocate;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "page");
}

static void crd_page_view_init(CrdPageView *self)
{
    crd_screen_watch(GTK_WIDGET(self), gtk_widget_queue_resize);
}

/* A chart keeps its widget from one report to the next, and with it its picture and its focus. */
static GtkWidget *view_for(CrdPageView *self, const CrdChart *chart)
{
    for (GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(self)); child;
         child = gtk_widget_get_next_sibling(child)) {
        if (g_str_equal(crd_chart_view_get_chart(CRD_CHART_VIEW(child))->id, chart->id))
            return child;
    }
    return g_object_new(CRD_TYPE_CHART_VIEW, NULL);
}

void crd_page_view_show(CrdPageView *self, CrdModel *model)
{
    CrdReport *report = crd_model_get_report(model);
    GtkWidget *parent = GTK_WIDGET(self);
    G_GNUC_UNUSED g_autoptr(CrdReport) old = self->report;
    self->report = crd_report_ref(report);

    GtkWidget *last = NULL;
    for (guint i = 0; i < report->charts->len; i++) {
        GtkWidget *child = view_for(self, crd_report_chart(report, i));
        const bool is_new = !gtk_widget_get_parent(child);
        /* Even a move to where it is would restyle every mark. */
        if (is_new || gtk_widget_get_prev_sibling(child) != last)
            gtk_widget_insert_after(child, parent, last);
        crd_chart_view_show(CRD_CHART_VIEW(child), report, crd_report_chart(report, i),
                            crd_page_frame(report, CRD_CHART_BUTTONS_WIDTH));
        if (is_new)
            crd_chart_input_attach(CRD_CHART_VIEW(child), model);
        last = child;
    }
    while (gtk_widget_get_last_child(parent) != last)
        crd_compat_unparent(gtk_widget_get_last_child(parent));
    gtk_widget_queue_resize(parent);
}

void crd_page_view_set_fitted(CrdPageView *self, bool fitted)
{
    self->fitted = fitted;
    gtk_widget_queue_resize(GTK_WIDGET(self));
}
