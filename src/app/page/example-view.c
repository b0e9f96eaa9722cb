#include "app/page/example-view.h"

#include "app/chart/screen.h"
#include "charts/deals.h"
#include "charts/stage.h"

#include <math.h>

struct _CrdExampleView {
    GtkWidget parent_instance;
    CrdReport *report; /* NULL unless it has an example */
};

G_DEFINE_FINAL_TYPE(CrdExampleView, crd_example_view, GTK_TYPE_WIDGET)

static double zoom_of(GtkWidget *widget)
{
    return crd_screen_is_presenting(widget) ? crd_screen_stage_zoom(widget)
                                            : crd_screen_text_zoom(widget);
}

static CrdCanvas canvas_of(GtkWidget *widget)
{
    const CrdCanvas canvas = crd_screen_canvas(widget, zoom_of(widget));
    return crd_screen_is_presenting(widget) ? crd_stage_canvas(&canvas) : canvas;
}

/* A presentation starts and ends with a change of style. */
static void crd_example_view_css_changed(GtkWidget *widget, GtkCssStyleChange *change)
{
    GTK_WIDGET_CLASS(crd_example_view_parent_class)->css_changed(widget, change);
    gtk_widget_queue_resize(widget);
}

/* It gives way to the headline in a narrow window. */
static void crd_example_view_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                     int *minimum, int *natural, int *minimum_baseline,
                                     int *natural_baseline)
{
    const CrdReport *report = CRD_EXAMPLE_VIEW(widget)->report;
    const double zoom = zoom_of(widget);
    const CrdCanvas canvas = canvas_of(widget);
    if (orientation == GTK_ORIENTATION_VERTICAL) {
        *minimum = *natural = (int)ceil(zoom * CRD_EXAMPLE_HEIGHT);
    } else if (report) {
        *minimum = (int)ceil(zoom * crd_example_least_width(&canvas, report->example));
        *natural = (int)ceil(zoom * crd_example_width(&canvas, report->example));
    }
}

static void crd_example_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    const CrdReport *report = CRD_EXAMPLE_VIEW(widget)->report;
    const CrdRect box = {0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget)};
    if (!report || box.width < 1)
        return;
    const double zoom = zoom_of(widget);
    CrdCanvas canvas = canvas_of(widget);
    crd_screen_begin(widget, &canvas);
    crd_example_draw(&canvas, report->example, crd_rect_scaled(box, 1 / zoom));
    GskRenderNode *picture = crd_screen_end(widget, &canvas);
    gtk_snapshot_append_node(snapshot, picture);
    gsk_render_node_unref(picture);
}

static void crd_example_view_dispose(GObject *object)
{
    g_clear_pointer(&CRD_EXAMPLE_VIEW(object)->report, crd_report_unref);
    G_OBJECT_CLASS(crd_example_view_parent_class)->dispose(object);
}

static void crd_example_view_class_init(CrdExampleViewClass *class)
{
    G_OBJECT_CLASS(class)->dispose = crd_example_view_dispose;
    GTK_WIDGET_CLASS(class)->css_changed = crd_example_view_css_changed;
    GTK_WIDGET_CLASS(class)->measure = crd_example_view_measure;
    GTK_WIDGET_CLASS(class)->snapshot = crd_example_view_snapshot;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void crd_example_view_init(CrdExampleView *self)
{
    crd_screen_watch(GTK_WIDGET(self), gtk_widget_queue_resize);
}

void crd_example_view_show(CrdExampleView *self, CrdReport *report)
{
    if (!self->report && !report->example)
        return;
    G_GNUC_UNUSED g_autoptr(CrdReport) old = self->report;
    self->report = report->example ? crd_report_ref(report) : NULL;
    gtk_widget_queue_resize(GTK_WIDGET(self));
}
