#include "app/export/print.h"

#include "app/widgets/toast.h"

#include <math.h>

/* Charts snap to whole units, so a unit is made much finer than a point. */
enum { UNITS_IN_POINT = 4 };

/* The printer and paper last used. */
static GtkPrintSettings *last_settings;

static void draw_page(GtkPrintOperation *operation, GtkPrintContext *context, int page,
                      const CrdExportJob *job)
{
    const CrdExportOptions options = {
        .format = CRD_FORMAT_PDF,
        .width = (int)floor(gtk_print_context_get_width(context) * UNITS_IN_POINT),
        .height = (int)floor(gtk_print_context_get_height(context) * UNITS_IN_POINT),
        .ground = job->options.ground == CRD_GROUND_GREY ? CRD_GROUND_GREY : CRD_GROUND_TRANSPARENT,
        .title = job->options.title,
        .with_grid = job->options.with_grid,
        .shrinks = job->options.shrinks};
    cairo_t *cr = gtk_print_context_get_cairo_context(context);
    cairo_scale(cr, 1.0 / UNITS_IN_POINT, 1.0 / UNITS_IN_POINT);
    crd_export_draw(cr, job->report, job->chart, &options);
}

static void release_job(void *job, GClosure *closure)
{
    crd_export_job_unref(job);
}

GtkPrintOperation *crd_print_operation_new(CrdExportJob *job)
{
    GtkPrintOperation *operation = gtk_print_operation_new();
    g_autoptr(GtkPageSetup) setup = gtk_page_setup_new();
    GtkPaperSize *paper = last_settings ? gtk_print_settings_get_paper_size(last_settings) : NULL;
    if (paper) {
        gtk_page_setup_set_paper_size_and_default_margins(setup, paper);
        gtk_paper_size_free(paper);
    }
    gtk_page_setup_set_orientation(setup, job->options.width > job->options.height
                                              ? GTK_PAGE_ORIENTATION_LANDSCAPE
                                              : GTK_PAGE_ORIENTATION_PORTRAIT);
    gtk_print_operation_set_default_page_setup(operation, setup);
    gtk_print_operation_set_embed_page_setup(operation, TRUE);
    gtk_print_operation_set_job_name(operation,
                                     crd_export_name(job->report, job->chart, &job->options));
    gtk_print_operation_set_n_pages(operation, 1);
    gtk_print_operation_set_unit(operation, GTK_UNIT_POINTS);
    g_signal_connect_data(operation, "draw-page", G_CALLBACK(draw_page), crd_export_job_ref(job),
                          release_job, 0);
    return operation;
}

static void on_done(GtkPrintOperation *operation, GtkPrintOperationResult result, GtkWindow *window)
{
    g_autoptr(GError) error = NULL;
    if (result == GTK_PRINT_OPERATION_RESULT_APPLY)
        g_set_object(&last_settings, gtk_print_operation_get_print_settings(operation));
    if (result == GTK_PRINT_OPERATION_RESULT_ERROR && gtk_widget_get_realized(GTK_WIDGET(window)))
        gtk_print_operation_get_error(operation, &error);
    crd_tell_error(window, error);
}

void crd_print_ask(GtkPrintOperation *operation, GtkWindow *window)
{
    gtk_print_operation_set_print_settings(operation, last_settings);
    gtk_print_operation_set_allow_async(operation, TRUE);
    g_signal_connect_object(operation, "done", G_CALLBACK(on_done), window, 0);
    gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, window, NULL);
}

void crd_print(CrdExportJob *job, GtkWindow *window)
{
    g_autoptr(GtkPrintOperation) operation = crd_print_operation_new(job);
    crd_print_ask(operation, window);
}
