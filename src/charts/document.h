/* A PNG, SVG or PDF in the making. */
#pragma once

#include "charts/canvas.h"
#include "charts/export-options.h"

typedef struct {
    CrdCanvas canvas;
    CrdFormat format;
    GByteArray *bytes;
    double resolution;
} CrdDocument;

/* Paints the ground, and returns a canvas over it whose typesetter the caller frees. */
CrdCanvas crd_document_canvas_new(cairo_t *cr, const CrdExportOptions *options);

/* The size of the file: pixels, or points in a PDF, or millimetres in an SVG on A4. */
CrdRect crd_document_size(const CrdExportOptions *options);

CrdDocument crd_document_begin(const CrdExportOptions *options, const char *title);
/* Frees all that the document holds, whether or not it fails. */
GBytes *crd_document_end(CrdDocument *document, GError **error);
