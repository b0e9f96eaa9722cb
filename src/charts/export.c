#include "export.h"

#include "document.h"
#include "picture.h"
#include "table-writer.h"
#include "text.h"

#include <glib/gi18n.h>
#include <string.h>

static const char *const formats[] = {"png", "svg", "pdf", "csv", "json", "table", NULL};

const char *crd_format_name(CrdFormat format)
{
    return formats[format];
}

bool crd_format_is_picture(CrdFormat format)
{
    return format < CRD_FORMAT_CSV;
}

bool crd_read_format(const char *text, CrdFormat *format, GError **error)
{
    int index = *format;
    const bool known = crd_text_choose(text, formats, &index, error);
    *format = index;
    return known;
}

bool crd_format_from_path(const char *path, CrdFormat *format, GError **error)
{
    const char *dot = strrchr(path, '.');
    CrdFormat found = CRD_FORMAT_TABLE;
    if (dot && crd_read_format(dot + 1, &found, NULL) && found != CRD_FORMAT_TABLE) {
        *format = found;
        return true;
    }
    g_autofree char *name = g_filename_display_basename(path);
    return crd_fail(error, _("“%s” does not end in .png, .svg, .pdf, .csv or .json"), name);
}

bool crd_read_picture_size(const char *text, CrdExportOptions *options, GError **error)
{
    const char *cursor = text;
    guint64 sides[2] = {0};
    bool readable = true;
    for (size_t i = 0; i < G_N_ELEMENTS(sides) && readable; i++) {
        char *end = NULL;
        readable = g_ascii_isdigit(*cursor);
        sides[i] = g_ascii_strtoull(cursor, &end, 10);
        cursor = end;
        readable = readable &&
                   (i == 0 ? crd_text_take(&cursor, "x") || crd_text_take(&cursor, "×") : !*cursor);
    }
    g_autofree char *excerpt = crd_text_excerpt(text, (CrdSpan){0, strlen(text)});
    if (!readable)
        return crd_fail(error, _("“%s” is not a size such as 1600x900"), excerpt);
    if (MAX(sides[0], sides[1]) > CRD_LONGEST_PICTURE_SIDE)
        return crd_fail(error, _("“%s” is over the limit of 16,384 pixels a side"), excerpt);
    if (MIN(sides[0], sides[1]) < CRD_SHORTEST_PICTURE_SIDE)
        return crd_fail(error, _("“%s” is under the limit of %d pixels a side"), excerpt,
                        CRD_SHORTEST_PICTURE_SIDE);
    options->width = (int)sides[0];
    options->height = (int)sides[1];
    return true;
}

static GBytes *export_picture(const CrdReport *report, const CrdChart *chart,
                              const CrdExportOptions *options, GError **error)
{
    CrdDocument document = crd_document_begin(
        options, chart ? chart->title : _(crd_page_info(report->view.page)->title));
    crd_picture_draw(&document.canvas, report, chart, options->width, options->height);
    return crd_document_end(&document, error);
}

GBytes *crd_export_table(const CrdReport *report, const CrdTable *table, CrdFormat format)
{
    char *text = NULL;
    if (format == CRD_FORMAT_CSV)
        text = crd_table_to_csv(table);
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
    g_autoptr(CrdTable) table = crd_report_tabulate(report, chart);
    return crd_export_table(report, table, options->format);
}
