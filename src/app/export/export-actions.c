#include "app/export/export-actions.h"

#include "app/export/export-dialog.h"
#include "app/export/export-job.h"
#include "app/export/print.h"
#include "app/widgets/toast.h"
#include "explain/working-text.h"
#include "report/concealment.h"

#include <glib/gi18n.h>

/* A picture as the window looks, at the usual size. Tells why, if there can be none. */
static CrdExportJob *plain_job_new(CrdPart *part, const char *chart, CrdFormat format)
{
    CrdExportOptions options = CRD_EXPORT_OPTIONS_INIT;
    options.format = format;
    options.ground = crd_ground_of_window();
    g_autoptr(GError) error = NULL;
    CrdExportJob *job = crd_export_job_new(crd_part_model(part), chart, &options, &error);
    crd_tell_error(part, error);
    return job;
}

/* The parameter is a chart and a format. */
static CrdExportJob *read_job(CrdPart *part, GVariant *parameter)
{
    const char *chart = NULL;
    const char *name = NULL;
    CrdFormat format = CRD_FORMAT_PNG;
    g_variant_get(parameter, "(&s&s)", &chart, &name);
    return crd_read_format(name, &format, NULL) ? plain_job_new(part, chart, format) : NULL;
}

static void export_asking(GSimpleAction *action, GVariant *parameter, void *part)
{
    g_autoptr(CrdExportJob) job = read_job(part, parameter);
    if (job)
        crd_export_job_save_asking(job, crd_part_window(part));
}

static void export_to(GSimpleAction *action, GVariant *parameter, void *part)
{
    const char *chart = NULL;
    const char *path = NULL;
    CrdFormat format = CRD_FORMAT_PNG;
    g_variant_get(parameter, "(&s&s)", &chart, &path);
    g_autoptr(GError) error = NULL;
    g_autoptr(CrdExportJob) job =
        crd_format_from_path(path, &format, &error) ? plain_job_new(part, chart, format) : NULL;
    if (job)
        crd_export_job_save(crd_part_window(part), path, job);
    crd_tell_error(part, error);
}

static void copy(GSimpleAction *action, GVariant *parameter, void *part)
{
    g_autoptr(CrdExportJob) job = read_job(part, parameter);
    if (job)
        crd_export_job_copy(job, crd_part_window(part));
}

static void print(GSimpleAction *action, GVariant *chart, void *part)
{
    CrdExportOptions options = CRD_EXPORT_OPTIONS_INIT;
    options.title = crd_window_file_get_picture_title(crd_model_get_file(crd_part_model(part)));
    g_autoptr(GError) error = NULL;
    g_autoptr(CrdExportJob) job = crd_export_job_new(
        crd_part_model(part), g_variant_get_string(chart, NULL), &options, &error);
    if (job)
        crd_print(job, crd_part_window(part));
    crd_tell_error(part, error);
}

static void show_dialog(GSimpleAction *action, GVariant *chart, void *part)
{
    crd_export_dialog_show(part, g_variant_get_string(chart, NULL));
}

static void copy_working(GSimpleAction *action, GVariant *form, void *part)
{
    const CrdReport *report = crd_model_get_report(crd_part_model(part));
    if (!report || !report->working)
        return;
    if (crd_view_conceals_explanation(&report->view)) {
        crd_tell(part, _("Hidden until the figure is revealed."));
        return;
    }
    g_autofree char *text = g_str_equal(g_variant_get_string(form, NULL), "latex")
                                ? crd_working_to_latex(report->working)
                                : crd_working_to_text(report->working);
    gdk_clipboard_set_text(gtk_widget_get_clipboard(part), text);
    crd_tell(part, _("Copied"));
}

void crd_add_export_actions(CrdPart *part)
{
    static const GActionEntry actions[] = {
        {.name = "export", .activate = export_asking, .parameter_type = "(ss)"},
        {.name = "export-dialog", .activate = show_dialog, .parameter_type = "s"},
        {.name = "print", .activate = print, .parameter_type = "s"},
        {.name = "export-to", .activate = export_to, .parameter_type = "(ss)"},
        {.name = "copy-working", .activate = copy_working, .parameter_type = "s"},
        {.name = "copy", .activate = copy, .parameter_type = "(ss)"},
    };
    crd_part_add_actions(part, actions, G_N_ELEMENTS(actions));
}
