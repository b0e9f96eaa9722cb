#include "app/export/chart-drag.h"

#include "app/compat/compat.h"
#include "app/export/export-job.h"
#include "app/widgets/toast.h"
#include "platform/files.h"

#include <glib/gstdio.h>

enum { ICON_WIDTH = 240, ICON_HEIGHT = 135 };

/* The file outlives the drag, since the other program may read it later. The next drag of the same
 * chart replaces it. NULL if it cannot be written, which leaves the picture to offer. */
static GdkContentProvider *file_content_new(const CrdExportJob *job, GBytes *png)
{
    g_autofree char *folder =
        g_build_filename(g_get_user_cache_dir(), "cardinality", "dragged", NULL);
    g_autofree char *name = crd_export_job_file_name(job);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    if (g_mkdir_with_parents(folder, 0700) != 0 || !crd_file_replace(path, png, NULL))
        return NULL;
    g_autoptr(GFile) file = g_file_new_for_path(path);
    return gdk_content_provider_new_typed(G_TYPE_FILE, file);
}

static void set_icon(GtkDragSource *source, const CrdExportJob *job)
{
    CrdExportOptions options = job->options;
    options.width = ICON_WIDTH;
    options.height = ICON_HEIGHT;
    options.shrinks = false;
    g_autoptr(GtkSnapshot) snapshot = gtk_snapshot_new();
    cairo_t *cr =
        gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, ICON_WIDTH, ICON_HEIGHT));
    options.format = CRD_FORMAT_SVG;
    crd_export_draw(cr, job->report, job->chart, &options);
    cairo_destroy(cr);
    g_autoptr(GdkPaintable) icon = gtk_snapshot_free_to_paintable(g_steal_pointer(&snapshot), NULL);
    gtk_drag_source_set_icon(source, icon, 0, 0);
}

static GdkContentProvider *prepare(GtkDragSource *source, double x, double y, CrdModel *model)
{
    CrdChartView *view =
        CRD_CHART_VIEW(gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(source)));
    const CrdChart *chart = crd_chart_view_get_chart(view);
    if (!chart || !gtk_widget_get_mapped(GTK_WIDGET(view)) || crd_chart_view_mark_at(view, x, y))
        return NULL;
    CrdExportOptions options = CRD_EXPORT_OPTIONS_INIT;
    options.ground = crd_ground_of_window();
    g_autoptr(GError) error = NULL;
    g_autoptr(CrdExportJob) job = crd_export_job_new(model, chart->id, &options, &error);
    g_autoptr(GBytes) png = job ? crd_export(job->report, job->chart, &options, &error) : NULL;
    crd_tell_error(view, error);
    if (!png)
        return NULL;
    set_icon(source, job);
    GdkContentProvider *offers[] = {gdk_content_provider_new_for_bytes("image/png", png),
                                    file_content_new(job, png)};
    return gdk_content_provider_new_union(offers, offers[1] ? 2 : 1);
}

/* Leaves a drag that starts on a mark to the brush. */
static void on_begin(GtkGesture *source, GdkEventSequence *sequence, CrdChartView *view)
{
    double x = 0;
    double y = 0;
    if (gtk_gesture_get_point(source, sequence, &x, &y) && crd_chart_view_mark_at(view, x, y))
        gtk_gesture_set_state(source, GTK_EVENT_SEQUENCE_DENIED);
}

void crd_chart_drag_attach(CrdChartView *view, CrdModel *model)
{
    GtkDragSource *source = gtk_drag_source_new();
    g_signal_connect(source, "begin", G_CALLBACK(on_begin), view);
    crd_compat_mend_drag_source(source);
    g_signal_connect(source, "prepare", G_CALLBACK(prepare), model);
    gtk_widget_add_controller(GTK_WIDGET(view), GTK_EVENT_CONTROLLER(source));
}
