#include "app/export/export-actions.h"

#include "app/export/export-dialog.h"
#include "app/export/export-job.h"
#include "app/export/print.h"
#include "explain/working-text.h"

#include <glib/gi18n.h>

/* A picture as the window looks, at the usual size. Tells why, if there can be none. */
static CrdExportJob *plain_job_new(CrdWindow *window, const char *chart, CrdFormat format)
{
    CrdExportOptions options = CRD_EXPORT_OPTIONS_INIT;
    options.format = format;
    options.ground = crd_ground_of_window();
    g_autoptr(GError) error = NULL;
    CrdExportJob *job = crd_export_job_new(crd_window_get_model(window), chart, &options, &error);
    crd_window_tell_error(window, error);
    return job;
}

/* The parameter is a chart and a format. */
static CrdExportJob *read_job(CrdWindow *window, GVariant *parameter)
{
    const char *chart = NULL;
    const char *name = NULL;
    CrdFormat format = CRD_FORMAT_PNG;
    g_variant_get(parameter, "(&s&s)", &chart, &name);
    return crd_read_format(name, &format, NULL) ? plain_job_new(window, chart, format) : NULL;
}

static void export_asking(GSimpleAction *action, GVariant *parameter, void *window)
{
    g_autoptr(CrdExportJob) job = read_job(window, parameter);
    if (job)
        crd_export_job_save_asking(job, window);
}

static void export_to(GSimpleAction *action, GVariant *parameter, void *window)
{
    const char *chart = NULL;
    const char *path = NULL;
    CrdFormat format = CRD_FORMAT_PNG;
    g_variant_get(parameter, "(&s&s)", &chart, &path);
    g_autoptr(GError) error = NULL;
    g_autoptr(CrdExportJob) job =
        crd_format_from_path(path, &format, &error) ? plain_job_new(window, chart, format) : NULL;
    if (job && crd_export_job_save(job, path, &error))
        crd_tell_exported(window, path);
    crd_window_tell_error(window, error);
}

static void copy(GSimpleAction *action, GVariant *parameter, void *window)
{
    g_autoptr(CrdExportJob) job = read_job(window, parameter);
    if (job)
        crd_export_job_copy(job, window);
}

static void print(GSimpleAction *action, GVariant *chart, void *window)
{
    CrdExportOptions options = CRD_EXPORT_OPTIONS_INIT;
    options.title = crd_export_title_of(window);
    g_autoptr(GError) error = NULL;
    g_autoptr(CrdExportJob) job = crd_export_job_new(
        crd_window_get_model(window), g_variant_get_string(chart, NULL), &options, &error);
    if (job)
        crd_print(job, window);
    crd_window_tell_error(window, error);
}

static void show_dialog(GSimpleAction *action, GVariant *chart, void *window)
{
    crd_export_dialog_show(window, g_variant_get_string(chart, NULL));
}

static void copy_working(GSimpleAction *action, GVariant *form, void *window)
{
    const CrdReport *report = crd_model_get_report(crd_window_get_model(window));
    if (!report || !report->working)
        return;
    g_autofree char *text = g_str_equal(g_variant_get_string(form, NULL), "latex")
                                ? crd_working_to_latex(report->working)
                                : crd_working_to_text(report->working);
    gdk_clipboard_set_text(gtk_widget_get_clipboard(window), text);
    crd_window_tell(window, _("Copied"));
}

void crd_window_add_export_actions(CrdWindow *window)
{
    static const GActionEntry actions[] = {
        {.name = "export", .activate = export_asking, .parameter_type = "(ss)"},
        {.name = "export-dialog", .activate = show_dialog, .parameter_type = "s"},
        {.name = "print", .activate = print, .parameter_type = "s"},
        {.name = "export-to", .activate = export_to, .parameter_type = "(ss)"},
        {.name = "copy-working", .activate = copy_working, .parameter_type = "s"},
        {.name = "copy", .activate = copy, .parameter_type = "(ss)"},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), window);
}
