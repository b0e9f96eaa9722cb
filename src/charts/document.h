/* A PNG, SVG or PDF in the making. */
#pragma once

#include "canvas.h"
#include "export.h"

typedef struct {
    CrdCanvas canvas;
    CrdFormat format;
    GByteArray *bytes;
} CrdDocument;

CrdDocument crd_document_begin(const CrdExportOptions *options, const char *title);
/* Frees all that the document holds, whether or not it fails. */
GBytes *crd_document_end(CrdDocument *document, GError **error);
