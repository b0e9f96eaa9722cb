/* A PNG, SVG or PDF in the making. */
#pragma once

#include "charts/canvas.h"
#include "charts/export-options.h"

typedef struct {
    CrdCanvas canvas;
    CrdFormat format;
    GByteArray *bytes;
} CrdDocument;

/* Paints the ground, and returns a canvas over it whose typesetter the caller frees. */
CrdCanvas crd_document_canvas_new(cairo_t *cr, const CrdExportOptions *options);

CrdDocument crd_document_begin(const CrdExportOptions *options, const char *title);
/* Frees all that the document holds, whether or not it fails. */
GBytes *crd_document_end(CrdDocument *document, GError **error);
