/* A chart or a page as the bytes of a file. */
#pragma once

#include "report.h"

typedef enum {
    CRD_FORMAT_PNG,
    CRD_FORMAT_SVG,
    CRD_FORMAT_PDF,
    CRD_FORMAT_CSV,
    CRD_FORMAT_JSON,
    CRD_FORMAT_TABLE
} CrdFormat;

enum { CRD_LONGEST_PICTURE_SIDE = 16384, CRD_SHORTEST_PICTURE_SIDE = 64 };

/* The family that pictures are set in, and the window where the desktop names none. */
#define CRD_FONT_FAMILY "Cantarell,Sans"

typedef struct {
    CrdFormat format;
    int width; /* pixels in a PNG and an SVG, points in a PDF */
    int height;
    bool dark;
} CrdExportOptions;

#define CRD_EXPORT_OPTIONS_INIT                                                                    \
    {                                                                                              \
        .format = CRD_FORMAT_PNG, .width = 1600, .height = 900                                     \
    }

const char *crd_format_name(CrdFormat format);
bool crd_format_is_picture(CrdFormat format);
bool crd_read_format(const char *text, CrdFormat *format, GError **error);
bool crd_format_from_path(const char *path, CrdFormat *format, GError **error);

/* "1600x900" */
bool crd_read_picture_size(const char *text, CrdExportOptions *options, GError **error);

/* `chart` is NULL for the whole page. */
GBytes *crd_export(const CrdReport *report, const CrdChart *chart, const CrdExportOptions *options,
                   GError **error);

/* For a format that is not a picture. */
GBytes *crd_export_table(const CrdReport *report, const CrdTable *table, CrdFormat format);
