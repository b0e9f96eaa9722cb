#include "charts/document.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>

static cairo_status_t collect(void *bytes, const unsigned char *data, unsigned int length)
{
    g_byte_array_append(bytes, data, length);
    return CAIRO_STATUS_SUCCESS;
}

/* The size of the surface in its own units, which on A4 are millimetres or points. */
static CrdRect sheet_of(const CrdExportOptions *options)
{
    if (!options->on_a4 || options->format == CRD_FORMAT_PNG)
        return (CrdRect){0, 0, options->width, options->height};
    const CrdRect a4 =
        options->width > options->height ? (CrdRect){0, 0, 297, 210} : (CrdRect){0, 0, 210, 297};
    return crd_rect_scaled(a4, options->format == CRD_FORMAT_PDF ? 72 / 25.4 : 1);
}

static cairo_surface_t *surface_new(const CrdExportOptions *options, const char *title,
                                    GByteArray *bytes)
{
    const CrdRect sheet = sheet_of(options);
    if (options->format == CRD_FORMAT_PNG)
        return cairo_image_surface_create(
            options->ground == CRD_GROUND_TRANSPARENT ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24,
            options->width, options->height);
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
        .theme = crd_theme(options->ground == CRD_GROUND_DARK, false),
        .scale = 1};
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
    return (CrdDocument){crd_document_canvas_new(cr, options), options->format, bytes};
}

GBytes *crd_document_end(CrdDocument *document, GError **error)
{
    g_autoptr(GByteArray) bytes = document->bytes;
    cairo_surface_t *surface = cairo_get_target(document->canvas.cr);
    cairo_status_t status = cairo_status(document->canvas.cr);
    if (status == CAIRO_STATUS_SUCCESS && document->format == CRD_FORMAT_PNG)
        status = cairo_surface_write_to_png_stream(surface, collect, bytes);
    cairo_surface_finish(surface);
    cairo_destroy(document->canvas.cr);
    crd_typesetter_free(document->canvas.typesetter);
    if (status != CAIRO_STATUS_SUCCESS) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, _("Cannot draw the picture: %s"),
                    cairo_status_to_string(status));
        return NULL;
    }
    return g_byte_array_free_to_bytes(g_steal_pointer(&bytes));
}
