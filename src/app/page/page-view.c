#include "app/page/page-view.h"

#include "app/chart/chart-input.h"
#include "app/chart/screen.h"
#include "app/compat/compat.h"
#include "app/page/page-split.h"
#include "app/widgets/focus.h"
#include "app/widgets/widget.h"
#include "charts/page-layout.h"
#include "charts/stage.h"

#include <math.h>

/* The page's width and the window's height at 1280×720. In a larger window the charts grow. */
enum { USUAL_WIDTH = 812, USUAL_WINDOW_HEIGHT = 720, LEAST_WIDTH = 360 };
/* From here on the words round a presentation's charts are larger too. */
enum { LARGE_STAGE_ZOOM = 2 };

struct _CrdPageView {
    GtkWidget parent_instance;
    CrdReport *report;
    GPtrArray *charts;  /* those of the report that are not in a panel beside the page */
    bool fitted;        /* to one screen of a presentation */
    CrdChartSet passed; /* the charts of its earlier screens */
    CrdChartSet shown;
    GSimpleAction *more_charts;
};

G_DEFINE_FINAL_TYPE(CrdPageView, crd_page_view, GTK_TYPE_WIDGET)

static double zoom_for(GtkWidget *widget, int width)
{
    if (CRD_PAGE_VIEW(widget)->fitted)
        return crd_screen_stage_zoom(widget);
    GtkRoot *window = gtk_widget_get_root(widget);
    const int height = window ? gtk_widget_get_height(GTK_WIDGET(window)) : 0;
    const double room = MIN((double)width / USUAL_WIDTH, (double)height / USUAL_WINDOW_HEIGHT);
    return MAX(crd_screen_text_zoom(widget), floor(room * 8) / 8);
}

static CrdStage stage_of(const CrdPageView *self)
{
    return (CrdStage){self->report, self->passed,
                      crd_page_frame(self->report, CRD_CHART_BUTTONS_WIDTH)};
}

static double least_height(CrdPageView *self, int width)
{
    const double zoom = zoom_for(GTK_WIDGET(self), width);
    const CrdCanvas canvas = crd_screen_canvas(GTK_WIDGET(self), zoom);
    const CrdCanvas staged = crd_stage_canvas(&canvas);
    const CrdStage stage = stage_of(self);
    return zoom * (self->fitted
                       ? crd_stage_least_height(&staged, stage, width / zoom)
                       : crd_page_least_height(&canvas, self->charts, width / zoom, stage.frame));
}

static CrdChartSet all_charts(const CrdReport *report)
{
    return ((CrdChartSet)1 << report->charts->len) - 1;
}

/* Returns the charts that have a place. */
static CrdChartSet lay_out(CrdPageView *self, double zoom, CrdRect area, CrdRect *places)
{
    const CrdCanvas canvas = crd_screen_canvas(GTK_WIDGET(self), zoom);
    const CrdCanvas staged = crd_stage_canvas(&canvas);
    if (self->fitted)
        return crd_stage_lay_out(&staged, stage_of(self), area, places);
    g_autofree CrdRect *own = g_new0(CrdRect, self->charts->len);
    crd_page_lay_out(&canvas, self->charts, area, stage_of(self).frame, own);
    CrdChartSet shown = 0;
    for (guint i = 0; i < self->charts->len; i++) {
        guint index = 0;
        g_ptr_array_find(self->report->charts, self->charts->pdata[i], &index);
        places[index] = own[i];
        shown |= (CrdChartSet)1 << index;
    }
    return shown;
}

static void show_more_charts(CrdPageView *self)
{
    self->passed |= self->shown;
    if (self->passed == all_charts(self->report))
        self->passed = 0;
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

static void crd_page_view_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                  int *minimum, int *natural, int *minimum_baseline,
                                  int *natural_baseline)
{
    const CrdReport *report = CRD_PAGE_VIEW(widget)->report;
    if (orientation == GTK_ORIENTATION_HORIZONTAL) {
        *minimum = LEAST_WIDTH;
    } else if (report && for_size > 0) {
        *minimum = (int)ceil(least_height(CRD_PAGE_VIEW(widget), for_size));
    }
    *natural = *minimum;
}

/* A menu would go on pointing at the old place of its mark, or follow it off the screen. */
static void place_chart(GtkWidget *chart, const GtkAllocation *place)
{
    const GtkAllocation old = crd_compat_allocation(chart);
    if (old.x != place->x || old.width != place->width || ABS(old.y - place->y) > old.height / 2)
        crd_focus_close_popover_in(chart);
    crd_widget_place(chart, place);
}

static void crd_page_view_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    CrdPageView *self = CRD_PAGE_VIEW(widget);
    if (!self->report)
        return;
    const double zoom = zoom_for(widget, width);
    g_autofree CrdRect *places = g_new0(CrdRect, self->report->charts->len);
    self->shown = lay_out(self, zoom, (CrdRect){0, 0, width / zoom, height / zoom}, places);
    crd_widget_set_css_class(GTK_WIDGET(gtk_widget_get_root(widget)), "large-stage",
                             self->fitted && zoom >= LARGE_STAGE_ZOOM);
    g_simple_action_set_enabled(self->more_charts,
                                self->fitted && self->shown != all_charts(self->report));

    GtkWidget *child = gtk_widget_get_first_child(widget);
    for (guint i = 0; child; i++, child = gtk_widget_get_next_sibling(child)) {
        const CrdRect place = crd_rect_scaled(places[i], zoom);
        const bool shown = self->shown >> i & 1;
        gtk_widget_set_child_visible(child, shown);
        crd_chart_view_set_zoom(CRD_CHART_VIEW(child), zoom, self->fitted);
        if (shown)
            place_chart(child, &(GtkAllocation){(int)place.x, (int)place.y, (int)place.width,
                                                (int)place.height});
    }
}

static void crd_page_view_dispose(GObject *object)
{
    g_clear_pointer(&CRD_PAGE_VIEW(object)->report, crd_report_unref);
    g_clear_pointer(&CRD_PAGE_VIEW(object)->charts, g_ptr_array_unref);
    g_clear_object(&CRD_PAGE_VIEW(object)->more_charts);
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
    self->charts = g_ptr_array_new();
    self->more_charts = g_simple_action_new("more-charts", NULL);
    g_simple_action_set_enabled(self->more_charts, FALSE);
    g_signal_connect_object(self->more_charts, "activate", G_CALLBACK(show_more_charts), self,
                            G_CONNECT_SWAPPED);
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

static bool shows_same_charts(const CrdReport *one, const CrdReport *other)
{
    return one->view.question.page == other->view.question.page &&
           one->charts->len == other->charts->len &&
           crd_layout_equal(&one->view.layout, &other->view.layout);
}

void crd_page_view_show(CrdPageView *self, CrdModel *model)
{
    CrdReport *report = crd_model_get_report(model);
    GtkWidget *parent = GTK_WIDGET(self);
    g_autoptr(CrdReport) old = self->report;
    self->report = crd_report_ref(report);
    if (!old || !shows_same_charts(old, report))
        self->passed = self->shown = 0;

    GtkWidget *last = NULL;
    g_ptr_array_set_size(self->charts, 0);
    for (guint i = 0; i < report->charts->len; i++) {
        if (!crd_chart_is_in_panel(crd_report_chart(report, i)))
            g_ptr_array_add(self->charts, crd_report_chart(report, i));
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
    self->passed = 0;
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

GAction *crd_page_view_get_more_charts(CrdPageView *self)
{
    return G_ACTION(self->more_charts);
}
