#include "export.h"

#include "picture.h"
#include "table-writer.h"
#include "text.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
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

static cairo_status_t collect(void *bytes, const unsigned char *data, unsigned int length)
{
    g_byte_array_append(bytes, data, length);
    return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *surface_new(const CrdExportOptions *options, const char *title,
                                    GByteArray *bytes)
{
    if (options->format == CRD_FORMAT_PNG)
        return cairo_image_surface_create(CAIRO_FORMAT_RGB24, options->width, options->height);
    if (options->format == CRD_FORMAT_SVG) {
        cairo_surface_t *svg =
            cairo_svg_surface_create_for_stream(collect, bytes, options->width, options->height);
        cairo_svg_surface_set_document_unit(svg, CAIRO_SVG_UNIT_PX);
        return svg;
    }
    cairo_surface_t *pdf =
        cairo_pdf_surface_create_for_stream(collect, bytes, options->width, options->height);
    cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_TITLE, title);
    cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_CREATOR, "Cardinality");
    return pdf;
}

static GBytes *export_picture(const CrdReport *report, const CrdChart *chart,
                              const CrdExportOptions *options, GError **error)
{
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    g_autoptr(CrdTypesetter) typesetter =
        crd_typesetter_new(CRD_FONT_FAMILY, options->format == CRD_FORMAT_PNG);
    cairo_surface_t *surface = surface_new(
        options, chart ? chart->title : _(crd_page_info(report->view.page)->title), bytes);
    const CrdCanvas canvas = {.cr = cairo_create(surface),
                              .typesetter = typesetter,
                              .theme = crd_theme(options->dark, false),
                              .scale = 1};
    crd_canvas_fill(&canvas, (CrdRect){0, 0, options->width, options->height}, 0,
                    canvas.theme.background);
    crd_picture_draw(&canvas, report, chart, options->width, options->height);

    cairo_status_t status = cairo_status(canvas.cr);
    cairo_destroy(canvas.cr);
    if (status == CAIRO_STATUS_SUCCESS && options->format == CRD_FORMAT_PNG)
        status = cairo_surface_write_to_png_stream(surface, collect, bytes);
    cairo_surface_finish(surface);
    cairo_surface_destroy(surface);
    if (status != CAIRO_STATUS_SUCCESS) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, _("Cannot draw the picture: %s"),
                    cairo_status_to_string(status));
        return NULL;
    }
    return g_byte_array_free_to_bytes(g_steal_pointer(&bytes));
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
