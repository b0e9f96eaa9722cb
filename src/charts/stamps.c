#include "charts/stamps.h"

#include <glib.h>
#include <math.h>
#include <stdint.h>
#include <string.h>

enum { MOST_STAMPS = 32, LARGEST_STAMP = 96 };

typedef struct {
    int length;
    CrdShape shapes[MOST_STAMPS];
    cairo_surface_t *masks[MOST_STAMPS];
} Stamps;

static void stamps_free(void *data)
{
    Stamps *stamps = data;
    for (int i = 0; i < stamps->length; i++)
        cairo_surface_destroy(stamps->masks[i]);
    g_free(stamps);
}

/* They last for one drawing, so no thread shares them. NULL if Cairo is in an error state. */
static Stamps *stamps_of(cairo_t *cr)
{
    static const cairo_user_data_key_t key;
    if (!cairo_get_user_data(cr, &key)) {
        Stamps *stamps = g_new0(Stamps, 1);
        if (cairo_set_user_data(cr, &key, stamps, stamps_free) != CAIRO_STATUS_SUCCESS)
            g_free(stamps);
    }
    return cairo_get_user_data(cr, &key);
}

static bool shape_equal(const CrdShape *a, const CrdShape *b)
{
    return a->paint == b->paint && a->width == b->width && a->height == b->height &&
           a->radius == b->radius && a->thickness == b->thickness && a->variant == b->variant;
}

bool crd_can_stamp(cairo_t *cr)
{
    cairo_surface_t *target = cairo_get_group_target(cr);
    if (cairo_surface_get_type(target) != CAIRO_SURFACE_TYPE_IMAGE)
        return false;
    const cairo_format_t format = cairo_image_surface_get_format(target);
    cairo_matrix_t m;
    cairo_get_matrix(cr, &m);
    return (format == CAIRO_FORMAT_ARGB32 || format == CAIRO_FORMAT_RGB24) && m.xx == 1 &&
           m.yy == 1 && m.xy == 0 && m.yx == 0 && m.x0 == 0 && m.y0 == 0;
}

static uint32_t source_pixel(cairo_t *cr)
{
    double channels[3] = {0};
    cairo_pattern_get_rgba(cairo_get_source(cr), &channels[0], &channels[1], &channels[2], NULL);
    uint32_t pixel = UINT8_MAX;
    for (size_t i = 0; i < G_N_ELEMENTS(channels); i++)
        pixel = pixel << 8 | (uint32_t)(channels[i] * UINT16_MAX + 0.5) >> 8;
    return pixel;
}

typedef uint32_t Pixels __attribute__((vector_size(16), aligned(4), may_alias));
typedef uint16_t Channels __attribute__((vector_size(16)));
enum { RUN = sizeof(Pixels) / sizeof(uint32_t), ALTERNATE_BYTES = 0x00ff00ff };

/* Mixes every second byte of a run of pixels. */
static Pixels mix_alternate_bytes(Pixels under, Pixels over, Channels coverage)
{
    const Channels sum = (Channels)(over & ALTERNATE_BYTES) * coverage +
                         (Channels)(under & ALTERNATE_BYTES) * (UINT8_MAX - coverage) + 0x80;
    return (Pixels)((sum + (sum >> 8)) >> 8);
}

static Pixels mix(Pixels under, Pixels over, const uint8_t *coverages)
{
    const Pixels once = {coverages[0], coverages[1], coverages[2], coverages[3]};
    const Channels coverage = (Channels)(once | once << 16);
    return mix_alternate_bytes(under, over, coverage) |
           mix_alternate_bytes(under >> 8, over >> 8, coverage) << 8;
}

/* A mask's rows are padded with zeros to whole runs. */
static void blend_row(uint32_t *pixels, const uint8_t *coverages, int width, Pixels color)
{
    for (int column = 0; column < width; column += RUN) {
        Pixels *run = (Pixels *)(pixels + column);
        uint32_t covered;
        memcpy(&covered, coverages + column, sizeof covered);
        if (covered == UINT32_MAX)
            *run = color;
        else if (covered)
            *run = mix(*run, color, coverages + column);
    }
}

/* Cairo takes far longer to set up so small a blend than to do it. */
void crd_stamp_mask(cairo_t *cr, cairo_surface_t *mask, int x, int y)
{
    cairo_surface_t *target = cairo_get_group_target(cr);
    const int width = cairo_image_surface_get_stride(mask);
    const int height = cairo_image_surface_get_height(mask);
    if (x < 0 || y < 0 || x + width > cairo_image_surface_get_width(target) ||
        y + height > cairo_image_surface_get_height(target)) {
        cairo_mask_surface(cr, mask, x, y);
        return;
    }
    const Pixels color = (Pixels){0} + source_pixel(cr);
    const ptrdiff_t stride = cairo_image_surface_get_stride(target);
    const uint8_t *coverages = cairo_image_surface_get_data(mask);
    uint8_t *rows = cairo_image_surface_get_data(target);

    cairo_surface_flush(target);
    for (ptrdiff_t row = 0; row < height; row++)
        blend_row((uint32_t *)(void *)(rows + (y + row) * stride) + x, coverages + row * width,
                  width, color);
    cairo_surface_mark_dirty(target);
}

/* NULL where the shape is to be painted directly. */
static cairo_surface_t *mask_for(cairo_t *cr, const CrdShape *shape)
{
    if (!crd_can_stamp(cr) || MAX(shape->width, shape->height) > LARGEST_STAMP)
        return NULL;
    Stamps *stamps = stamps_of(cr);
    if (!stamps)
        return NULL;
    for (int i = 0; i < stamps->length; i++) {
        if (shape_equal(&stamps->shapes[i], shape))
            return stamps->masks[i];
    }
    if (stamps->length == MOST_STAMPS)
        return NULL;

    cairo_surface_t *mask = cairo_image_surface_create(CAIRO_FORMAT_A8, (int)ceil(shape->width),
                                                       (int)ceil(shape->height));
    cairo_t *tracer = cairo_create(mask);
    shape->paint(tracer, shape);
    cairo_destroy(tracer);
    cairo_surface_flush(mask);
    stamps->shapes[stamps->length] = *shape;
    stamps->masks[stamps->length++] = mask;
    return mask;
}

void crd_stamp(cairo_t *cr, const CrdShape *shape, double x, double y)
{
    cairo_surface_t *mask = mask_for(cr, shape);
    if (mask) {
        crd_stamp_mask(cr, mask, (int)x, (int)y);
        return;
    }
    cairo_matrix_t matrix;
    cairo_get_matrix(cr, &matrix);
    cairo_translate(cr, x, y);
    shape->paint(cr, shape);
    cairo_set_matrix(cr, &matrix);
}
