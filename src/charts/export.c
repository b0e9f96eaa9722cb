#include "charts/export.h"

#include "charts/document.h"
#include "charts/picture.h"
#include "report/concealment.h"
#include "report/report-table.h"
#include "report/table-writer.h"

#include <glib/gi18n.h>
#include <string.h>

void crd_export_draw(cairo_t *cr, const CrdReport *report, const CrdChart *chart,
                     const CrdExportOptions *options)
{
    const CrdCanvas canvas = crd_document_canvas_new(cr, options);
    crd_picture_draw(&canvas, report, chart, options);
    crd_typesetter_free(canvas.typesetter);
}

void crd_export_cut_sheet(const CrdReport *report, const CrdChart *chart, CrdExportOptions *options)
{
    if (!options->shrinks)
        return;
    const CrdCanvas canvas = crd_document_canvas_new(NULL, options);
    const CrdRect sheet = crd_picture_extent(&canvas, report, chart, options);
    crd_typesetter_free(canvas.typesetter);
    options->cut_width = options->width - (int)sheet.width;
    options->cut_height = options->height - (int)sheet.height;
}

const char *crd_export_name(const CrdReport *report, const CrdChart *chart,
                            const CrdExportOptions *options)
{
    if (options->title && *options->title)
        return options->title;
    return chart ? chart->title : _(crd_page_info(report->view.question.page)->title);
}

static GBytes *export_picture(const CrdReport *report, const CrdChart *chart,
                              const CrdExportOptions *options, GError **error)
{
    CrdExportOptions scaled = *options;
    if (!crd_export_options_apply_scale(&scaled, error))
        return NULL;
    crd_export_cut_sheet(report, chart, &scaled);
    CrdDocument document = crd_document_begin(&scaled, crd_export_name(report, chart, options));
    crd_picture_draw(&document.canvas, report, chart, &scaled);
    return crd_document_end(&document, error);
}

GBytes *crd_export_table(const CrdReport *report, const CrdTable *table, CrdFormat format)
{
    char *text = NULL;
    if (format == CRD_FORMAT_CSV)
        text = crd_table_to_csv(table);
    else if (format == CRD_FORMAT_FODS)
        text = crd_table_to_fods(table);
    else
        text = format == CRD_FORMAT_JSON ? crd_table_to_json(table, report)
                                         : crd_table_to_text(table, report);
    return g_bytes_new_take(text, strlen(text));
}

GBytes *crd_export(const CrdReport *report, const CrdChart *chart, const CrdExportOptions *options,
                   GError **error)
{
    if (crd_format_is_picture(options->format))
        return export_picture(report, chart, options, error);
    if (!crd_check_may_tabulate(&report->view, error))
        return NULL;
    g_autoptr(CrdTable) table = crd_report_tabulate(report, chart);
    return crd_export_table(crd_report_behind(report, chart), table, options->format);
}
