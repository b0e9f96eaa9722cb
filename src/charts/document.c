#include "document.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>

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

CrdDocument crd_document_begin(const CrdExportOptions *options, const char *title)
{
    GByteArray *bytes = g_byte_array_new();
    cairo_surface_t *surface = surface_new(options, title, bytes);
    const CrdCanvas canvas = {
        .cr = cairo_create(surface),
        .typesetter = crd_typesetter_new(CRD_FONT_FAMILY, options->format == CRD_FORMAT_PNG),
        .theme = crd_theme(options->dark, false),
        .scale = 1};
    cairo_surface_destroy(surface);
    crd_canvas_fill(&canvas, (CrdRect){0, 0, options->width, options->height}, 0,
                    canvas.theme.background);
    return (CrdDocument){canvas, options->format, bytes};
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
