#include "charts/document.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <math.h>

static cairo_status_t collect(void *bytes, const unsigned char *data, unsigned int length)
{
    g_byte_array_append(bytes, data, length);
    return CAIRO_STATUS_SUCCESS;
}

/* As crd_document_size, before anything is cut off. */
static CrdRect sheet_of(const CrdExportOptions *options)
{
    const CrdRect asked = {0, 0, options->width, options->height};
    if (options->format == CRD_FORMAT_PDF && !options->on_a4)
        return crd_rect_scaled(asked,
                               MIN(1, CRD_LONGEST_PDF_SIDE / MAX(asked.width, asked.height)));
    if (!options->on_a4 || options->format == CRD_FORMAT_PNG)
        return asked;
    const CrdRect a4 =
        options->width > options->height ? (CrdRect){0, 0, 297, 210} : (CrdRect){0, 0, 210, 297};
    return crd_rect_scaled(a4, options->format == CRD_FORMAT_PDF ? 72 / 25.4 : 1);
}

CrdRect crd_document_size(const CrdExportOptions *options)
{
    const CrdRect sheet = sheet_of(options);
    return (CrdRect){0, 0, sheet.width - options->cut_width * sheet.width / options->width,
                     sheet.height - options->cut_height * sheet.height / options->height};
}

static cairo_surface_t *surface_new(const CrdExportOptions *options, const char *title,
                                    GByteArray *bytes)
{
    const CrdRect sheet = crd_document_size(options);
    if (options->format == CRD_FORMAT_PNG)
        return cairo_image_surface_create(
            options->ground == CRD_GROUND_TRANSPARENT ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24,
            (int)sheet.width, (int)sheet.height);
    if (options->format == CRD_FORMAT_SVG) {
        cairo_surface_t *svg =
            cairo_svg_surface_create_for_stream(collect, bytes, sheet.width, sheet.height);
        cairo_svg_surface_set_document_unit(svg,
                                            options->on_a4 ? CAIRO_SVG_UNIT_MM : CAIRO_SVG_UNIT_PX);
        return svg;
    }
    cairo_surface_t *pdf =
        cairo_pdf_surface_create_for_stream(collect, bytes, sheet.width, sheet.height);
    cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_TITLE, title);
    cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_CREATOR, "Cardinality");
    return pdf;
}

CrdCanvas crd_document_canvas_new(cairo_t *cr, const CrdExportOptions *options)
{
    const CrdCanvas canvas = {
        .cr = cr,
        .typesetter = crd_typesetter_new(CRD_FONT_FAMILY, options->format == CRD_FORMAT_PNG),
        .theme = options->ground == CRD_GROUND_GREY
                     ? crd_grey_theme()
                     : crd_theme(options->ground == CRD_GROUND_DARK, false),
        .scale = 1,
        .medium = CRD_MEDIUM_PAPER};
    if (options->ground != CRD_GROUND_TRANSPARENT)
        crd_canvas_fill(&canvas, (CrdRect){0, 0, options->width, options->height}, 0,
                        canvas.theme.background);
    return canvas;
}

CrdDocument crd_document_begin(const CrdExportOptions *options, const char *title)
{
    GByteArray *bytes = g_byte_array_new();
    cairo_surface_t *surface = surface_new(options, title, bytes);
    cairo_t *cr = cairo_create(surface);
    cairo_surface_destroy(surface);
    const CrdRect sheet = sheet_of(options);
    cairo_scale(cr, sheet.width / options->width, sheet.height / options->height);
    return (CrdDocument){crd_document_canvas_new(cr, options), options->format, bytes,
                         crd_export_resolution(options)};
}

/* The checksum of a PNG's chunk. */
static guint32 crc_of(const guint8 *data, size_t length)
{
    const guint32 polynomial = 0xedb88320;
    guint32 crc = G_MAXUINT32;
    for (size_t bit = 0; bit < 8 * length; bit++)
        crc = crc >> 1 ^ ((crc ^ data[bit / 8] >> bit % 8) & 1 ? polynomial : 0);
    return ~crc;
}

static void append_number(GByteArray *bytes, guint32 number)
{
    const guint32 big_endian = GUINT32_TO_BE(number);
    g_byte_array_append(bytes, (const guint8 *)&big_endian, sizeof big_endian);
}

/* Cairo writes no pHYs chunk. It goes after the header, which is of a fixed length. */
static void record_resolution(GByteArray *png, double pixels_in_inch)
{
    enum { HEADER_LENGTH = 33, DATA_LENGTH = 9, TYPE_LENGTH = 4 };
    const guint8 unit_is_metre = 1;
    const guint32 pixels_in_metre = (guint32)lround(pixels_in_inch / 0.0254);
    g_autoptr(GByteArray) head = g_byte_array_append(g_byte_array_new(), png->data, HEADER_LENGTH);
    append_number(head, DATA_LENGTH);
    const guint start = head->len;
    g_byte_array_append(head, (const guint8 *)"pHYs", TYPE_LENGTH);
    append_number(head, pixels_in_metre);
    append_number(head, pixels_in_metre);
    g_byte_array_append(head, &unit_is_metre, 1);
    append_number(head, crc_of(head->data + start, TYPE_LENGTH + DATA_LENGTH));
    g_byte_array_prepend(g_byte_array_remove_range(png, 0, HEADER_LENGTH), head->data, head->len);
}

GBytes *crd_document_end(CrdDocument *document, GError **error)
{
    g_autoptr(GByteArray) bytes = document->bytes;
    cairo_surface_t *surface = cairo_get_target(document->canvas.cr);
    cairo_status_t status = cairo_status(document->canvas.cr);
    if (status == CAIRO_STATUS_SUCCESS && document->format == CRD_FORMAT_PNG)
        status = cairo_surface_write_to_png_stream(surface, collect, bytes);
    /* A vector surface does most of its work here, and tells no context of a fault. */
    cairo_surface_finish(surface);
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_status(surface);
    cairo_destroy(document->canvas.cr);
    crd_typesetter_free(document->canvas.typesetter);
    if (status != CAIRO_STATUS_SUCCESS) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, _("Cannot draw the picture: %s"),
                    cairo_status_to_string(status));
        return NULL;
    }
    if (document->format == CRD_FORMAT_PNG)
        record_resolution(bytes, document->resolution);
    return g_byte_array_free_to_bytes(g_steal_pointer(&bytes));
}
