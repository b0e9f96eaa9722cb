/* Where numbers break, and what draws the suits. */
#include "charts/digit-groups.h"
#include "charts/typesetter.h"

#include <string.h>

/* 52! */
static const char orders[] =
    "80,658,175,170,943,878,571,660,636,856,403,766,975,289,505,440,883,277,824,000,000,000,000";

/* Returns how many breaks fell in a number. */
static int check_breaks(const char *text, int width)
{
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    g_autoptr(PangoLayout) layout = pango_layout_new(context);
    g_object_unref(context);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    crd_keep_digit_groups(attributes, text);
    pango_layout_set_attributes(layout, attributes);
    pango_layout_set_text(layout, text, -1);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_width(layout, width * PANGO_SCALE);
    int n_breaks = 0;
    for (int line = 1; line < pango_layout_get_line_count(layout); line++) {
        const char *start = text + pango_layout_get_line_readonly(layout, line)->start_index;
        if (g_ascii_isdigit(start[-1]) && (g_ascii_isdigit(*start) || g_ascii_isdigit(start[1])))
            g_assert_null(strchr("0123456789,.", *start));
        n_breaks += strchr(",.", start[-1]) && g_ascii_isdigit(*start);
    }
    return n_breaks;
}

static void test_long_number_breaks_between_groups(void)
{
    g_autofree char *german =
        g_strdelimit(g_strconcat("Es gibt ", orders, " davon", NULL), ",", '.');
    for (int width = 90; width < 400; width += 7) {
        g_assert_cmpint(check_breaks(orders, width), >, 0);
        g_assert_cmpint(check_breaks(german, width), >, 0);
    }
}

static void test_short_number_stays_whole(void)
{
    for (int width = 30; width < 300; width += 7)
        g_assert_cmpint(check_breaks("C(52,5)−C(48,5)=2,598,960−1,712,304≈0.3412", width), ==, 0);
}

static GBytes *pixels_of_suits(const char *family)
{
    enum { WIDTH = 160, HEIGHT = 60, BASELINE = 45 };
    const CrdTypeface face = {.size = 40};
    g_autoptr(CrdTypesetter) typesetter = crd_typesetter_new(family, true);
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_A8, WIDTH, HEIGHT);
    cairo_t *cr = cairo_create(image);
    const double top = BASELINE - crd_typesetter_measure(typesetter, "♠♥♦♣", face).baseline;
    g_assert_cmpint(crd_typesetter_draw(typesetter, cr, "♠♥♦♣", face, 0, top).width, >, 100);
    cairo_destroy(cr);
    cairo_surface_flush(image);
    const guint8 *pixels = cairo_image_surface_get_data(image);
    g_assert_nonnull(memchr(pixels, 255, (size_t)WIDTH * HEIGHT));
    GBytes *bytes = g_bytes_new(pixels, (size_t)WIDTH * HEIGHT);
    cairo_surface_destroy(image);
    return bytes;
}

/* So no font of emoji can get at them. */
static void test_suits_owe_nothing_to_a_font(void)
{
    g_autoptr(GBytes) sans = pixels_of_suits("Sans");
    g_autoptr(GBytes) monospace = pixels_of_suits("Monospace");
    g_autoptr(GBytes) emoji = pixels_of_suits("Emoji");
    g_assert_true(g_bytes_equal(sans, monospace));
    g_assert_true(g_bytes_equal(sans, emoji));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/type/long-number-breaks-between-groups",
                    test_long_number_breaks_between_groups);
    g_test_add_func("/type/short-number-stays-whole", test_short_number_stays_whole);
    g_test_add_func("/type/suits-owe-nothing-to-a-font", test_suits_owe_nothing_to_a_font);
    return g_test_run();
}
