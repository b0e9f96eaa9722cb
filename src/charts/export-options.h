/* What an export is to be: its format, and a picture's size, colours and title. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* The family that pictures are set in, and the window where the desktop names none. */
#define CRD_FONT_FAMILY "Cantarell,Sans"

typedef enum {
    CRD_FORMAT_PNG,
    CRD_FORMAT_SVG,
    CRD_FORMAT_PDF,
    CRD_FORMAT_CSV,
    CRD_FORMAT_JSON,
    CRD_FORMAT_FODS,
    CRD_FORMAT_TABLE
} CrdFormat;

typedef enum {
    CRD_SIZE_SLIDE,
    CRD_SIZE_A4,
    CRD_SIZE_A4_PORTRAIT,
    CRD_SIZE_SQUARE,
    CRD_SIZE_CUSTOM
} CrdPictureSize;

/* A transparent picture has the light colours, and nothing behind them. */
typedef enum {
    CRD_GROUND_LIGHT,
    CRD_GROUND_DARK,
    CRD_GROUND_TRANSPARENT,
    CRD_GROUND_GREY
} CrdGround;

enum {
    CRD_LONGEST_PICTURE_SIDE = 16384,
    CRD_LONGEST_PDF_SIDE = 14400, /* points; readers refuse a larger page */
    CRD_SHORTEST_PICTURE_SIDE = 64,
    CRD_LONGEST_PICTURE_TITLE = 200 /* characters */
};

typedef struct {
    CrdFormat format;
    int width; /* pixels in a PNG and an SVG, points in a PDF */
    int height;
    bool on_a4;   /* an SVG or a PDF measures A4 exactly, whatever the width and height */
    double scale; /* multiplies the pixels of a PNG; 0 counts as 1 */
    CrdGround ground;
    const char *title; /* plain text; NULL or empty for none */
    bool with_grid;    /* the range grid goes with the charts */
    bool shrinks;      /* the sheet may be cut down to charts that cannot fill it */
    double resolution; /* of a PNG, in pixels to the inch; 0 for that of its size */
    int cut_width;     /* what is cut off the right and the foot of the sheet */
    int cut_height;
} CrdExportOptions;

#define CRD_EXPORT_OPTIONS_INIT                                                                    \
    {                                                                                              \
        .format = CRD_FORMAT_PNG, .width = 1600, .height = 900, .scale = 1, .shrinks = true        \
    }

const char *crd_format_name(CrdFormat format);
bool crd_format_is_picture(CrdFormat format);
bool crd_read_format(const char *text, CrdFormat *format, GError **error);
bool crd_format_from_path(const char *path, CrdFormat *format, GError **error);

/* For any size but the custom one. */
void crd_export_options_set_size(CrdExportOptions *options, CrdPictureSize size);
/* "1600x900", which is then kept exactly, or a name such as "a4". */
bool crd_read_picture_size(const char *text, CrdExportOptions *options, GError **error);
bool crd_read_picture_scale(const char *text, CrdExportOptions *options, GError **error);
bool crd_read_picture_ground(const char *text, CrdExportOptions *options, GError **error);
bool crd_read_picture_sheet(const char *text, CrdExportOptions *options, GError **error);
/* The options keep `text` itself. */
bool crd_read_picture_title(const char *text, CrdExportOptions *options, GError **error);

double crd_export_resolution(const CrdExportOptions *options);
/* The same picture with its scale in its width and height, if that keeps it within the limits. */
bool crd_export_options_apply_scale(CrdExportOptions *options, GError **error);
