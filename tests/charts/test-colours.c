/* The charts' colours, as colour-blind viewers see them and as WCAG 2 measures them. */
#include "charts/export.h"
#include "charts/picture.h"
#include "report/compose.h"
#include "scenarios.h"

#include <math.h>

typedef struct {
    double v[3];
} Triple;

/* On linear sRGB. The last three are Machado, Oliveira and Fernandes (2009) at full severity. */
static const struct {
    const char *name;
    double matrix[3][3];
} visions[] = {
    {"usual vision", {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
    {"protanopia",
     {{0.152286, 1.052583, -0.204868},
      {0.114503, 0.786281, 0.099216},
      {-0.003882, -0.048116, 1.051998}}},
    {"deuteranopia",
     {{0.367322, 0.860646, -0.227968},
      {0.280085, 0.672501, 0.047413},
      {-0.011820, 0.042940, 0.968881}}},
    {"tritanopia",
     {{1.255528, -0.076749, -0.178779},
      {-0.078411, 0.930809, 0.147602},
      {0.004733, 0.691367, 0.303900}}},
};

/* To XYZ, with white at 1, 1, 1. */
static const double to_xyz[3][3] = {
    {0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}};

static Triple multiply(const double matrix[3][3], Triple in)
{
    Triple out = {0};
    for (int i = 0; i < 9; i++)
        out.v[i / 3] += matrix[i / 3][i % 3] * in.v[i % 3];
    return out;
}

static Triple linear(CrdColor color)
{
    Triple out = {{color.red, color.green, color.blue}};
    for (int i = 0; i < 3; i++)
        out.v[i] = out.v[i] <= 0.04045 ? out.v[i] / 12.92 : pow((out.v[i] + 0.055) / 1.055, 2.4);
    return out;
}

static double contrast(CrdColor a, CrdColor b)
{
    const double ratio =
        (multiply(to_xyz, linear(a)).v[1] + 0.05) / (multiply(to_xyz, linear(b)).v[1] + 0.05);
    return fmax(ratio, 1 / ratio);
}

static Triple lab_as_seen(CrdColor color, size_t vision)
{
    Triple seen = multiply(visions[vision].matrix, linear(color));
    for (int i = 0; i < 3; i++)
        seen.v[i] = CLAMP(seen.v[i], 0, 1);
    Triple f = multiply(to_xyz, seen);
    for (int i = 0; i < 3; i++)
        f.v[i] = f.v[i] > 0.008856 ? cbrt(f.v[i]) : 7.787 * f.v[i] + 16.0 / 116;
    return (Triple){{116 * f.v[1] - 16, 500 * (f.v[0] - f.v[1]), 200 * (f.v[1] - f.v[2])}};
}

/* CIE76, in which about 2.3 is just noticeable. */
static double difference(CrdColor a, CrdColor b, size_t vision)
{
    const Triple x = lab_as_seen(a, vision);
    const Triple y = lab_as_seen(b, vision);
    return hypot(hypot(x.v[0] - y.v[0], x.v[1] - y.v[1]), x.v[2] - y.v[2]);
}

static void test_measures(void)
{
    const CrdColor white = {1, 1, 1, CRD_HATCH_NONE};
    g_assert_cmpfloat_with_epsilon(contrast(white, (CrdColor){0}), 21, 1e-9);
    /* #767676, the lightest grey that passes on white. */
    g_assert_cmpfloat_with_epsilon(
        contrast(white, (CrdColor){118 / 255.0, 118 / 255.0, 118 / 255.0, CRD_HATCH_NONE}), 4.54,
        0.005);
    g_assert_cmpfloat_with_epsilon(lab_as_seen((CrdColor){1, 0, 0, CRD_HATCH_NONE}, 0).v[1], 80.1,
                                   0.1);
    const CrdColor red = {0.8, 0.3, 0.2, CRD_HATCH_NONE};
    const CrdColor green = {0.45, 0.55, 0.15, CRD_HATCH_NONE};
    g_assert_cmpfloat(difference(red, green, 0), >, 50);
    g_assert_cmpfloat(difference(red, green, 2), <, 10);
}

static void check_tones(const CrdTheme *theme, int first, int end, double least)
{
    for (int a = first; a < end; a++) {
        g_assert_cmpfloat(contrast(theme->tones[a], theme->background), >=, 3);
        /* The last comparison is with the grey of "before". */
        for (int b = a + 1; b <= end; b++) {
            const CrdColor other = b < end ? theme->tones[b] : theme->base;
            for (size_t i = 0; i < G_N_ELEMENTS(visions); i++) {
                const double apart = difference(theme->tones[a], other, i);
                if (apart < least)
                    g_error("Tones %d and %d are %.1f apart with %s", a, b, apart, visions[i].name);
            }
        }
    }
}

static void test_tones(void)
{
    for (int style = 0; style < 4; style++) {
        const CrdTheme theme = crd_theme(style & 1, style & 2);
        check_tones(&theme, 0, CRD_TONE_FIRST_SEAT, style & 2 ? 14 : 20);
        check_tones(&theme, CRD_TONE_FIRST_SEAT, CRD_TONE_FIRST_GROUP, style & 2 ? 8 : 12);
        check_tones(&theme, CRD_TONE_FIRST_GROUP, CRD_N_TONES, style & 2 ? 8 : 12);
    }
}

static void test_text_on_any_fill(void)
{
    for (int style = 0; style < 4; style++) {
        const CrdTheme theme = crd_theme(style & 1, style & 2);
        for (int tone = 0; tone < CRD_N_TONES; tone++) {
            g_assert_cmpfloat(contrast(theme.text, crd_theme_wash(&theme, tone)), >=, 4.5);
            g_assert_cmpfloat(difference(theme.card, crd_theme_wash(&theme, tone), 0), >, 10);
            for (int percent = 0; percent <= 100; percent++) {
                const CrdColor fill =
                    crd_color_mix(theme.panel, theme.tones[tone], percent / 100.0);
                g_assert_cmpfloat(contrast(crd_theme_text_on(&theme, fill), fill), >=, 4.5);
            }
        }
        for (int suit = 0; suit < CRD_N_SUITS; suit++)
            g_assert_cmpfloat(contrast(theme.suits[suit], theme.card), >=, 4.5);
    }
}

static CrdColor color_of(guint32 pixel)
{
    return (CrdColor){(pixel >> 16 & 255) / 255.0, (pixel >> 8 & 255) / 255.0,
                      (pixel & 255) / 255.0, CRD_HATCH_NONE};
}

/* The commonest colour in the box that is not the text's own. */
static CrdColor ground_in(cairo_surface_t *image, CrdRect box, CrdColor ink)
{
    g_autoptr(GHashTable) tally = g_hash_table_new(NULL, NULL);
    CrdColor ground = ink;
    guint most = 0;
    for (int y = (int)box.y; y < box.y + box.height; y++) {
        const guint32 *row = (const void *)(cairo_image_surface_get_data(image) +
                                            (ptrdiff_t)y * cairo_image_surface_get_stride(image));
        for (int x = (int)box.x; x < box.x + box.width; x++) {
            const guint count =
                GPOINTER_TO_UINT(g_hash_table_lookup(tally, GUINT_TO_POINTER(row[x]))) + 1;
            g_hash_table_insert(tally, GUINT_TO_POINTER(row[x]), GUINT_TO_POINTER(count));
            const CrdColor color = color_of(row[x]);
            if (count > most && fabs(color.red - ink.red) + fabs(color.green - ink.green) +
                                        fabs(color.blue - ink.blue) >
                                    0.02) {
                most = count;
                ground = color;
            }
        }
    }
    return ground;
}

static void check_text(cairo_surface_t *image, const CrdInkedText *text)
{
    CrdRect start = crd_rect_inset(text->ink, -1, -1);
    start.width = fmin(start.width, 2 * text->size);
    const double measured = contrast(text->color, ground_in(image, start, text->color));
    /* The pixels are rounded to 8 bits. */
    if (measured < 4.45) {
        g_test_message("“%s” has a contrast of %.2f", text->text, measured);
        g_test_fail();
    }
}

static void check_picture(const CrdReport *report, const CrdChart *chart, bool dark)
{
    enum { WIDTH = 1600, HEIGHT = 1000 };
    g_autoptr(GArray) inked = g_array_new(FALSE, FALSE, sizeof(CrdInkedText));
    g_autoptr(CrdTypesetter) typesetter = crd_typesetter_new(CRD_FONT_FAMILY, true);
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
    const CrdCanvas canvas = {.cr = cairo_create(image),
                              .typesetter = typesetter,
                              .theme = crd_theme(dark, false),
                              .scale = 1,
                              .inked = inked};
    crd_canvas_fill(&canvas, (CrdRect){0, 0, WIDTH, HEIGHT}, 0, canvas.theme.background);
    crd_picture_draw(&canvas, report, chart, &(CrdExportOptions){.width = WIDTH, .height = HEIGHT});
    cairo_surface_flush(image);
    g_assert_cmpuint(inked->len, >, 20);
    for (guint i = 0; i < inked->len; i++) {
        const CrdInkedText *text = &g_array_index(inked, CrdInkedText, i);
        if (text->ink.height > 0)
            check_text(image, text);
        g_free(text->text);
    }
    cairo_destroy(canvas.cr);
    cairo_surface_destroy(image);
}

static void test_text_in_pictures(void)
{
    g_auto(CrdScenario) scenario = SCENARIO(.hero = "AsAh", .board = "Ad7h2c", .filter = "suit < 3",
                                            .ranges = {"22+, ATs+, KQo, 98s:0.5, J9o:0.9"},
                                            .event = "you win", .given = "has K");
    for (int page = 0; page < CRD_N_PAGES; page++) {
        const CrdView view = crd_view_default(page);
        g_autoptr(CrdReport) report = crd_report_new(&scenario, &view, NULL);
        for (int dark = 0; dark <= 1; dark++) {
            check_picture(report, NULL, dark);
            if (page == CRD_PAGE_HANDS)
                check_picture(report, report->grid, dark);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/colours/measures", test_measures);
    g_test_add_func("/colours/tones", test_tones);
    g_test_add_func("/colours/text-on-any-fill", test_text_on_any_fill);
    g_test_add_func("/colours/text-in-pictures", test_text_in_pictures);
    return g_test_run();
}
