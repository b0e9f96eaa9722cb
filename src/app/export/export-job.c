#include "app/export/export-job.h"

#include "app/files/file-dialog.h"
#include "app/files/file-task.h"
#include "app/widgets/toast.h"
#include "platform/files.h"
#include "report/concealment.h"
#include "report/report-table.h"
#include "report/table-writer.h"

#include <glib/gi18n.h>

typedef struct {
    CrdExportJob *job;
    char *path;
    GtkWindow *window;
} Saving;

static CrdExportJob *job_new(CrdReport *report, const CrdChart *chart,
                             const CrdExportOptions *options)
{
    CrdExportJob *job = g_atomic_rc_box_new(CrdExportJob);
    *job = (CrdExportJob){crd_report_ref(report), chart, *options, g_strdup(options->title)};
    job->options.title = job->title;
    return job;
}

CrdExportJob *crd_export_job_new(CrdModel *model, const char *chart,
                                 const CrdExportOptions *options, GError **error)
{
    CrdReport *report = crd_model_get_report(model);
    if (!report || !crd_model_is_answered(model)) {
        crd_fail(error,
                 _("The figures are not up to date yet. Export them when the count has finished"));
        return NULL;
    }
    const CrdChart *found = crd_report_find_chart(report, chart);
    if (!found && *chart) {
        crd_fail(error, _("That chart is not on this page"));
        return NULL;
    }
    if (!crd_format_is_picture(options->format) && !crd_check_may_tabulate(&report->view, error))
        return NULL;
    return job_new(report, found, options);
}

CrdExportJob *crd_export_job_ref(CrdExportJob *job)
{
    return g_atomic_rc_box_acquire(job);
}

static void job_clear(void *data)
{
    CrdExportJob *job = data;
    crd_report_unref(job->report);
    g_free(job->title);
}

void crd_export_job_unref(CrdExportJob *job)
{
    g_atomic_rc_box_release_full(job, job_clear);
}

char *crd_export_job_file_name(const CrdExportJob *job)
{
    g_autofree char *extension = g_strconcat(".", crd_format_name(job->options.format), NULL);
    return crd_suggest_file_name(job->title,
                                 job->chart ? job->chart->id
                                            : crd_page_info(job->report->view.question.page)->name,
                                 extension);
}

static bool write_file(void *data, GError **error)
{
    const Saving *saving = data;
    const CrdExportJob *job = saving->job;
    g_autoptr(GBytes) bytes = crd_export(job->report, job->chart, &job->options, error);
    return bytes && crd_file_replace(saving->path, bytes, error);
}

static void on_written(void *data, const GError *error)
{
    const Saving *saving = data;
    g_autofree char *name = g_filename_display_basename(saving->path);
    crd_tell_error(saving->window, error);
    if (!error)
        crd_tell(saving->window, _("Exported “%s”"), name);
}

static void saving_free(void *data)
{
    g_autofree Saving *saving = data;
    crd_export_job_unref(saving->job);
    g_free(saving->path);
}

static bool names_a_format(const char *path)
{
    CrdFormat format = CRD_FORMAT_PNG;
    return crd_format_from_path(path, &format, NULL);
}

/* On a thread, because the largest pictures take seconds. */
void crd_export_job_save(GtkWindow *window, const char *path, void *data)
{
    const CrdExportJob *job = data;
    CrdExportOptions options = job->options;
    Saving *saving = g_new0(Saving, 1);
    crd_format_from_path(path, &options.format, NULL);
    saving->window = window;
    saving->path = g_strdup(path);
    saving->job = job_new(job->report, job->chart, &options);
    crd_file_task_run(window, &(CrdFileTask){write_file, NULL, on_written, saving, saving_free});
}

void crd_export_job_save_asking(CrdExportJob *job, GtkWindow *window)
{
    g_autofree char *name = crd_export_job_file_name(job);
    crd_ask_for_file(window, &(CrdFileQuestion){.title = _("Export"),
                                                .save_name = name,
                                                .extension = g_intern_string(strrchr(name, '.')),
                                                .has_other_extension = names_a_format,
                                                .chosen = crd_export_job_save,
                                                .data = crd_export_job_ref(job),
                                                .free_data = (GDestroyNotify)crd_export_job_unref});
}

/* A spreadsheet takes these in preference to the text, in which it would see 2-1 as a date. */
static GdkContentProvider *cells_new(const CrdExportJob *job)
{
    g_autoptr(CrdTable) table = crd_report_tabulate(job->report, job->chart);
    char *html = crd_table_to_html(table);
    g_autoptr(GBytes) bytes = g_bytes_new_take(html, strlen(html));
    return gdk_content_provider_new_for_bytes("text/html", bytes);
}

static GdkContentProvider *content_new(const CrdExportJob *job, GError **error)
{
    static const char *const picture_types[] = {[CRD_FORMAT_PNG] = "image/png",
                                                [CRD_FORMAT_SVG] = "image/svg+xml",
                                                [CRD_FORMAT_PDF] = "application/pdf"};
    const CrdFormat format = job->options.format;
    g_autoptr(GBytes) bytes = crd_export(job->report, job->chart, &job->options, error);
    if (!bytes)
        return NULL;
    if (format == CRD_FORMAT_PNG || format == CRD_FORMAT_PDF)
        return gdk_content_provider_new_for_bytes(picture_types[format], bytes);
    g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    GdkContentProvider *as_text = gdk_content_provider_new_typed(G_TYPE_STRING, text);
    if (format == CRD_FORMAT_JSON)
        return as_text;
    GdkContentProvider *both[] = {
        format == CRD_FORMAT_SVG ? gdk_content_provider_new_for_bytes(picture_types[format], bytes)
                                 : cells_new(job),
        as_text};
    return gdk_content_provider_new_union(both, G_N_ELEMENTS(both));
}

void crd_export_job_copy(CrdExportJob *job, GtkWindow *window)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GdkContentProvider) content = content_new(job, &error);
    if (content && gdk_clipboard_set_content(gtk_widget_get_clipboard(GTK_WIDGET(window)), content))
        crd_tell(window, _("Copied"));
    crd_tell_error(window, error);
}

CrdGround crd_ground_of_window(void)
{
    return adw_style_manager_get_dark(adw_style_manager_get_default()) ? CRD_GROUND_DARK
                                                                       : CRD_GROUND_LIGHT;
}
