#include "export-actions.h"

#include "export.h"
#include "file-dialog.h"
#include "files.h"
#include "working/working-text.h"

#include <glib/gi18n.h>

typedef struct {
    CrdChartId chart;
    CrdFormat format;
} Export;

static GBytes *render(CrdWindow *window, const Export *export, GError **error)
{
    CrdModel *model = crd_window_get_model(window);
    const CrdReport *report = crd_model_get_report(model);
    const CrdChart *chart = report ? crd_report_find_chart(report, export->chart.text) : NULL;
    if (crd_model_get_status(model) != CRD_STATUS_CURRENT) {
        crd_fail(error,
                 _("The figures are not up to date yet. Export them when the count has finished"));
        return NULL;
    }
    if (!chart && *export->chart.text) {
        crd_fail(error, _("That chart is not on this page"));
        return NULL;
    }
    CrdExportOptions options = CRD_EXPORT_OPTIONS_INIT;
    options.format = export->format;
    options.dark = adw_style_manager_get_dark(adw_style_manager_get_default());
    return crd_export(report, chart, &options, error);
}

static void save(CrdWindow *window, const char *path, const Export *export)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = render(window, export, &error);
    if (bytes && crd_file_replace(path, bytes, &error)) {
        g_autofree char *name = g_filename_display_basename(path);
        g_autofree char *message = g_strdup_printf(_("Exported “%s”"), name);
        crd_window_tell(window, message);
    }
    crd_window_tell_error(window, error);
}

static void on_file_chosen(CrdWindow *window, const char *path, void *data)
{
    Export *export = data;
    if (crd_format_from_path(path, &export->format, NULL)) {
        save(window, path, export);
        return;
    }
    /* The chooser has not asked about replacing a file of the completed name. */
    g_autofree char *completed = g_strconcat(path, ".", crd_format_name(export->format), NULL);
    save(window, g_file_test(completed, G_FILE_TEST_EXISTS) ? path : completed, export);
}

static bool read_export(GVariant *parameter, Export *export)
{
    const char *chart = NULL;
    const char *format = NULL;
    g_variant_get(parameter, "(&s&s)", &chart, &format);
    *export = (Export){.chart = crd_chart_id(chart)};
    return crd_read_format(format, &export->format, NULL);
}

static void export_asking(GSimpleAction *action, GVariant *parameter, void *window)
{
    Export export;
    if (!read_export(parameter, &export))
        return;
    const char *page = crd_page_info(crd_model_get_view(crd_window_get_model(window))->page)->name;
    g_autofree char *name = g_strconcat(*export.chart.text ? export.chart.text : page, ".",
                                        crd_format_name(export.format), NULL);
    crd_ask_for_file(window, &(CrdFileQuestion){_("Export"), name, on_file_chosen,
                                                g_memdup2(&export, sizeof export), g_free});
}

static void export_to(GSimpleAction *action, GVariant *parameter, void *window)
{
    const char *chart = NULL;
    const char *path = NULL;
    g_variant_get(parameter, "(&s&s)", &chart, &path);
    Export export = {.chart = crd_chart_id(chart)};
    g_autoptr(GError) error = NULL;
    if (crd_format_from_path(path, &export.format, &error))
        save(window, path, &export);
    crd_window_tell_error(window, error);
}

static void copy(GSimpleAction *action, GVariant *parameter, void *window)
{
    Export export;
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes =
        read_export(parameter, &export) ? render(window, &export, &error) : NULL;
    GdkClipboard *clipboard = gtk_widget_get_clipboard(window);
    if (bytes && export.format == CRD_FORMAT_PNG) {
        g_autoptr(GdkContentProvider) picture =
            gdk_content_provider_new_for_bytes("image/png", bytes);
        gdk_clipboard_set_content(clipboard, picture);
    } else if (bytes) {
        g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
        gdk_clipboard_set_text(clipboard, text);
    }
    if (bytes)
        crd_window_tell(window, _("Copied"));
    crd_window_tell_error(window, error);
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
        {.name = "export-to", .activate = export_to, .parameter_type = "(ss)"},
        {.name = "copy-working", .activate = copy_working, .parameter_type = "s"},
        {.name = "copy", .activate = copy, .parameter_type = "(ss)"},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), window);
}
