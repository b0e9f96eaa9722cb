#include "charts/export-options.h"

#include "notation/text.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

static const char *const formats[] = {"png", "svg", "pdf", "csv", "json", "fods", "table", NULL};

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
    return crd_text_choose(text, formats, format, error);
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
    return crd_fail(error, _("“%s” does not end in .png, .svg, .pdf, .csv, .json or .fods"), name);
}

/* Pixels to the inch. The second is also what an SVG's pixels are taken to have. */
enum { A4_RESOLUTION = 150, SCREEN_RESOLUTION = 96 };

static const struct {
    const char *name;
    int width;
    int height;
} sizes[CRD_SIZE_CUSTOM] = {
    [CRD_SIZE_SLIDE] = {"slide", 1600, 900},
    [CRD_SIZE_A4] = {"a4", 1754, 1240},
    [CRD_SIZE_A4_PORTRAIT] = {"a4-portrait", 1240, 1754},
    [CRD_SIZE_SQUARE] = {"square", 1200, 1200},
};

void crd_export_options_set_size(CrdExportOptions *options, CrdPictureSize size)
{
    options->width = sizes[size].width;
    options->height = sizes[size].height;
    options->on_a4 = size == CRD_SIZE_A4 || size == CRD_SIZE_A4_PORTRAIT;
}

static bool check_sides(double width, double height, const char *size, GError **error)
{
    if (MAX(width, height) > CRD_LONGEST_PICTURE_SIDE)
        return crd_fail(error, _("“%s” is over the limit of 16,384 pixels a side"), size);
    if (MIN(width, height) < CRD_SHORTEST_PICTURE_SIDE)
        return crd_fail(error, _("“%s” is under the limit of %d pixels a side"), size,
                        CRD_SHORTEST_PICTURE_SIDE);
    return true;
}

bool crd_read_picture_size(const char *text, CrdExportOptions *options, GError **error)
{
    for (int size = 0; size < CRD_SIZE_CUSTOM; size++) {
        if (g_ascii_strcasecmp(text, sizes[size].name) == 0) {
            crd_export_options_set_size(options, size);
            return true;
        }
    }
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
    g_autofree char *excerpt = crd_text_excerpt_all(text);
    if (!readable)
        return crd_fail(error,
                        _("“%s” is not a size such as 1600x900, slide, a4, a4-portrait or square"),
                        excerpt);
    if (!check_sides((double)sides[0], (double)sides[1], excerpt, error))
        return false;
    options->width = (int)sides[0];
    options->height = (int)sides[1];
    options->on_a4 = false;
    options->shrinks = false;
    return true;
}

bool crd_read_picture_scale(const char *text, CrdExportOptions *options, GError **error)
{
    char *end = NULL;
    const double scale = g_ascii_strtod(text, &end);
    if (!text[strspn(text, "0123456789.")] && !*end && scale >= 0.25 && scale <= 16) {
        options->scale = scale;
        return true;
    }
    g_autofree char *excerpt = crd_text_excerpt_all(text);
    return crd_fail(error, _("“%s” is not a scale from 0.25 to 16"), excerpt);
}

bool crd_read_picture_ground(const char *text, CrdExportOptions *options, GError **error)
{
    static const char *const grounds[] = {"light", "dark", "transparent", "greyscale", NULL};
    return crd_text_choose(text, grounds, &options->ground, error);
}

bool crd_read_picture_sheet(const char *text, CrdExportOptions *options, GError **error)
{
    unsigned index = 0;
    if (!crd_text_choose(text, (const char *const[]){"keep", "shrink", NULL}, &index, error))
        return false;
    options->shrinks = index == 1;
    return true;
}

bool crd_read_picture_title(const char *text, CrdExportOptions *options, GError **error)
{
    if (!crd_text_check_encoding(text, error))
        return false;
    if (g_utf8_strlen(text, -1) > CRD_LONGEST_PICTURE_TITLE)
        return crd_fail(error, _("The title is over the limit of %d characters"),
                        CRD_LONGEST_PICTURE_TITLE);
    g_autofree char *line = crd_printable_line(text);
    if (!g_str_equal(line, text))
        return crd_fail(error, _("A title is one line, with no tab or control character"));
    options->title = text;
    return true;
}

double crd_export_resolution(const CrdExportOptions *options)
{
    if (options->resolution > 0)
        return options->resolution;
    return options->on_a4 ? A4_RESOLUTION : SCREEN_RESOLUTION;
}

bool crd_export_options_apply_scale(CrdExportOptions *options, GError **error)
{
    const double scale =
        options->format == CRD_FORMAT_PNG && options->scale > 0 ? options->scale : 1;
    const double width = round(options->width * scale);
    const double height = round(options->height * scale);
    g_autofree char *size = g_strdup_printf("%.0f×%.0f", width, height);
    if (!check_sides(width, height, size, error))
        return false;
    options->width = (int)width;
    options->height = (int)height;
    options->resolution = scale * crd_export_resolution(options);
    options->scale = 1;
    return true;
}
